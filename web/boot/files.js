// Gets the build's files by name, from the network or from the single file's own text.
import { catalogue } from "./catalogue.js";
import { countBytes } from "./progress.js";

export class DownloadError extends Error {}

const requested = new Set();
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** Run `load` once for each name, and again only if it failed. */
function remembered(load) {
  const results = new Map();
  return (name) => {
    if (!results.has(name)) {
      requested.add(name);
      const failed = (cause) => {
        results.delete(name);
        throw new DownloadError(name, { cause });
      };
      results.set(name, load(name).catch(failed));
    }
    return results.get(name);
  };
}

export const loadText = remembered(async (name) => (await open(name)).text());

export const loadPack = remembered(async (name) => {
  const response = await open(name);
  // Packs are gzipped by the build, because static hosts compress only the types they know.
  return (catalogue.single ? response : gunzip(response.body)).arrayBuffer();
});

export const loadUrl = remembered(async (name) =>
  catalogue.single ? URL.createObjectURL(await (await open(name)).blob()) : address(name),
);

export const loadModule = remembered(async (name) => import(await loadUrl(name)));

export const loadLibrary = remembered(async (name) => (await openXz(name)).arrayBuffer());

export const loadWasm = remembered((name) => WebAssembly.compileStreaming(openXz(name)));

/** Replace what the browser's own cache holds, in case that is what is broken. */
export async function downloadAgain(name) {
  if (catalogue.single || !requested.has(name)) return;
  await fetch(address(name), { cache: "reload" }).then((response) => response.blob(), () => {});
}

function address(name) {
  return new URL(catalogue.files[name].url, location.href).href;
}

async function open(name) {
  if (catalogue.single) return unpackEmbedded(name);
  const response = (await kept(name)) ?? (await fetch(address(name)));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  countBytes(response, catalogue.files[name].size);
  return response;
}

/** Reading the offline copy directly is quicker than asking the service worker for it. */
async function kept(name) {
  // But Chromium keeps compiled code only for the worker's answers, and Python starts twice as fast with it.
  if (!navigator.serviceWorker?.controller || name.includes(".wasm")) return undefined;
  return caches.match(address(name)).catch(() => undefined);
}

async function openXz(name) {
  const response = await open(name);
  return response.headers.has("X-Unpacked") ? response : (await loadModule("xz.js")).unpackXz(response);
}

async function unpackEmbedded(name) {
  await parsed;
  const text = document.getElementById(`file:${name}`).textContent;
  const bytes = Uint8Array.fromBase64?.(text) ?? decodeBase64(text);
  const packed = new Response(bytes);
  return name.endsWith(".xz") ? packed : gunzip(packed.body, { "Content-Type": catalogue.files[name].type });
}

function decodeBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function gunzip(stream, headers) {
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")), { headers });
}
