// esbuild puts these in place of the globals inside Pyodide's loader. That loader knows only
// fixed file names beside itself; ours are hashed, or embedded in the single file.
export const supplied = { wasm: null, library: null, fail: null };

async function fetch(url) {
  return new Response(String(url).endsWith(".zip") ? supplied.library : null);
}

async function instantiateStreaming(_response, imports) {
  // Pyodide would only log a failure here, and then wait for ever.
  const instance = await WebAssembly.instantiate(supplied.wasm, imports).catch(supplied.fail);
  return { instance, module: supplied.wasm };
}

// Linking compiles a tiny module for each of some hundreds of functions, and few of them differ.
const compiled = new Map();
const LARGEST_ADAPTER = 64;
const Module = new Proxy(globalThis["WebAssembly"].Module, {
  construct(RealModule, [bytes]) {
    if (!(bytes.length <= LARGEST_ADAPTER)) return new RealModule(bytes);
    const key = bytes.join();
    if (!compiled.has(key)) compiled.set(key, new RealModule(bytes));
    return compiled.get(key);
  },
});

export {
  fetch,
  instantiateStreaming as "WebAssembly.instantiateStreaming",
  Module as "WebAssembly.Module",
};
