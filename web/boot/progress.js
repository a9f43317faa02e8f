// The loading bar: bytes received, then the steps of starting Python.
const panel = document.getElementById("arcade-loading");
const bar = panel.querySelector("[role=progressbar]");
const step = panel.querySelector("[data-ref=step]");
const stalled = panel.querySelector("[data-ref=stalled]");
const DOWNLOAD_SHARE = 80;
const STALL_MILLISECONDS = 15_000;

let expected = 0;
let received = 0;
let shown = 0;
let starting = false;
let stallTimer;

stalled.onclick = () => location.reload();

export function showProgress(title) {
  panel.querySelector("[data-ref=title]").textContent = title;
  panel.hidden = false;
  shown = 0;
  draw();
}

export function hideProgress() {
  panel.hidden = true;
  clearTimeout(stallTimer);
}

export function pythonIsStarting() {
  starting = true;
  draw();
}

export async function countBytes(response, size) {
  // The worker answers from disk at once, and a copy of the stream would only cost time.
  if (navigator.serviceWorker?.controller) return;
  expected += size;
  const reader = response.clone().body.getReader();
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      draw();
    }
  } catch {
    // Whoever reads the response itself reports the failure.
  }
}

function draw() {
  // The total counts as at least the runtime's size, so that a small first file cannot fill the bar.
  const downloaded = (DOWNLOAD_SHARE * received) / Math.max(expected, 3e6);
  shown = Math.max(shown, Math.floor(starting ? 92 : downloaded));
  bar.style.setProperty("--done", shown);
  bar.setAttribute("aria-valuenow", shown);
  step.textContent = starting ? "Starting…" : `Loading… ${shown}%`;
  // A connection can die without any error.
  stalled.hidden = true;
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => (stalled.hidden = false), STALL_MILLISECONDS);
}
