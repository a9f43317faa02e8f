"""A crowded board. Each turn is one input: a press, a move, or a release that merges.

It is Relaxed, so rows come by moves and no clock can end the game in mid-run. The board cannot
grow, so ten times the size is only ten times the score.
"""

from pylib.merge_numbers import COLUMNS, ROWS
from tools.browser.tab import Tab

_CROWDED = [0] * COLUMNS + [2 ** (cell * 5 % 7) for cell in range(COLUMNS * (ROWS - 1))]
_FEWEST_TILES = 28


def prepare(tab: Tab, scale: int) -> None:
    tab.button("Restart").click()
    tab.page.get_by_role("radio", name="Relaxed").check()
    tab.page.get_by_role("dialog").get_by_role("button", name="Restart").click()
    tab.patch(cells=_CROWDED, score=20_000 * scale)
    # The first gesture sets off the rendering of the music, which happens once and is no input.
    tab.until("state.sound.musicPlaying")


def act(tab: Tab, turn: int) -> None:
    state, mouse = tab.until("state.atRest"), tab.page.mouse
    cells, points, held = state["cells"], state["points"], state["held"]
    if state["target"] is not None:
        mouse.up()
    elif held is not None:
        mouse.move(*points[cells.index(cells[held], held + 1)])
    else:
        if sum(map(bool, cells)) < _FEWEST_TILES or any(cells[:COLUMNS]):
            cells = tab.patch(cells=_CROWDED)["cells"]
        source = next(cell for cell, value in enumerate(cells) if value and cells.count(value) > 1)
        mouse.move(*points[source])
        mouse.down()
