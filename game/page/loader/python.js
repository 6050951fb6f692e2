// Starting Pyodide from parts that are already in memory.

/** @import { PyodideAPI } from "pyodide" */
/** @import { PartName } from "./catalogue.js" */

import { compile, read } from "./background.js";
import { dropLinkedFiles, linkAgain } from "./linking.js";
import { installModules, MODULES, writeLibrary, writeOthers } from "./modules.js";
import { recallSnapshot, takeSnapshot } from "./snapshot.js";
import { canStore } from "./store.js";

const ENVIRONMENT = {
  PYTHONPATH: MODULES,
  PYGAME_HIDE_SUPPORT_PROMPT: "1",
};
// Python's memory, with room for a boss. Growing it after the start would set off a full garbage
// collection in play, and pages that have not been written to take up none of the device's.
const PLAYING_BYTES = 100e6;
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";

// Imports make many objects and next to no garbage, so collecting would only slow them.
// Frozen, they are left out of later collections, which would otherwise each take a whole frame.
// The warnings are pygame's, of each part that it was built without.
const IMPORT_GAME = `import _archive, gc, sys, warnings
gc.disable()
warnings.filterwarnings("ignore", "import", RuntimeWarning)
import dataclass_methods, main
for name in sys.modules: _archive.WAITING.pop(name, None)
gc.freeze()
gc.enable()`;

/**
 * Each step begins as soon as the parts that it needs are there.
 * @param {Record<PartName, Promise<Blob>>} parts
 * @returns {Promise<PyodideAPI>} with the game imported, as `main`
 */
export async function startPython({ engine, interpreter, library, packages, game }) {
  const compiled = compile(interpreter);
  let snapshot = await recallSnapshot();
  // A snapshot has all the bytecode in it, but not numpy's and pygame's other files.
  const tars = (snapshot ? [packages] : [library, packages, game]).map(read);
  // Each failure is met where its part is awaited, which may be never if another comes first.
  Promise.allSettled([compiled, snapshot?.memory, ...tars]);
  const { loadPyodide, createPyodideModule } = await importModule(await engine);

  /** @type {unknown} */
  let emscripten;
  /** @type {string[]} */
  let forBooting = [];
  /** @param {PyodideAPI["FS"]} files */
  async function prepare(files) {
    if (snapshot) {
      writeOthers(files, await tars[0]);
      await linkAgain(emscripten, snapshot.layout);
      Object(emscripten).growMemory(PLAYING_BYTES);
    } else {
      forBooting = writeLibrary(files, await tars[0]);
    }
  }

  /** @type {PyodideAPI} */
  const pyodide = await new Promise((resolve, reject) => {
    supplyInterpreter(compiled).catch(reject);
    loadPyodide({
      createPyodideModule: (/** @type {unknown} */ settings) => {
        emscripten = settings;
        return createPyodideModule(settings);
      },
      // Pyodide fetches this with the interpreter's name added, and so gets an empty file.
      indexURL: "data:,#",
      // The standard library is not Pyodide's zip, but a part like the game's.
      stdLibURL: EMPTY_ZIP,
      // Pyodide would go on after a failure here, so it is left waiting.
      fsInit: (/** @type {PyodideAPI["FS"]} */ files) =>
        new Promise((done) => prepare(files).then(done, reject)),
      env: ENVIRONMENT,
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      _loadSnapshot: snapshot?.memory,
      _makeSnapshot: !snapshot,
    }).then(resolve, reject);
  });
  if (!snapshot) {
    for (const tar of tars.slice(1)) installModules(pyodide, await tar);
    for (const path of forBooting) pyodide.FS.unlink(path);
    pyodide.runPython(IMPORT_GAME);
    dropLinkedFiles(Object(pyodide)._module);
    if (await canStore()) takeSnapshot(pyodide);
    Object(pyodide)._module.growMemory(PLAYING_BYTES); // Sooner, the snapshot would copy it all.
  }
  // Pyodide holds its options, and with them this function's variables, for good.
  Object(pyodide)._api.config._loadSnapshot = snapshot = undefined;
  tars.length = 0;
  return pyodide;
}

/** @param {Blob} source */
async function importModule(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * Pyodide has no way to take an interpreter that is in memory, and waits for ever if it cannot
 * instantiate one. So this stands in for the one call that it makes.
 * @param {Promise<WebAssembly.Module>} compiled
 * @returns {Promise<never>} rejects if the interpreter cannot be instantiated
 */
function supplyInterpreter(compiled) {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instantiated = compiled.then((module) => WebAssembly.instantiate(module, imports));
      const instance = await new Promise((resolve) => instantiated.then(resolve, reject));
      return { module: await compiled, instance };
    };
  });
}
