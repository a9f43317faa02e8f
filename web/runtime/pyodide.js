// Pyodide as one module that starts from promises of its compiled wasm and its library.
import { loadPyodide } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import { supplied } from "./supplied.js";

export function start(wasm, library) {
  // Where it can, Pyodide runs whatever follows a promise on a second wasm stack, on which Chromium
  // is known to crash the tab (pyodide/pyodide#6106). Nothing here blocks, so nothing needs one.
  delete WebAssembly.Suspending;
  return new Promise((resolve, fail) => {
    Object.assign(supplied, { wasm, library, fail });
    const settings = { indexURL: "./", createPyodideModule, lockFileContents: { info, packages: {} } };
    loadPyodide(settings).then(resolve, fail);
  });
}
