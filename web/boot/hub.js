// The hub's cards show progress straight from storage, so that they need no Python.
import { catalogue } from "./catalogue.js";

export const hub = document.getElementById("arcade-hub");
export const hubPart = (name) => hub.querySelector(`[data-ref=${name}]`);

addEventListener("storage", drawProgress);

export function drawProgress() {
  for (const card of hub.querySelectorAll("[data-route]")) {
    const line = progressLine(catalogue.games[card.dataset.route]);
    card.querySelector("[data-ref=progress]").textContent = line?.slice(0, 80) || "Play";
  }
}

function progressLine({ route, progress: { key, labels } }) {
  try {
    const stored = localStorage.getItem(key ?? `pocket-arcade:${route}:progress`);
    if (!labels) return stored;
    return Object.hasOwn(labels, stored) ? labels[stored] : null;
  } catch {
    return null; // Storage is denied; the shell says so when a game opens.
  }
}
