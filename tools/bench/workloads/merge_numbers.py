"""A crowded board, and one real drag a turn. The board cannot grow, so both scales are alike."""

from pylib.merge_numbers import COLUMNS, ROWS
from tools.tab import Tab

_CROWDED = [0] * COLUMNS + [2 ** (cell * 5 % 7) for cell in range(COLUMNS * (ROWS - 1))]


def prepare(tab: Tab, scale: int) -> None:
    if tab.state()["status"] == "paused":
        tab.button("Resume").click()
    tab.patch(cells=_CROWDED, score=20_000 * scale, secondsToNextRow=1000)


def act(tab: Tab, turn: int) -> None:
    state = tab.state()
    if sum(map(bool, state["cells"])) < 24:
        tab.button("Next row").click()
        state = tab.patch(secondsToNextRow=1000)
    cells = state["cells"]
    source = next(cell for cell, value in enumerate(cells) if value and cells.count(value) > 1)
    target = cells.index(cells[source], source + 1)
    tab.drag(state["points"][source], state["points"][target])
