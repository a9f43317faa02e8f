// esbuild puts these in place of the globals inside Pyodide's loader. That loader knows only
// fixed file names beside itself; ours are hashed, or embedded in the single file.
export const supplied = { wasm: null, library: null, fail: null };

// Pyodide would only log a failure, and then wait for ever.
const orFail = (promise) => new Promise((resolve) => promise.then(resolve, supplied.fail));

async function fetch(url) {
  return new Response(String(url).endsWith(".zip") ? await orFail(supplied.library) : null);
}

async function instantiateStreaming(_response, imports) {
  const module = await orFail(supplied.wasm);
  skipOpenGl(module, imports);
  return { module, instance: await orFail(WebAssembly.instantiate(module, imports)) };
}

/** Linking would compile a tiny module for each of 274 addresses that no code in the wasm reads. */
function skipOpenGl(wasm, imports) {
  for (const { module, name } of WebAssembly.Module.imports(wasm)) {
    if (module === "GOT.func" && name.startsWith("emscripten_gl")) imports[module][name].value = 0;
  }
}

export { fetch, instantiateStreaming as "WebAssembly.instantiateStreaming" };
