// Decodes pictures with the browser's own decoders, off the main thread.

import { ownFrame } from "../own-frame.js";
import { BOARD_PX } from "./board.js";
import { takeOrientation } from "./orientation.js";

const PAPER = "#f6edd9"; // shows through a transparent picture

// A photo is kept whole at up to this size: enough to zoom into, and small enough for 99.
const WHOLE_PX = { short: 1536, long: 4096 };

/** @typedef {{ bitmap: ImageBitmap, turn: number[] }} Opened */

/**
 * @template Result
 * @param {Blob} blob
 * @param {(opened: Opened) => Result} use
 */
async function withOpened(blob, use) {
  const { stored, turn = [1, 0, 0, 1] } = await takeOrientation(blob);
  const bitmap = await createImageBitmap(stored);
  const result = use({ bitmap, turn });
  bitmap.close();
  return result;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number[]} turn about the centre, which is then the origin
 */
function sheet(width, height, [a, b, c, d]) {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = PAPER;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.setTransform(a, b, c, d, width / 2, height / 2);
  return context;
}

/** @param {Opened} opened */
function square({ bitmap, turn }) {
  const context = sheet(BOARD_PX, BOARD_PX, turn);
  const side = Math.min(bitmap.width, bitmap.height);
  const [left, top] = [(bitmap.width - side) / 2, (bitmap.height - side) / 2];
  context.imageSmoothingEnabled = side !== BOARD_PX;
  const half = BOARD_PX / 2;
  context.drawImage(bitmap, left, top, side, side, -half, -half, BOARD_PX, BOARD_PX);
  return context;
}

/** @param {Opened} opened */
function whole({ bitmap, turn }) {
  const sides = [bitmap.width, bitmap.height];
  const scale = Math.min(
    1,
    WHOLE_PX.short / Math.min(...sides),
    WHOLE_PX.long / Math.max(...sides),
  );
  const [width, height] = sides.map((side) => Math.max(Math.round(side * scale), 1));
  const context = turn[0] ? sheet(width, height, turn) : sheet(height, width, turn);
  context.drawImage(bitmap, -width / 2, -height / 2, width, height);
  return context;
}

/**
 * The picture upright, scaled to cover the board, centred and cropped.
 * @param {Blob} blob
 */
export const decodeSquare = (blob) => withOpened(blob, square);

/**
 * That square's RGBA. A worker runs this (loader/worker.js), as it takes most of a frame.
 * @param {Blob} blob
 */
export const squarePixels = async (blob) =>
  (await decodeSquare(blob)).getImageData(0, 0, BOARD_PX, BOARD_PX).data.buffer;

/**
 * That square, and all of the picture.
 * @param {Blob} blob
 */
export const decodeBoth = (blob) =>
  withOpened(blob, (opened) => [square(opened).canvas, whole(opened).canvas]);

/**
 * @param {Blob} blob a whole photo
 * @param {number[]} place a game.platform.frame.Place
 */
export const placeOnBoard = (blob, place) =>
  withOpened(blob, ({ bitmap, turn }) => {
    const context = sheet(BOARD_PX, BOARD_PX, turn);
    const [left, top, width, height] = place.map((share) => share * BOARD_PX);
    context.drawImage(bitmap, left - BOARD_PX / 2, top - BOARD_PX / 2, width, height);
    return context.canvas;
  });

/** Against fingerprinting, Firefox can answer every reading of a canvas with random bytes. */
export function canReadCanvas() {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(4, 4).getContext("2d", { willReadFrequently: true })
  );
  context.fillRect(0, 0, 4, 4);
  // Other browsers add only a little noise, which does a picture no harm.
  const { data } = context.getImageData(0, 0, 4, 4);
  return data.every((value, index) => Math.abs(value - (index % 4 === 3 ? 255 : 0)) < 32);
}

/**
 * @param {Blob} blob
 * @param {(picture: Blob) => Promise<ArrayBuffer>} decode `squarePixels`, in the background
 * @returns {Promise<[Uint8Array<ArrayBuffer>, boolean]>} bytes, and whether they are the board's
 *   RGBA. If not, they are the file's own, for pygame to decode.
 */
export async function decodePixels(blob, decode) {
  await ownFrame(); // Starting a worker takes a millisecond, and so does Python's copy.
  const isDecoded = canReadCanvas();
  const bytes = await (isDecoded ? decode(blob) : blob.arrayBuffer());
  return [new Uint8Array(bytes), isDecoded];
}

/**
 * Reads only the header, so that a huge picture can be refused before it is decoded.
 * @param {Blob} blob
 * @returns {Promise<number>}
 */
export function countPixels(blob) {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
}
