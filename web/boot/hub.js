// The hub's cards show progress straight from storage, so that they need no Python.
import { catalogue } from "./catalogue.js";

export const hub = document.getElementById("arcade-hub");
export const hubPart = (name) => hub.querySelector(`[data-ref=${name}]`);

const FIRST_DAY_OF_1970 = 719_163; // as Python's `date.toordinal()` counts
const MINUTE = 60_000;

addEventListener("storage", drawProgress);
document.addEventListener("visibilitychange", drawProgress);
watchForMidnight();

export function drawProgress() {
  for (const card of hub.querySelectorAll("[data-route]")) {
    const game = catalogue.games[card.dataset.route];
    const [line, lastDaily] = (storedProgress(game) ?? "").split("\n");
    card.querySelector("[data-ref=progress]").textContent = line.slice(0, 80) || "Play";
    if (game.daily) drawDaily(card.querySelector("[data-ref=daily]"), game, Number(lastDaily) === today());
  }
}

/** It speaks of today alone, so that days away cost the player nothing. */
function drawDaily(badge, game, isDone) {
  badge.textContent = isDone ? game.daily : "New daily";
  badge.toggleAttribute("data-done", isDone);
  badge.hidden = false;
}

function today() {
  const minutes = Date.now() / MINUTE - new Date().getTimezoneOffset();
  return Math.floor(minutes / (24 * 60)) + FIRST_DAY_OF_1970;
}

/** By the minute, because one long timer would stand still while the device sleeps. */
function watchForMidnight(day = today()) {
  if (day !== today()) drawProgress();
  setTimeout(watchForMidnight, MINUTE - (Date.now() % MINUTE), today());
}

function storedProgress({ route, progress: { key, labels } }) {
  try {
    const stored = localStorage.getItem(key ?? `pocket-arcade:${route}:progress`);
    if (!labels) return stored;
    return Object.hasOwn(labels, stored) ? labels[stored] : null;
  } catch {
    return null; // Storage is denied; the shell says so when a game opens.
  }
}
