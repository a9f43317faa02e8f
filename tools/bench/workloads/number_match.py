"""81 cells, or 810. Each turn taps a tile on the canvas, and every second tap clears a pair."""

from pathlib import Path

from tools.browser.tab import Tab

_FRAMES = Path(__file__).parents[1] / "in_page/number_match_frames.py"


def prepare(tab: Tab, scale: int) -> None:
    # Each of the first 40 pairs in reading order matches, so rows collapse as they do in play.
    tab.patch(cells=[index // 2 % 9 + 1 for index in range(81 * scale)])
    tab.until("!state.animating")


def act(tab: Tab, turn: int) -> None:
    state = tab.state()
    live = [index for index, digit in enumerate(state["cells"]) if digit]
    tab.tap_point(state["points"][live[turn % 2]])


def frame_costs(tab: Tab) -> tuple[float, float]:
    """Milliseconds to place 81 moving tiles and their digits: ours, then tile by tile."""
    prepare(tab, 1)
    ours, naive = tab.python(_FRAMES.read_text("utf-8"), "measure()")
    return ours, naive


COMPARISONS = {"a frame of 81 moving tiles, against one call for each": (frame_costs, 0.25)}
