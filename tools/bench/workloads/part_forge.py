"""50 parts, or 500, in twelve piles. Each turn taps one, and every second tap merges."""

from tools.browser.tab import Tab

_PILES = [(60 + 110 * column, 60 + 110 * row) for row in range(4) for column in range(3)]
_CORNER = "(({ x, y }) => [x, y])(document.querySelector('.board').getBoundingClientRect())"


def prepare(tab: Tab, scale: int) -> None:
    places = enumerate(_PILES[number % len(_PILES)] for number in range(50 * scale))
    tab.patch(parts=[{"id": number, "level": 7, "x": x, "y": y} for number, (x, y) in places])


def act(tab: Tab, turn: int) -> None:
    left, top = tab.evaluate(_CORNER)
    x, y = _PILES[turn % len(_PILES)]
    tab.tap_point((left + x, top + y))
