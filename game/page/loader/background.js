// Jobs on megabytes, each in a worker of its own (worker.js), while the page starts Python or plays.

import { Failure } from "./failure.js";

/** @type {string | undefined} */
let url;

/**
 * The worker starts at once, since it cannot while the page is busy.
 * @param {"receive" | "read" | "compile" | "decode" | "wrap"} job
 * @param {unknown} input or a promise of it, which the job waits for. Bytes are given away.
 * @param {{ onBytes?: (bytes: number) => void, givenUp?: Promise<never> }} [watching]
 * @returns {Promise<any>}
 */
export function inBackground(job, input, { onBytes, givenUp } = {}) {
  const source = document.getElementById("worker")?.textContent ?? "";
  url ??= URL.createObjectURL(new Blob([source], { type: "application/javascript" }));
  const worker = new Worker(url);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data: { bytes, result, kind, message } }) => {
      if (bytes !== undefined) onBytes?.(bytes);
      else if (result) resolve(result);
      else reject(kind ? new Failure(kind, message) : new Error(message));
    };
    worker.onerror = worker.onmessageerror = () => reject(new Error(`A worker could not ${job}`));
    givenUp?.catch(reject);
    Promise.resolve(input).then((input) => {
      worker.postMessage({ job, input }, input instanceof Uint8Array ? [input.buffer] : []);
    }, reject);
  }).finally(() => worker.terminate());
}

/** @type {(file: Promise<Blob>) => Promise<ArrayBuffer>} */
export const read = (file) => inBackground("read", file);

/** @type {(file: Promise<Blob>) => Promise<WebAssembly.Module>} */
export const compile = (file) => inBackground("compile", file);

/** @type {(bytes: Uint8Array) => Promise<Blob>} */
export const wrap = (bytes) => inBackground("wrap", bytes);

/** @type {(picture: Blob) => Promise<ArrayBuffer>} */
export const decodePicture = (picture) => inBackground("decode", picture);
