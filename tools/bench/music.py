"""The longest main-thread task from a game's first gesture until its music plays, by a trace."""

import json

from playwright.sync_api import Playwright

from tools.browser.chromium import launch
from tools.browser.tab import Tab
from tools.site.games import Game

_CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
_BESIDE_THE_GAME = (5, 400)
# Asking getGameState() over and over would add tasks of its own.
_LISTEN_FOR_THE_LOOP = """
window.musicPlays = new Promise((resolve) => {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...moments) {
    start.apply(this, moments);
    if (this.loop && this.context instanceof AudioContext) setTimeout(resolve);
  };
});
"""


def with_music(games: list[Game]) -> list[Game]:
    return [game for game in games if (game.folder / "content/sound.json").exists()]


def longest_task(playwright: Playwright, address: str, game: Game, slowdown: int) -> float:
    """In milliseconds, in a new browser. The board is at rest, so every task is the sound's."""
    with launch(playwright) as browser, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(_LISTEN_FOR_THE_LOOP)
        Tab(page, address).open(game.route).until(
            "state.framesDrawn && (state.atRest ?? !state.animating)"
        )
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        browser.start_tracing(page=page, categories=_CATEGORIES)
        page.mouse.click(*_BESIDE_THE_GAME)
        page.evaluate("musicPlays")
        events = json.loads(browser.stop_tracing())["traceEvents"]
    gesture = next(e for e in events if e["args"].get("data", {}).get("type") == "pointerup")
    tasks = [
        e for e in events if (e["name"], e["ph"], e["tid"]) == ("RunTask", "X", gesture["tid"])
    ]
    lengths = [(task["ts"], task.get("dur", 0)) for task in tasks]  # in microseconds
    return float(max(length for start, length in lengths if start + length > gesture["ts"])) / 1000
