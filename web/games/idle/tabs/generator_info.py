"""More Info: a generator's properties, and every modifier behind each of its figures."""

from collections.abc import Callable, Iterator

from pylib.idle.queries import Breakdown, Factor, Modifier, artifact_level, breakdowns
from web.games.idle.context import Context
from web.games.idle.widgets import Line, Widgets
from web.shell.page.dom import Element

_DIGITS = 5  # enough for a calculator to arrive at the total
_HEADINGS = {"production": "{} made", "upkeep": "{} burned", "cost": "{} for the next one"}
_PLAIN_ORIGINS = {
    "owned": "Quantity purchased",
    "milestones": "Quantity milestones",
    "growth": "Price growth",
    "crew": "Active characters and gear, added up",
}


class GeneratorInfo:
    def __init__(
        self, context: Context, widgets: Widgets, draw_facts: Callable[[Element, str], None]
    ) -> None:
        self._context, self._widgets, self._draw_facts = context, widgets, draw_facts
        self._dialog = context.host.root["info-dialog"]
        self._code = ""

    def show(self, code: str) -> None:
        self._code = code
        self._fill()
        self._dialog.node.showModal()
        self._dialog["body"].node.scrollTop = 0

    def draw(self) -> None:
        if self._dialog.node.open:
            self._fill()

    def _fill(self) -> None:
        config, code = self._context.config, self._code
        self._draw_facts(self._dialog, code)
        sections = [
            (
                (code, part.kind, part.resource),
                _HEADINGS[part.kind].format(config.name(part.resource)),
                tuple(self._lines(part)),
            )
            for part in breakdowns(self._context.game, code)
        ]
        self._widgets.fill(self._dialog["parts"], "breakdown-template", self._draw_part, sections)

    def _draw_part(self, element: Element, row: tuple[object, str, tuple[Line, ...]]) -> None:
        element["heading"].set_text(row[1])
        self._widgets.lines(element["lines"], row[2])

    def _lines(self, part: Breakdown) -> Iterator[Line]:
        words, looks = self._context.words, self._context.config.looks
        unit = "" if part.kind == "cost" else "/s"
        yield Line("base", None, "Base, for one", words.amount(part.base, _DIGITS) + unit, "factor")
        for factor in part.factors:
            figure = words.factor(factor.value, divides=factor.divides, digits=_DIGITS)
            if factor.origin in {*_PLAIN_ORIGINS, "pace"}:
                yield Line(factor.origin, None, self._plain_name(factor), figure, "factor")
                yield from (self._summand(*member) for member in enumerate(factor.sources))
            else:
                source = factor.sources[0]
                yield Line(source.source, None, self._source_name(source), figure, "factor")
        total = words.amount(part.total) + unit
        yield Line("total", looks[part.resource], "Total", total, "total")

    def _plain_name(self, factor: Factor) -> str:
        game = self._context.game
        if factor.origin != "pace":
            return _PLAIN_ORIGINS[factor.origin]
        fuel = game.config.name(game.config.generators[self._code].fuel or self._code)
        return "Paused" if self._code in game.paused else f"Out of {fuel}"

    def _summand(self, number: int, member: Modifier) -> Line:
        added = self._context.words.amount(member.effect.bonus - 1, _DIGITS)
        look = self._context.config.looks[member.source]
        return Line((number, member.source), look, self._source_name(member), f"+{added}", "part")

    def _source_name(self, modifier: Modifier) -> str:
        game = self._context.game
        detail = modifier.origin
        if modifier.wearer:
            detail = f"on {game.config.name(modifier.wearer)}"
        elif modifier.origin == "artifact":
            detail = f"artifact, level {artifact_level(game.artifacts[modifier.source])}"
        return f"{game.config.name(modifier.source)} ({detail})"
