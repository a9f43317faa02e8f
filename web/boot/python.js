// Starts Pyodide and PyScript side by side, and waits for the shell to report in.
import { loadLibrary, loadModule, loadWasm } from "./files.js";
import { pythonIsStarting } from "./progress.js";

export class UnsupportedError extends Error {}

/** Resolves to the shell's functions. `services` is what the shell may call in return. */
export function startPython(services) {
  return new Promise((resolve, reject) => {
    checkBrowser();
    // Some of PyScript's own steps fail only in this way. Once started, it changes nothing.
    addEventListener("unhandledrejection", ({ reason }) => reject(reason), { once: true });
    globalThis.arcadeBoot = { ...services, started: resolve };
    // Kept within reach of the console, the tests and the benchmarks.
    const pyodide = startPyodide().then((started) => (arcadeBoot.pyodide = started));
    globalThis.arcadeInterpreter = { version: "pinned", loadPyodide: () => new Promise((started) => pyodide.then(started, reject)) };
    // Plain HTTP lacks this, and PyScript calls it.
    crypto.randomUUID ??= () => crypto.getRandomValues(new Uint32Array(4)).join("-");
    const pyscript = loadModule("pyscript.js").then(({ whenRun }) => whenRun);
    Promise.all([pyodide, pyscript]).catch(reject);
  });
}

function checkBrowser() {
  if (!globalThis.WebAssembly) throw new UnsupportedError("WebAssembly");
  if (!globalThis.DecompressionStream) throw new UnsupportedError("DecompressionStream");
}

async function startPyodide() {
  // Streams are unpacked one at a time, so the short one goes first.
  const library = loadLibrary("library.zip.xz");
  const wasm = loadWasm("pyodide.wasm.xz");
  // Pyodide's script sets itself up while those two arrive.
  const started = loadModule("pyodide.js").then(({ start }) => start(wasm, library));
  const [pyodide] = await Promise.all([started, Promise.all([wasm, library]).then(pythonIsStarting)]);
  return pyodide;
}
