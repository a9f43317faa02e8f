// The page's side of the service worker: the offline notice, the update offer, installing.
import { catalogue } from "./catalogue.js";
import { loadUrl } from "./files.js";
import { hubPart } from "./hub.js";

const STATUS = {
  ready: "Every game is ready to play offline.",
  incomplete: "Not ready to play offline yet. The download resumes when you are online.",
  unavailable: "This address or browser cannot keep an offline copy. The one-file download can.",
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
  if (waiting && catalogue.development) waiting.postMessage({ activate: true });
  else if (waiting && active) offerUpdate(waiting);
}

function offerUpdate(worker) {
  const offer = hubPart("update");
  offer.hidden = false;
  offer.querySelector("button").onclick = () => {
    // Another tab may have accepted it already.
    if (worker.state !== "installed") return location.reload();
    worker.onstatechange = () => worker.state === "activated" && location.reload();
    worker.postMessage({ activate: true });
  };
}

function offerInstall() {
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

function showStatus(status) {
  if (status === "ready") markKept();
  const line = hubPart("offline");
  if (line.dataset.offline === status) return;
  line.textContent = STATUS[status];
  line.dataset.offline = status;
}
