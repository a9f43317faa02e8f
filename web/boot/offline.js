// The page's side of the service worker: the offline notice, the update offer, installing.
import { catalogue } from "./catalogue.js";
import { loadUrl } from "./files.js";
import { hubPart } from "./hub.js";

// An iPad says that it is a Mac, but no Mac has a touch screen.
const IS_IOS = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
const UPDATE_PATIENCE = 5000; // a dead connection can stay silent for minutes
const STATUS = {
  ready: "Every game is ready to play offline.",
  incomplete: "Not ready to play offline yet. The download resumes when you are online.",
  unavailable: "This address or browser cannot keep an offline copy." + (IS_IOS ? "" : " The one-file download can."),
  single: "This file is the whole arcade. It plays offline, wherever you keep it.",
};

let markKept;
/** Resolves once there is an offline copy to read files from. */
export const whenKept = new Promise((resolve) => (markKept = resolve));

export async function keepOffline(firstScreen) {
  if (catalogue.single) {
    hubPart("download").hidden = true;
    loadUrl("licences.txt").then((url) => (hubPart("licences").href = url), () => {});
    return showStatus("single");
  }
  offerInstall();
  offerSingleFile();
  await firstScreen;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
  if (!navigator.serviceWorker) return showStatus("unavailable");
  if (navigator.serviceWorker.controller) markKept();
  navigator.serviceWorker.onmessage = ({ data }) => showStatus(data.complete ? "ready" : "incomplete");
  addEventListener("online", register);
  // An installed app can stay open for weeks, so coming back to it looks for an update too.
  document.addEventListener("visibilitychange", () => document.hidden || register());
  await register();
}

/** Reload, into a newer release if one is waiting or can be had. */
export async function reloadNewest() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  // A site in a folder above this one may have a worker of its own.
  if (registration?.scope === new URL(".", location.href).href) {
    const impatience = () => new Promise((resolve) => setTimeout(resolve, UPDATE_PATIENCE));
    await Promise.race([registration.update().catch(() => {}), impatience()]);
    await whenPast(registration.installing, ["installing"]);
    await Promise.race([activate(registration.waiting), impatience()]);
  }
  location.reload();
}

function activate(worker) {
  worker?.postMessage({ activate: true });
  return whenPast(worker, ["installed", "activating"]);
}

async function whenPast(worker, states) {
  while (states.includes(worker?.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

async function register() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    review(registration);
    if (registration.active && navigator.onLine) registration.update().catch(() => {});
  } catch (error) {
    const registration = await navigator.serviceWorker.getRegistration().catch(() => null);
    if (registration?.active) review(registration);
    else showStatus(error.name === "SecurityError" ? "unavailable" : "incomplete");
  }
}

function follow(registration) {
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  if (worker) worker.onstatechange = () => review(registration);
}

function review({ installing, waiting, active }) {
  if (active?.state === "activated") active.postMessage({ check: catalogue.version });
  else if (!installing && !waiting && !active) showStatus("incomplete");
  // In development the page is already the newest, and only the offline copy is behind.
  if (waiting && catalogue.development) activate(waiting);
  else if (waiting && active) offerUpdate(waiting);
}

function offerUpdate(worker) {
  const offer = hubPart("update");
  offer.hidden = false;
  offer.querySelector("button").onclick = () => activate(worker).then(() => location.reload());
}

function offerInstall() {
  hubPart("ios-install").hidden = !IS_IOS || navigator.standalone === true;
  const button = hubPart("install");
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      offer.prompt();
    };
  });
}

function offerSingleFile() {
  const link = hubPart("download");
  const outcome = hubPart("download-outcome");
  link.hidden = IS_IOS; // its Files app shows a page with scripts off
  let isAsking = false;
  // The offline copy leaves this file out, and a link that fails tells the page nothing.
  link.onclick = async (click) => {
    click.preventDefault();
    if (isAsking) return;
    isAsking = true;
    outcome.textContent = "";
    const response = await fetch(link.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
    isAsking = false;
    if (response?.ok) link.cloneNode().click();
    else if (response) outcome.textContent = `Nothing was downloaded: the server answered ${response.status}.`;
    else outcome.textContent = "Nothing was downloaded: this file needs a connection. Try again when you are online.";
  };
}

function showStatus(status) {
  if (status === "ready") markKept();
  const line = hubPart("offline");
  if (line.dataset.offline === status) return;
  line.textContent = STATUS[status];
  line.dataset.offline = status;
}
