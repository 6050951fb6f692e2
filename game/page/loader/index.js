// The page's entry point: downloads the runtime, starts Python and hands over to the game.

import { decodePicture } from "./background.js";
import { carriedLink, catalogue, isSingleFile } from "./catalogue.js";
import { Failure } from "./failure.js";
import { absentParts, earlyParts, installPart, loadPart } from "./late.js";
import { hasBeenKept, keepForOffline } from "./offline.js";
import { forgetUnpacked, getParts, partsStored, underWay } from "./parts.js";
import { fetchPicture, isAsBuilt } from "./pictures.js";
import { startPython } from "./python.js";
import {
  concealedUntil,
  hideLoader,
  showBoardPicture,
  showFailure,
  showOffline,
  showWelcome,
} from "./screen.js";
import { settings } from "./settings.js";
import { sleep } from "./sleep.js";
import { giveUpSnapshot, keepSnapshot, trustSnapshot } from "./snapshot.js";
import { checkBrowser } from "./support.js";
import { loadTypeface } from "./typeface.js";
import { startStoredVersion } from "./versions.js";
import { choosePoster, coming, fetchFirstPictures } from "./welcome.js";
import { wholeGame } from "./whole-game.js";

// The title's own pictures come first.
const OFFLINE_DELAY_MS = 1000;
// Laying out the title keeps a phone too busy to ask for the parts, so it waits up to this for them.
const HEAD_START_MS = 250;

let hasStarted = false;
/** @type {() => Promise<unknown>} */
let boardIsUp;

window.jintori = { state: () => null };
window.addEventListener("jintori-ready", onReady, { once: true });
showWelcome(coming);
start().catch(async (error) => {
  if (hasStarted || !(await startAnotherWay(error).catch(console.info))) showFailure(error);
});

/**
 * Without what an earlier visit left to speed this one, or else as the stored version.
 * @param {unknown} error
 * @returns {Promise<boolean>} whether the page is now reloading
 */
async function startAnotherWay(error) {
  const isCrash = !(error instanceof Failure);
  const dropped = isCrash ? await Promise.all([giveUpSnapshot(), forgetUnpacked()]) : [];
  if (!dropped.some(Boolean)) return startStoredVersion();
  console.info(error);
  location.reload();
  return true;
}

async function start() {
  if (location.protocol === "file:" && !isSingleFile) throw new Failure("onDisk", "");
  checkBrowser();
  const parts = getParts();
  const python = startPython(parts);
  const early = earlyParts(coming, Promise.allSettled(Object.values(parts)));
  const page = openPage(python);
  // Python starts without waiting for the last parts. A failure of any waits only for the page,
  // which would otherwise go on to put its title up over the message.
  const all = Promise.all([python, early, page, ...Object.values(parts)]);
  const [pyodide, extras, host] = await all.finally(() => page);
  for (const part of extras) installPart(pyodide, part);
  pyodide.registerJsModule("jintori_page", host);
  // Not awaited, or all of the above would be held for as long as the game runs.
  return pyodide.runPythonAsync("await main.main()");
}

/** @param {ReturnType<typeof startPython>} python */
async function openPage(python) {
  const pictures = fetchFirstPictures().catch(() => []); // the game has stand-ins
  if (!(isSingleFile || hasBeenKept()))
    await concealedUntil(Promise.race([underWay, sleep(HEAD_START_MS)]));
  // Imported only now, since it may use what an old browser lacks.
  const { createHost } = await import("../host/index.js");
  const poster = choosePoster();
  const host = createHost({
    pictures: catalogue.pictures,
    ownPictures: catalogue.ownPictures,
    fetchPicture,
    decodePicture,
    isAsBuilt,
    lateParts: absentParts,
    loadPart: async (name) => loadPart(await python, name),
    wholeGame,
    carriedLink,
    settings,
    poster,
  });
  boardIsUp = host.boardIsUp;
  if (poster)
    pictures.then(showBoardPicture).then(() => performance.mark("jintori-title"), console.info);
  return host;
}

function onReady() {
  hasStarted = true;
  const shown = hideLoader(boardIsUp());
  const storing = [trustSnapshot(), loadTypeface(shown).catch(console.info), partsStored()];
  setTimeout(async () => {
    await Promise.all([...storing, keepSnapshot().catch(console.info)]);
    showOffline(Boolean(await keepForOffline().catch(console.info)));
  }, OFFLINE_DELAY_MS);
}
