"""81 cells, or 810. Each turn taps a tile on the canvas, and every second tap clears a pair."""

from itertools import count
from pathlib import Path

from pylib.core import RandomStream
from pylib.number_match import COLUMNS
from tools.bench.inputs import longest_callback, start_stopwatch
from tools.browser.tab import Tab

TIMING_LIMIT = 1000 / 60 / 2  # milliseconds
_SEEDS = count()  # so that no round finds its rows in a cache
_FRAMES = Path(__file__).parents[1] / "in_page/number_match_frames.py"


def prepare(tab: Tab, scale: int) -> None:
    # Each of the first 40 pairs in reading order matches, so rows collapse as they do in play.
    tab.patch(cells=[index // 2 % 9 + 1 for index in range(81 * scale)])
    tab.until("!state.animating")


def act(tab: Tab, turn: int) -> None:
    state = tab.state()
    live = [index for index, digit in enumerate(state["cells"]) if digit]
    tab.tap_point(state["points"][live[turn % 2]])


def timings(tab: Tab) -> dict[str, float]:
    """The slowest inputs, which `act` leaves out. Hint works in slices, so its longest counts."""
    start_stopwatch(tab)
    tab.open("numbers").tap("[data-ref=got-it]")
    tab.until("state.sound.musicPlaying")
    rows = {}
    for tiles in (40, 450):
        tab.patch(cells=_stuck(tiles))
        rows[f"Numbers: Add rows, from {tiles} cells"] = _press(tab, "add")
        tab.patch(cells=tab.state()["cells"])  # so that no way to win is known
        rows[f"Hint, on the {2 * tiles}"] = _press(tab, "hint")
    return rows


def _stuck(tiles: int) -> list[int]:
    stream, cells = RandomStream(next(_SEEDS)), list[int]()
    for index in range(tiles):
        seen = cells[-1:] + cells[-COLUMNS:][: index >= COLUMNS] + cells[: index == tiles - 1]
        free = [digit for digit in range(1, 10) if digit not in seen and 10 - digit not in seen]
        cells.append(stream.choice(free))
    return cells


def _press(tab: Tab, button: str) -> float:
    def press() -> None:
        tab.page.locator(f"[data-ref={button}][aria-disabled=false]").dispatch_event("click")
        tab.page.wait_for_function("getGameState().verdict !== 'thinking'", polling=200)

    tab.until("!state.animating")
    return longest_callback(tab, press)


def frame_costs(tab: Tab) -> tuple[float, float]:
    """Milliseconds to place 81 moving tiles and their digits: ours, then tile by tile."""
    prepare(tab, 1)
    ours, naive = tab.python(_FRAMES.read_text("utf-8"), "measure()")
    return ours, naive


COMPARISONS = {"a frame of 81 moving tiles, against one call for each": (frame_costs, 0.25)}
