// The site's pictures. Their names never change, so that an owner can replace one on the host.
// Each that a build writes ends in a seal (builder/seals.py), and so another build's is known.

import { ownFrame } from "../own-frame.js";
import { catalogue, embedded, isSingleFile } from "./catalogue.js";
import { sleep } from "./sleep.js";
import { home, recall, remember } from "./store.js";
import { hostsPage, isThisVersion } from "./versions.js";
import { checkWhole } from "./whole-picture.js";

const SEAL = /<!--jintori:(\w+)-->$/;
const TAIL_BYTES = 64;
const SILENCE_MS = 300; // less than the board waits before it shows a stand-in
const CHECK_AFTER_MS = 200; // by when a stored picture has been decoded
const ABSENT = new Blob();

let hasHostAnswered = false;
/** @type {Map<string, Promise<Blob | undefined>>} */
const justFetched = new Map();

/**
 * Each version has its own place for a picture, unless they have the same one.
 * @param {string} name
 */
export const storedAs = (name) => `img/${name}?${catalogue.seals[name]}`;

/** @param {Blob} picture */
const sealOf = async (picture) => SEAL.exec(await picture.slice(-TAIL_BYTES).text())?.[1];

/**
 * Whether this is the very picture that the build wrote under this name.
 * @param {string} name
 * @param {Blob} picture
 */
export const isAsBuilt = async (name, picture) =>
  name in catalogue.seals && (await sealOf(picture)) === catalogue.seals[name];

/**
 * The stored picture at once, if there is one. Rejects when there is no such picture.
 * @param {string} name
 * @param {(picture: Promise<Blob>) => unknown} [onReplaced] called if the host then has another
 * @returns {Promise<Blob>}
 */
export async function fetchPicture(name, onReplaced) {
  if (isSingleFile) return (await embedded(`img/${name}`)).blob();
  if (!(name in catalogue.seals)) return unlessAbsent(await fetchAdded(name));

  const ahead = justFetched.get(name);
  justFetched.delete(name);
  const fresh = await ahead;
  if (fresh) return unlessAbsent(fresh);

  const copy = await (await recall(storedAs(name)))?.blob();
  if (!copy) return unlessAbsent(await storePicture(name));
  sleep(CHECK_AFTER_MS)
    .then(ownFrame)
    .then(() => storePicture(name))
    .then(async (now) => {
      await ownFrame();
      if (!(await isSame(now, copy))) onReplaced?.(unlessAbsent(now));
    })
    .catch(() => {}); // the stored one stands
  return unlessAbsent(copy);
}

/**
 * Before the game asks. If this has to ask the host, the game's asking does not do so again.
 * @param {string} name
 * @returns {Promise<Blob>}
 */
export async function fetchAhead(name) {
  if (isSingleFile) return fetchPicture(name);
  const copy = await (await recall(storedAs(name)))?.blob();
  if (copy) return unlessAbsent(copy);
  const fetched = storePicture(name);
  justFetched.set(
    name,
    fetched.catch(() => undefined),
  );
  return unlessAbsent(await fetched);
}

/**
 * Fetches and stores one of this version's pictures, or the fact that the owner has removed it.
 * @param {string} name
 */
export async function storePicture(name) {
  // A CDN may still hold another build's under the plain name, but not under a new address.
  const picture = (await ask(`img/${name}`)) ?? (await ask(storedAs(name)));
  const isGone = picture === ABSENT && !isThisVersion(await hostsPage());
  if (!picture || isGone) throw new Error(`${name}: the host has another version now`);
  await remember(storedAs(name), picture);
  return picture;
}

/**
 * One past the built set, which the owner may have uploaded since.
 * @param {string} name
 */
async function fetchAdded(name) {
  const asked = ask(`img/${name}`);
  if (await recall(home)) {
    await Promise.race([asked, sleep(SILENCE_MS)]);
    if (!hasHostAnswered) return ABSENT;
  }
  return (await asked) ?? ABSENT;
}

/**
 * @param {string} address
 * @returns {Promise<Blob | undefined>} a whole picture or ABSENT, but nothing of another build's
 */
async function ask(address) {
  const response = await fetch(address, { cache: "no-cache" });
  hasHostAnswered = true;
  if (response.status === 404) return ABSENT;
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  const picture = await response.blob();
  const seal = await sealOf(picture);
  if (seal) return Object.values(catalogue.seals).includes(seal) ? picture : undefined;
  await checkWhole(picture);
  return picture;
}

/** @param {Blob} picture */
async function unlessAbsent(picture) {
  if (!picture.size) throw new Error("The site has no such picture");
  return picture;
}

/** @param {Blob[]} pictures two */
async function isSame(...pictures) {
  const digests = pictures.map(async (picture) =>
    new Uint8Array(await crypto.subtle.digest("SHA-256", await picture.arrayBuffer())).join(),
  );
  return new Set(await Promise.all(digests)).size === 1;
}
