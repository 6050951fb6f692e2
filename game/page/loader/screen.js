// What the player sees until the game's first frame.

import { Failure } from "./failure.js";
import { isEdited } from "./settings.js";
import { sleep } from "./sleep.js";
import { inEachLanguage, language, words } from "./words.js";

const PATIENCE_MS = 700;

/** @param {string} name */
const element = (name) => /** @type {HTMLElement} */ (document.getElementById(`loader-${name}`));
const loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
const bar = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {keyof typeof words.coming} [coming] what a friend's link brings */
export function showWelcome(coming) {
  document.getElementById("unfinished")?.remove();
  document.documentElement.lang = language;
  loader.className = "plain";
  if (isEdited) element("title").textContent = ""; // screen readers would say the built name
  loader.toggleAttribute("data-surprise", coming === "surprise");
  element("coming").textContent = coming ? words.coming[coming] : "";
  element("board").hidden = false;
  element("aim").textContent = words.aim;
  const controls = matchMedia("(pointer: coarse)").matches ? words.touch : words.keys;
  for (const [action, how] of controls) {
    element("controls").appendChild(document.createElement("dt")).textContent = action;
    element("controls").appendChild(document.createElement("dd")).textContent = how;
  }
  element("waiting").hidden = false;
  element("retry").textContent = words.retry;
  // A reload also picks up a newer deploy, and whatever arrived whole is not downloaded again.
  element("retry").addEventListener("click", () => location.reload());
}

/** @param {Promise<unknown>} moment a brief one, in which the loader would only flash by */
export async function concealedUntil(moment) {
  loader.hidden = true;
  await moment;
  loader.hidden = false;
}

/** From now on the loader takes only the title's board. */
export function showOverTitle() {
  loader.className = "over-title";
  document.getElementById("canvas")?.after(loader);
}

/** @param {Blob[]} pictures the back and the clear one, or none */
export async function showBoardPicture(pictures) {
  if (loader.className !== "over-title") return;
  const shown = pictures.map(async (picture, side) => {
    const image = /** @type {HTMLImageElement} */ (element(side ? "clear-land" : "back"));
    image.src = URL.createObjectURL(picture);
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
  });
  await Promise.all(shown);
}

/**
 * @param {number} received bytes
 * @param {number} total bytes
 */
export function showProgress(received, total) {
  bar.max = total;
  bar.value = received;
  const amount = `${(received / 1e6).toFixed(1)} / ${(total / 1e6).toFixed(1)} MB`;
  element("status").textContent =
    received < total ? `${words.downloading} ${amount}` : words.starting;
}

/** @param {unknown} error */
export function showFailure(error) {
  const kind = error instanceof Failure ? error.kind : "crashed";
  const detail = error instanceof Error ? error.message : String(error);
  element("cause").textContent = words.causes[kind];
  // A Python traceback ends with the place and the cause. The console has all of it.
  element("detail").textContent = detail.trim().split("\n").slice(-3).join("\n");
  element("retry").hidden = kind === "tooOld" || kind === "onDisk";
  for (const name of ["coming", "board", "aim", "waiting", "controls"]) element(name).hidden = true;
  element("failure").hidden = false;
  loader.className = "plain";
  loader.hidden = false;
  document.body.prepend(loader);
  document.getElementById("game")?.toggleAttribute("inert", true);
  element("retry").focus();
  if (kind === "crashed") console.error(error);
}

/** @param {Promise<unknown>} boardIsUp until then the title's picture stays, or the board would blink */
export async function hideLoader(boardIsUp) {
  if (loader.className === "over-title") {
    loader.classList.add("leaving");
    await Promise.race([boardIsUp, sleep(PATIENCE_MS)]);
    if (!loader.classList.contains("leaving")) return; // it now shows a failure
  }
  loader.hidden = true;
  loader.className = "";
  for (const image of loader.querySelectorAll("img")) image.removeAttribute("src");
}

/**
 * The note is on the title alone. It holds each language, since the player may yet change theirs.
 * @param {boolean} isReady
 */
export function showOffline(isReady) {
  document.documentElement.dataset.offline = isReady ? "ready" : "no";
  if (!isReady) return;
  const note = Object.assign(document.createElement("p"), { id: "offline" });
  for (const [lang, { offline }] of Object.entries(inEachLanguage)) {
    note.append(Object.assign(document.createElement("span"), { lang, textContent: offline }));
  }
  document.getElementById("stage")?.append(note);
}
