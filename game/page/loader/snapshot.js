// Python's memory with the game imported, kept on this device so that the next visit skips both
// the interpreter's start and the imports. It is taken before Python has been told of the page,
// so it holds nothing of a visit: no save, no setting, no seed.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Layout } from "./linking.js" */

import { read, wrap } from "./background.js";
import { catalogue } from "./catalogue.js";
import { layoutOf } from "./linking.js";
import { forget, recall, remember } from "./store.js";

/** @typedef {{ layout: Layout, memory: Promise<ArrayBuffer> }} Snapshot */

export const SNAPSHOT = "snapshot";
// In the store from a restoring until its title, so that one that hangs or kills the tab is known.
const ON_TRIAL = "snapshot-on-trial";
// Pyodide chooses some of its functions by the browser.
const MADE_OF = encodeURIComponent(
  [
    catalogue.page,
    ...Object.values(catalogue.parts).map((p) => p.path),
    navigator.userAgent,
  ].join(),
);

let isRestoring = false;
let hasFailedHere = false;
/** @type {{ memory: Uint8Array<ArrayBuffer>, layout: Layout } | undefined} */
let taken;

/** @returns {Promise<Snapshot | undefined>} */
export async function recallSnapshot() {
  const [stored, wasCutShort] = await Promise.all([recall(SNAPSHOT), forget(ON_TRIAL)]);
  if (wasCutShort || stored?.headers.get("Made-Of") !== MADE_OF) return undefined;
  const layout = stored.headers.get("Layout");
  hasFailedHere = !layout;
  isRestoring = !hasFailedHere && (await remember(ON_TRIAL, new Blob()));
  if (!(isRestoring && layout)) return undefined;
  return { layout: JSON.parse(layout), memory: read(stored.blob()) };
}

/** @param {PyodideAPI} pyodide */
export function takeSnapshot(pyodide) {
  const module = Object(pyodide)._module;
  const layout = layoutOf(module);
  if (hasFailedHere || layout.links.some(({ handle }) => !handle)) return;
  try {
    const whole = Object(pyodide).makeMemorySnapshot();
    const neverUsed = layout.heapBytes - module._sbrk(0);
    taken = { layout, memory: whole.subarray(0, whole.length - neverUsed) };
  } catch (error) {
    console.info(error); // the next visit starts as this one did
  }
}

/** The game has started, so a snapshot that was restored is good. */
export const trustSnapshot = () => isRestoring && forget(ON_TRIAL);

/** Stores the one that was taken, if any. Copying it here would take several frames. */
export async function keepSnapshot() {
  if (!taken) return;
  const headers = { "Made-Of": MADE_OF, Layout: JSON.stringify(taken.layout) };
  const memory = wrap(taken.memory);
  taken = undefined;
  await remember(SNAPSHOT, await memory, headers);
}

/**
 * After a start that failed. This version will make no other in this browser.
 * @returns {Promise<boolean>} whether that start was from a snapshot
 */
export async function giveUpSnapshot() {
  if (!isRestoring) return false;
  await Promise.all([forget(SNAPSHOT), forget(ON_TRIAL)]);
  await remember(SNAPSHOT, new Blob(), { "Made-Of": MADE_OF });
  return true;
}
