// Turns the address into a screen. A game's frame shows at once; Python joins when it is up.
import { catalogue } from "./catalogue.js";
import { describeFailure } from "./failures.js";
import { downloadAgain, loadModule, loadPack, loadText, loadUrl } from "./files.js";
import { drawProgress, hub } from "./hub.js";
import { reloadNewest, whenKept } from "./offline.js";
import { startPython } from "./python.js";
import { markReady, showCurtain, showFrame, showGame, showHub } from "./screens.js";
import { storeText } from "./storage.js";

const failedPacks = new Set();
let python;
let shell;
let latestVisit = 0;

/** Resolves when the first screen has settled, well or badly. */
export function followAddress() {
  const reopen = (intent) => void navigate(intent);
  python = startPython({
    catalogue, hub, drawProgress, markReady, showCurtain, reopen, reloadNewest, loadAllPacks, loadLaterPack,
    storeText,
  });
  python.then((started) => (shell = started), () => {});
  addEventListener("hashchange", () => reopen());
  // Leaving saves the game and frees it for other tabs; the Back button can revive the page.
  addEventListener("pagehide", () => shell?.leave());
  addEventListener("pageshow", ({ persisted }) => persisted && reopen());
  for (const sign of ["pointerover", "focusin"]) hub.addEventListener(sign, warmUp);
  return navigate();
}

/** web/shell/curtains.py lists the intents. */
async function navigate(intent = "") {
  const visit = ++latestVisit;
  const isCurrent = () => visit === latestVisit;
  const [, route, query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash);
  shell?.leave();
  try {
    if (!Object.hasOwn(catalogue.games, route)) await openHub(isCurrent);
    else await openGame(catalogue.games[route], { query, intent }, isCurrent);
  } catch (error) {
    if (isCurrent()) showCurtain(describeFailure(error));
  }
}

async function openHub(isCurrent) {
  showHub();
  const { openHub } = await python;
  if (isCurrent()) openHub();
  whenKept.then(() => warmEveryGame(isCurrent)).catch(() => {});
}

/** While the player chooses. From the offline copy, this costs no download. */
async function warmEveryGame(isCurrent) {
  const games = Object.values(catalogue.games);
  const reading = games.map(readAhead);
  for (const [index, { route }] of games.entries()) {
    const pack = await reading[index];
    await new Promise((idle) => (globalThis.requestIdleCallback ?? setTimeout)(idle));
    if (pack && isCurrent()) shell.warm(route, pack);
  }
}

async function openGame(game, { query, intent }, isCurrent) {
  showGame(game);
  const framed = loadText(`${game.route}.html`).then((frame) => isCurrent() && showFrame(frame));
  const [{ openGame }, parts] = await Promise.all([python, loadParts(game), framed]);
  if (isCurrent()) openGame(game.route, query, parts, intent);
}

async function loadParts(game) {
  const folder = `${game.route}/`;
  const pictures = Object.keys(catalogue.files).filter((name) => name.startsWith(folder));
  const [pack, three, art] = await Promise.all([
    loadPack(`${game.route}.pack`),
    game.three ? loadModule("three.js") : undefined,
    Promise.all(pictures.map(async (name) => [name.slice(folder.length), await loadUrl(name)])),
  ]);
  return { pack, three, art: JSON.stringify(Object.fromEntries(art)) };
}

async function loadAllPacks() {
  const load = async (route) => [route, await loadPack(`${route}.pack`)];
  return Object.fromEntries(await Promise.all(Object.keys(catalogue.games).map(load)));
}

/** After a failure, the next call downloads the pack afresh. */
async function loadLaterPack(name) {
  if (failedPacks.delete(name)) await downloadAgain(name).catch(() => {});
  return loadPack(name).catch((error) => {
    failedPacks.add(name);
    throw error;
  });
}

/** A pointer or the focus on a card is a head start on that game's download. */
function warmUp({ target }) {
  const game = catalogue.games[target.closest("[data-route]")?.dataset.route];
  if (game) readAhead(game);
}

/** Resolves to the game's pack, or to nothing: a failure is reported if the game is opened. */
function readAhead({ route }) {
  return Promise.all([loadPack(`${route}.pack`), loadText(`${route}.html`)]).then(([pack]) => pack, () => {});
}
