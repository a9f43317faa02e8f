"""The Stats tab: totals, rates and two plots over the whole game."""

from collections.abc import Callable
from decimal import Decimal

from pylib.idle.queries import STEPS_PER_DIGIT, duration, rates_of, sample_now
from web.games.idle.context import Context
from web.games.idle.widgets import Line, Widgets, draw_look
from web.shell.page.dom import Element

_TALLIES = {
    "clicks": "Clicks",
    "purchases": "Generators bought",
    "crafts": "Items crafted",
    "itemsUsed": "Items used",
}
_SIDE = 1000  # of a plot's viewBox


class StatsTab:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel

    def draw(self) -> None:
        game, words, panel = self._context.game, self._context.words, self._panel
        flows = rates_of(game)
        known = [code for code in game.resources if code in game.revealed]
        rows = [
            (
                code,
                words.amount(game.resources[code]),
                words.amount(game.earned[code]),
                words.signed(flows.net[code]),
            )
            for code in known
        ]
        self._widgets.fill(panel["rows"], "stat-row-template", self._draw_row, rows)
        self._widgets.lines(panel["tallies"], self._tallies())
        samples = [*game.history, sample_now(game)]
        times = [sample.seconds for sample in samples]
        worth = {game.config.primary: [sample.worth for sample in samples]}
        self._plot(panel["worth"], times, worth)
        rates = {code: [sample.rates[code] for sample in samples] for code in known}
        self._plot(panel["rates"], times, rates)

    def _tallies(self) -> list[Line]:
        game = self._context.game
        names = _TALLIES | {code: f"{game.config.name(code)} resets" for code in game.config.tiers}
        counts = [
            Line(key, None, name, f"{game.tallies.get(key, 0):,}") for key, name in names.items()
        ]
        return [Line("played", None, "Time since you began", duration(game.played)), *counts]

    def _draw_row(self, element: Element, row: tuple[str, str, str, str]) -> None:
        look = self._context.config.looks[row[0]]
        draw_look(element, look)
        for part, text in zip(
            ("name", "total", "earned", "rate"), (look.name, *row[1:]), strict=True
        ):
            element[part].set_text(text)

    def _plot(self, plot: Element, times: list[int], series: dict[str, list[int]]) -> None:
        """The scale is logarithmic, and its top is an even power of ten."""
        half = max(map(max, series.values())) // (2 * STEPS_PER_DIGIT) + 1
        top, end = 2 * half * STEPS_PER_DIGIT, max(*times, 1)
        across = [time * _SIDE // end for time in times]
        curves = []
        for code, levels in series.items():
            heights = [_SIDE - level * _SIDE // top for level in levels]
            curves.append((code, " ".join(map("{},{}".format, across, heights)), heights[-1]))
        self._widgets.fill(plot["curves"], "curve-template", self._draw_curve, curves)
        for part, digits in (("top", 2 * half), ("middle", half)):
            plot[part].set_text(self._context.words.amount(Decimal(f"1e{digits}")))
        plot["start"].set_text(f"{duration(end)} ago")

    def _draw_curve(self, curve: Element, row: tuple[str, str, int]) -> None:
        code, points, last = row
        draw_look(curve, self._context.config.looks[code])
        curve["line"].set_attribute("points", points)
        curve.set_style("--end", f"{100 * last / _SIDE}%")


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    return StatsTab(context, widgets, panel).draw
