// Nothing waits for the typeface: it joins the page only once it is whole. Until then, and if it
// never comes, text is set in the stand-in that web/shell/page/type.css describes.
import { loadUrl } from "./files.js";
import { hub } from "./hub.js";

let loading;
let face;

/** Set a new screen in the arcade's typeface or the system's. A failed download is tried again. */
export function useTypeface(isWanted) {
  document.documentElement.toggleAttribute("data-system-type", !isWanted);
  if (face) document.fonts.add(face);
  else if (isWanted) loading ??= load().then(swap, () => (loading = null));
}

async function load() {
  const address = await loadUrl("typeface.woff2");
  face = await new FontFace("Arcade", `url("${address}")`, { weight: "500 800" }).load();
}

/** At a few widths a line of the hub would break elsewhere. Then the swap waits for the next screen. */
function swap() {
  const before = linesInView();
  document.fonts.add(face);
  if (linesInView() !== before) document.fonts.delete(face);
  else document.dispatchEvent(new Event("arcade-typeface")); // a canvas must draw its text again
}

function linesInView() {
  const tops = [...hub.querySelectorAll("p, a, button")].map((node) => node.getBoundingClientRect().top);
  return tops.filter((top) => top < innerHeight).join();
}
