// A worker for one job of background.js. It answers with the result, or with what went wrong.

import { squarePixels } from "../host/pictures.js";
import { receive } from "./receive.js";

/** @type {Record<string, (input: any) => Promise<unknown>>} */
const JOBS = {
  receive: (part) => receive(part, (bytes) => postMessage({ bytes })),
  decode: squarePixels,
  read: (file) => file.arrayBuffer(),
  wrap: async (bytes) => new Blob([bytes]),
  compile: async (file) => WebAssembly.compile(await file.arrayBuffer()),
};

self.onmessage = ({ data: { job, input } }) =>
  JOBS[job](input).then(
    (result) =>
      postMessage({ result }, { transfer: result instanceof ArrayBuffer ? [result] : [] }),
    ({ message, kind }) => postMessage({ message, kind }),
  );
