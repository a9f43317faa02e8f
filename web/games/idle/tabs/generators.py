"""The Generators tab: the sun to tap, and a card for each generator within reach."""

from collections.abc import Callable
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from pylib.idle import Buy, Flows, Generate, Quote, SetPaused
from pylib.idle.queries import (
    Output,
    artifacts_per_period,
    click_yield,
    first_output,
    milestone_count,
    milestones_reached,
    needed_to_reveal,
    quote_generators,
    share,
    shared_flows,
)
from web.games.idle.context import Context
from web.games.idle.widgets import Button, Line, Widgets, draw_bar, draw_look
from web.shell.page.dom import Element
from web.shell.page.far_rows import FarRows

if TYPE_CHECKING:
    from web.games.idle.tabs.generator_info import GeneratorInfo

_SPARKS = 6


class Facts(NamedTuple):
    """All of a card that a mere tick leaves alone."""

    owned: int
    makes: tuple[Line, ...]
    burns: tuple[Line, ...]
    spent: tuple[Line, ...]
    drops: tuple[Line, ...]
    milestone: str
    milestone_progress: float
    paused: bool
    warning: str


class GeneratorsTab:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        self._flows: Flows | None = None
        # Both with what they were made from: wording is most of the cost of a tick.
        self._offers: dict[str, tuple[Quote, Button]] = {}
        self._facts: dict[str, tuple[object, Facts]] = {}
        self._drawn: dict[Element, Facts] = {}
        self._cards: dict[str, tuple[str, Facts, Button]] = {}
        self._far = FarRows(context.host.scope, context.host.root["page"], context.redraw)
        self._info: GeneratorInfo | None = None
        self._clicks = 0
        context.controls |= {
            "generate": lambda _: self._generate(),
            "buy": self._buy,
            "pause": lambda code: context.play(SetPaused(code, code not in context.game.paused)),
            "info": self._show_info,
        }

    def draw(self) -> None:
        game, widgets = self._context.game, self._widgets
        codes = [code for code in game.config.generators if code in game.revealed]
        flows = shared_flows(game)
        if flows is not self._flows:
            self._flows = flows
            self._draw_sky([code for code in codes if code in game.generators])
        near = [code for code in codes if code not in self._far]
        for code, quote in quote_generators(game, near, game.multiplier).items():
            self._cards[code] = code, self._facts_of(code, flows), self._offer(code, quote, flows)
        cards = [self._cards[code] for code in codes]
        widgets.fill(self._panel["cards"], "generator-template", self._draw_card, cards)
        self._draw_uncharted()
        if self._info:
            self._info.draw()

    def _facts_of(self, code: str, flows: Flows) -> Facts:
        game = self._context.game
        output = flows.outputs.get(code) or first_output(game, code)
        basis = (output, game.generators.get(code), tuple(game.spent.get(code, {}).values()))
        if code not in self._facts or self._facts[code][0] != basis:
            self._facts[code] = basis, self._describe(code, output)
        return self._facts[code][1]

    def _offer(self, code: str, quote: Quote, flows: Flows) -> Button:
        if quote.missing or code not in self._offers or self._offers[code][0] != quote:
            self._offers[code] = quote, self._widgets.offer("buy", "Buy", quote, flows.net)
        return self._offers[code][1]

    def _describe(self, code: str, output: Output) -> Facts:
        game, words, lines = self._context.game, self._context.words, self._widgets.amount_lines
        settings, generator = game.config.settings, game.config.generators[code]
        owned = game.generators.get(code, 0)
        reached = milestones_reached(settings, owned)
        last, coming = (milestone_count(settings, number) for number in (reached, reached + 1))
        wording = "{}/s {}" if owned else "{}/s {}, each"
        return Facts(
            owned,
            makes=lines(output.yields, wording),
            burns=lines({generator.fuel: output.burn}, wording) if generator.fuel else (),
            spent=tuple(self._spent(code, resource) for resource in generator.cost),
            drops=self._drops(generator.artifact, owned) if generator.artifact else (),
            milestone=f"{words.factor(settings.milestone_bonus)} at {coming:,}",
            milestone_progress=(owned - last) / (coming - last),
            paused=code in game.paused,
            warning=self._warning(code, output.pace),
        )

    def _spent(self, code: str, resource: str) -> Line:
        game = self._context.game
        look, paid = game.config.looks[resource], game.spent.get(code, {}).get(resource, 0)
        return Line(resource, look, look.name, self._context.words.amount(paid))

    def _drops(self, artifact: str, owned: int) -> tuple[Line, ...]:
        config, words = self._context.config, self._context.words
        rate = artifacts_per_period(config, owned)
        often = words.how_often(rate, config.settings.artifact_seconds) if rate else "from 2 owned"
        return (Line(artifact, config.looks[artifact], config.name(artifact), often),)

    def _warning(self, code: str, pace: Decimal) -> str:
        game = self._context.game
        fuel = game.config.generators[code].fuel
        if code in game.paused:
            return "Paused: it makes and burns nothing."
        if fuel and pace < 1:
            percent = int(100 * share(pace, Decimal(1)))
            return f"Running at {percent}%: out of {game.config.name(fuel)}."
        return ""

    def _draw_card(self, card: Element, row: tuple[str, Facts, Button]) -> None:
        code, facts, offer = row
        self._widgets.button(card["offer"], offer)
        if self._drawn.get(card) is facts:
            return
        if card not in self._drawn:
            self._far.watch(card, code)
        self._drawn[card] = facts
        look = self._context.config.looks[code]
        card.set_attribute("data-generator", code)
        card.set_attribute("data-code", code)
        card["info"].set_attribute("aria-label", f"More Info: {look.name}")
        # There from the start, or the first purchase would slide it under the finger.
        card["pause"].set_visible(bool(facts.burns))
        card["pause"].set_flag("disabled", not facts.owned)
        card["pause"].set_text("Resume" if facts.paused else "Pause")
        self._draw_facts(card, code, facts)

    def _draw_facts(self, card: Element, code: str, facts: Facts) -> None:
        look = self._context.config.looks[code]
        draw_look(card, look)
        card["name"].set_text(look.name)
        card["description"].set_text(look.description)
        card["owned"].set_text(f"{facts.owned:,} owned")
        card["milestone"].set_text(facts.milestone)
        draw_bar(card["bar"], facts.milestone_progress)
        for part in ("makes", "burns", "spent", "drops"):
            lines = getattr(facts, part)
            card[f"{part}-row"].set_visible(bool(lines))
            if lines:
                self._widgets.lines(card[part], lines)
        card["warning"].set_text(facts.warning)

    def _draw_sky(self, owned: list[str]) -> None:
        game, words = self._context.game, self._context.words
        gain = f"+{words.amount(click_yield(game))} {game.config.name(game.config.primary)}"
        self._panel["click-yield"].set_text(gain)
        self._widgets.fill(self._panel["sky"], "planet-template", self._draw_planet, zip(owned))

    def _draw_planet(self, planet: Element, row: tuple[str]) -> None:
        draw_look(planet, self._context.config.looks[row[0]])

    def _draw_uncharted(self) -> None:
        game = self._context.game
        hidden = next((code for code in game.config.generators if code not in game.revealed), None)
        self._panel["uncharted"].set_visible(hidden is not None)
        if hidden:
            needed = needed_to_reveal(game, hidden)
            known = needed.keys() <= game.revealed
            wanted = self._context.words.amounts(needed) if known else "a resource you have not met"
            self._panel["uncharted-text"].set_text(f"To chart it, earn {wanted}.")
            self._panel["uncharted-icon"].set_attribute(
                "href", f"#idle-{game.config.looks[hidden].icon}"
            )

    def _generate(self) -> None:
        context = self._context
        context.play(Generate())
        self._clicks += 1
        # Switching between two names for one animation restarts it.
        lap, index = divmod(self._clicks, _SPARKS)
        spark = self._panel[f"spark-{index}"]
        spark.set_text(f"+{context.words.amount(click_yield(context.game))}")
        spark.set_attribute("data-lap", str(lap % 2))

    def _buy(self, code: str) -> None:
        context = self._context
        if context.play(Buy(code)):
            owned = context.game.generators[code]
            context.host.notices.announce(f"{context.config.name(code)}: {owned:,} owned")

    def _show_info(self, code: str) -> None:
        from web.games.idle.tabs.generator_info import GeneratorInfo  # not needed to start

        def draw_properties(dialog: Element, code: str) -> None:
            self._draw_facts(dialog, code, self._facts_of(code, shared_flows(self._context.game)))

        self._info = self._info or GeneratorInfo(self._context, self._widgets, draw_properties)
        self._info.show(code)


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    return GeneratorsTab(context, widgets, panel).draw
