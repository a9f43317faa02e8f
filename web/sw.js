// The service worker keeps one release whole in one cache. The build puts RELEASE above this:
// { version, files: { url: integrity } }.
import { unpackXz } from "./boot/xz.js";

// Other sites, and other copies of this one, share the origin's caches.
const PREFIX = `pocket-arcade:${registration.scope}:`;
const CACHE = PREFIX + RELEASE.version;
const PAGE = "./";
// A port on the player's own machine is lent to one program after another.
const IS_LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

addEventListener("install", (event) => event.waitUntil(fillCache()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data.activate) skipWaiting();
  if (event.data.check) event.waitUntil(check(event.source, event.data.check));
});

addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const path = url.slice(registration.scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") event.respondWith(answerPage(event.request));
  else if (path.startsWith("assets/") || Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(answerFile(path, event.request));
  }
});

async function answerPage(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fetch(request).catch(missingPage);
  if (!IS_LOOPBACK && !isDevelopment(kept)) return kept;
  const fresh = await fetch(request).catch(() => null);
  if (!fresh) return kept;
  // Another release of the arcade waits for the player's consent, as it does on any host.
  return isDevelopment(kept) || isDevelopment(fresh) || !(await isArcade(fresh)) ? fresh : kept;
}

function isDevelopment(page) {
  return page.headers.has("X-Development");
}

async function isArcade(page) {
  if (!page.headers.get("Content-Type")?.startsWith("text/html")) return false;
  return (await page.clone().text().catch(() => "")).includes('id="arcade-catalogue"');
}

async function answerFile(path, request) {
  if (request.cache === "reload") {
    // The page found this file broken and wants a fresh one.
    const fresh = await fetch(request);
    if (fresh.ok) await (await caches.open(CACHE)).delete(path);
    return fresh;
  }
  // Only an asset's name, which holds its hash, cannot be another program's too.
  const fresh = IS_LOOPBACK && !path.startsWith("assets/") && (await fetch(request).catch(() => null));
  if (fresh) return fresh;
  // A tab that still shows an older release finds its files in that release's cache.
  return (await caches.match(path, { cacheName: CACHE })) ?? (await findKept(path)) ?? fetch(request);
}

function missingPage() {
  const text = "Pocket Arcade's offline copy was cleared. Go online and reload to restore it.";
  return new Response(text, { headers: { "Content-Type": "text/plain; charset=utf-8" } });
}

/** Fetch whatever the cache lacks. Any wrong or missing file rejects, which cancels an install. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const fill = async (path) => {
    if (!(await cache.match(path))) await cache.put(path, await obtain(path));
  };
  await Promise.all([PAGE, ...Object.keys(RELEASE.files)].map(fill));
}

async function obtain(path) {
  if (path === PAGE) return obtainPage();
  const integrity = RELEASE.files[path];
  const unchanged = path.startsWith("assets/") && (await findKept(path));
  if (unchanged) return unchanged;
  const response = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
  // Kept unpacked, so that only a first visit waits for that.
  return path.endsWith(".xz") ? unpackXz(response) : response;
}

async function obtainPage() {
  // Hosts may add to a page, so it is checked by its version and its end, not by a checksum.
  const response = await fetch(PAGE, { cache: "no-cache" });
  const text = await response.clone().text();
  if (!response.ok || !text.includes(RELEASE.version) || !text.includes("</html>")) {
    throw new Error("The page is not this release's.");
  }
  return response;
}

async function findKept(path) {
  for (const cacheName of await ownCaches()) {
    const kept = await caches.match(path, { cacheName });
    if (kept) return kept;
  }
}

/** Mend anything that the browser evicted, drop releases that no tab shows, and report. */
async function check(page, pageVersion) {
  const complete = await fillCache().then(() => true, () => false);
  const tabs = await clients.matchAll();
  const updating = registration.installing || registration.waiting;
  if (tabs.length <= 1 && pageVersion === RELEASE.version && !updating) {
    await Promise.all((await ownCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  }
  page.postMessage({ complete });
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
