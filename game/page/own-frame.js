// Steps that take a millisecond or two each, and would together make one long frame.

/** @type {Promise<unknown> | undefined} */
let lastTurn;

/** Resolves in an animation frame that no other caller is given. */
export function ownFrame() {
  lastTurn = Promise.resolve(lastTurn).then(() => new Promise(requestAnimationFrame));
  return lastTurn;
}
