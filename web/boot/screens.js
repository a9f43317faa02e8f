// Swaps between the hub and a game's frame, and draws the curtain over either.
import { drawProgress, hub } from "./hub.js";
import { hideProgress, showProgress } from "./progress.js";
import { useTypeface } from "./typeface.js";

const page = document.documentElement;
const stage = document.getElementById("arcade-stage");
const curtain = document.getElementById("arcade-curtain");
const themeColour = document.querySelector("meta[name=theme-color]");
const hubLook = { title: document.title, colour: themeColour.content };
let cameFrom = { scroll: 0, route: null };

export function showHub() {
  clear();
  useTypeface(true);
  document.title = hubLook.title;
  themeColour.content = hubLook.colour;
  stage.hidden = true;
  drawProgress();
  if (hub.parentNode === stage.parentNode) return;
  stage.before(hub);
  hub.scrollTop = cameFrom.scroll;
  hub.querySelector(`[data-route="${cameFrom.route}"]`)?.focus({ preventScroll: true });
}

export function showGame({ title, route, colours, typeface }) {
  cameFrom = { scroll: hub.isConnected ? hub.scrollTop : cameFrom.scroll, route };
  clear();
  useTypeface(typeface);
  hub.remove();
  document.title = `${title} · ${hubLook.title}`;
  themeColour.content = colours.background;
  for (const [name, colour] of Object.entries(colours)) page.style.setProperty(`--game-${name}`, colour);
  stage.hidden = false;
  stage.setAttribute("aria-busy", "true");
  showProgress(title);
}

/** The frame is the build's own markup, with the game's styles inside it. */
export function showFrame(markup) {
  stage.innerHTML = markup;
}

export function markReady(route) {
  hideProgress();
  curtain.hidden = true;
  curtain.replaceChildren();
  stage.inert = false;
  stage.removeAttribute("aria-busy");
  if (!stage.hidden && !stage.contains(document.activeElement)) stage.focus();
  page.dataset.ready = route;
}

/** `actions` has a function under each button's label. The last is the main one. */
export function showCurtain({ title, text, actions }) {
  const panel = document.getElementById("arcade-curtain-panel").content.cloneNode(true);
  const part = (name) => panel.querySelector(`[data-ref=${name}]`);
  part("title").textContent = title;
  part("text").textContent = text;
  part("home").hidden = hub.isConnected;
  const buttons = Object.entries(actions).map(([textContent, action]) => {
    const button = Object.assign(document.createElement("button"), { textContent, className: "arcade-button" });
    button.onclick = () => {
      button.disabled = true;
      action();
    };
    return button;
  });
  const button = buttons.at(-1);
  button.classList.add("primary");
  part("home").after(...buttons);
  delete page.dataset.ready;
  hideProgress();
  stage.inert = hub.inert = true;
  curtain.replaceChildren(panel);
  curtain.hidden = false;
  button.focus();
}

function clear() {
  delete page.dataset.ready;
  page.removeAttribute("style");
  hideProgress();
  curtain.hidden = true;
  curtain.replaceChildren();
  stage.replaceChildren();
  stage.inert = hub.inert = false;
}
