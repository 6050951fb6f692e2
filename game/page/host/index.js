// The page's side of game/hosts/browser/host.py, which imports this object as `jintori_page`.

import { createBoard } from "./board.js";
import { showBrand } from "./brand.js";
import { byId } from "./dom.js";
import { filmType } from "./film.js";
import { createFrames } from "./frames.js";
import { hudParts, showPortrait } from "./hud.js";
import { forwardInput, REDUCED_MOTION } from "./input.js";
import { createIntake } from "./intake.js";
import { address, forgetLink, forwardLinks } from "./links.js";
import { createMenus } from "./menus.js";
import { decodePixels } from "./pictures.js";
import { showPoster } from "./poster.js";
import { createSharing } from "./share.js";
import { createSides } from "./picture-sides.js";
import { createSpeaker } from "./speaker.js";
import { createStorage, storagePlace } from "./storage.js";
import { forwardThumbs, showStick, showTrail } from "./thumbs.js";

/** @import { FetchPicture, Site, Ui } from "./types" */

const isEmbedded = parent !== window;
// iPadOS leaves fullscreen at any downward swipe, which is how this game is played.
const swipeLeavesFullscreen = "standalone" in navigator && navigator.maxTouchPoints > 0;
const canFullscreen = Boolean(document.fullscreenEnabled) && !swipeLeavesFullscreen;

/**
 * The fields of game.platform.host.Surroundings.
 * @param {Site} site
 */
const surroundings = ({ pictures, ownPictures, lateParts }) => ({
  options: Object.fromEntries(new URLSearchParams(location.search)),
  language: navigator.language,
  pictures,
  own_pictures: ownPictures,
  address: address(),
  reduced_motion: matchMedia(REDUCED_MOTION).matches,
  touch: matchMedia("(pointer: coarse)").matches,
  can_touch: navigator.maxTouchPoints > 0,
  can_vibrate: "vibrate" in navigator && navigator.maxTouchPoints > 0,
  can_fullscreen: canFullscreen,
  can_film: Boolean(filmType()),
  hides_shift: navigator.userAgent.includes("Windows"),
  storage_place: storagePlace(),
  embedded: isEmbedded,
  late_parts: lateParts(),
});

const nextFrame = () => new Promise(requestAnimationFrame);

function toggleFullscreen() {
  const { documentElement, fullscreenElement } = document;
  const toggled = fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen();
  toggled.catch(() => {}); // browsers take no gamepad button as leave to go fullscreen
}

/** @param {Site} site */
export function createHost(site) {
  const { paint, ...board } = createBoard();
  const { send, wake, listen, start } = createFrames(() => speaker.unlock(), paint);
  const speaker = createSpeaker(wake);
  document.documentElement.classList.toggle("embedded", isEmbedded);
  const { blobOf, ...intake } = createIntake(send);
  /** @type {(name: string, bytes?: Uint8Array, decoded?: boolean) => void} */
  let pictureLoaded;

  const fetchSide = createSides(site, send);
  /** @type {FetchPicture} */
  const blobFor = async (name, onReplaced) => blobOf(name) ?? fetchSide(name, onReplaced);

  /** @type {Map<string, string>} */
  const urls = new Map();
  const showMenus = createMenus(send, async (name) => {
    const url = urls.get(name) ?? URL.createObjectURL(await blobFor(name));
    urls.set(name, url);
    return url;
  });

  /** @param {unknown} reason */
  const failed = (reason) => send({ type: "HostFailed", message: String(reason) });

  /** @param {Partial<Ui>} parts */
  function show(parts) {
    for (const [name, showPart] of Object.entries(hudParts)) {
      if (name in parts) /** @type {(part: unknown) => void} */ (showPart)(Object(parts)[name]);
    }
    showMenus(parts);
  }

  let poster =
    site.poster &&
    showPoster(site.poster, {
      show,
      onGesture: speaker.unlock,
      toggleFullscreen: canFullscreen ? toggleFullscreen : undefined,
    });
  if (poster) listen(poster.note);
  /** @type {Promise<unknown>[]} */
  const firstPictures = [];

  return {
    ...board,
    toggleFullscreen,
    ...intake,
    ...createSharing(send, blobFor, site.wholeGame),
    speaker,
    storage: createStorage(send),
    start,
    showPortrait,
    showStick,
    forgetLink,
    showTrail,
    settings: { ...site.settings, showBrand },
    surroundings: () => JSON.stringify(surroundings(site)),

    /**
     * @param {(message: string) => boolean} handle
     * @param {() => string} state
     * @param {typeof pictureLoaded} onPicture
     */
    listen(handle, state, onPicture) {
      pictureLoaded = onPicture;
      // Before the game's first frame, which then draws the title and gives it the focus.
      requestAnimationFrame(() => {
        byId("game").hidden = false;
        forwardInput(send, speaker.unlock);
        forwardThumbs(send);
        forwardLinks(send, site.carriedLink);
        addEventListener("error", ({ message }) => failed(message));
        addEventListener("unhandledrejection", ({ reason }) => failed(reason));
        window.jintori.state = () => JSON.parse(state());
        dispatchEvent(new Event("jintori-ready"));
      });
      listen(handle);
    },

    /** @param {string} json the parts of a Ui that have changed */
    show(json) {
      show(JSON.parse(json));
      // Once this frame is over: the game has its title by then, and is not in mid-step.
      if (poster) queueMicrotask(poster.carryOut.bind(null, send));
      poster = undefined;
    },

    /** For the loader: resolves when the board has drawn the pictures of its first frame. */
    async boardIsUp() {
      await nextFrame();
      await Promise.all(firstPictures);
      await nextFrame();
    },

    /** @param {string} name */
    loadPicture(name) {
      /** @param {Promise<Blob>} file */
      const deliver = (file) =>
        file
          .then((picture) => decodePixels(picture, site.decodePicture))
          .then(
            ([bytes, decoded]) => {
              pictureLoaded(name, bytes, decoded);
              // Left to the collector, two levels' pictures would set off a full collection.
              bytes.buffer.transfer?.(0);
            },
            () => pictureLoaded(name), // the game has a stand-in for one that is absent or unreadable
          )
          .then(wake);
      /** @type {Promise<void>} */
      const first = deliver(blobFor(name, (newer) => first.then(() => deliver(newer))));
      if (poster) firstPictures.push(first);
    },

    /** @param {string} name */
    loadPart(name) {
      site.loadPart(name).then((failure) => send({ type: "PartLoaded", name, failure }));
    },

    /**
     * Nothing listens for an answer, so the page around can ask for nothing.
     * @param {string} json
     */
    tellEmbedder: (json) => parent.postMessage(JSON.parse(json), "*"),

    readClipboard() {
      navigator.clipboard?.readText?.().then(
        (text) => send({ type: "Received", text, asked: true }),
        () => {}, // the player declined, and can still paste
      );
    },

    /** @param {number} ms */
    vibrate(ms) {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
    },
  };
}
