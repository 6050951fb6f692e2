// The headings' typeface. The game starts without it, and a system serif stands in until it comes.

import { ownFrame } from "../own-frame.js";
import { catalogue } from "./catalogue.js";
import { fetchPart } from "./download.js";

/** @param {Promise<unknown>} shown the title's first frames, which are busy enough without it */
export async function loadTypeface(shown) {
  const { content } = await fetchPart(catalogue.typeface);
  const font = await content.arrayBuffer();
  const face = await new FontFace("Display", font, { weight: "700" }).load();
  shown.then(ownFrame).then(() => document.fonts.add(face));
}
