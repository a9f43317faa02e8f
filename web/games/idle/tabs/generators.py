"""The Generators tab: a card for each generator within reach, the newest first."""

from collections.abc import Callable
from decimal import ROUND_CEILING, Decimal
from itertools import filterfalse
from typing import TYPE_CHECKING, NamedTuple

from pylib.idle import Buy, Game, Quote, SetPaused
from pylib.idle.queries import (
    Latest,
    Look,
    Lot,
    Output,
    Rates,
    artifacts_per_period,
    duration,
    first_output,
    milestone_count,
    milestones_reached,
    needed_to_reveal,
    out_of_reach,
    outputs_of,
    production_shares,
    quote_generators,
    ranked_lots,
    rates_of,
    share,
    would_starve,
)
from web.games.idle.context import Context
from web.games.idle.tabs.sky import Sky
from web.games.idle.widgets import Button, Line, Widgets, draw_bar, draw_look
from web.shell.page.dom import Element
from web.shell.page.far_rows import FarRows

if TYPE_CHECKING:
    from web.games.idle.tabs.generator_info import GeneratorInfo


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


class Card(NamedTuple):
    code: str
    facts: Facts
    offer: Button
    share: str
    payback: str
    is_best: bool
    would_starve: bool


class GeneratorsTab:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        self._rates: Rates | None = None
        # Both with what they were made from: wording is most of the cost of a tick.
        self._offers: dict[str, tuple[Quote, Button]] = {}
        self._facts: dict[str, tuple[object, Facts]] = {}
        self._worths: Latest[dict[str, tuple[str, str]]] = Latest()
        self._order: Latest[list[str]] = Latest()
        self._drawn: dict[Element, Facts] = {}
        self._cards: dict[str, Card] = {}
        self._far = FarRows(context.host.scope, context.host.root["page"], context.redraw)
        self._info: GeneratorInfo | None = None
        self._sky = Sky(context, widgets, panel)
        self._listed: list[str] = []
        self._beyond: set[str] = set()
        for event in ("pointerenter", "focusin"):
            context.host.scope.listen(panel["cards"].node, event, lambda _: self._hold(True))
        for away in (panel["generate"], context.host.root["dock"]):
            context.host.scope.listen(away.node, "click", lambda _: self._hold(False))
        context.controls |= {
            "chart": lambda _: self._chart(),
            "buy": self._buy,
            "pause": lambda code: context.play(SetPaused(code, code not in context.game.paused)),
            "info": self._show_info,
        }

    def draw(self) -> None:
        game = self._context.game
        rates = rates_of(game)
        if rates is not self._rates:
            self._rates, self._beyond = rates, out_of_reach(game)
            self._sky.draw()
        known = self._order.get((game.revealed, self._beyond), self._in_order)
        if not self._context.is_list_held or not game.revealed.issuperset(self._listed):
            self._listed = known
        self._update(self._far.near(self._listed), rates)
        cards = map(self._cards.__getitem__, self._listed)
        self._widgets.fill(self._panel["cards"], "generator-template", self._draw_card, cards)
        waiting = set() if known is self._listed else set(known).difference(self._listed)
        self._draw_teaser(sorted(waiting, key=known.index))
        if self._info:
            self._info.draw()

    def _in_order(self) -> list[str]:
        """The newest first, but what is out of reach last, or a new run would open on that."""
        game, beyond = self._context.game, self._beyond
        known = [code for code in game.config.generators if code in game.revealed]
        last = [code for code in known if code in beyond]
        return [code for code in reversed(known) if code not in beyond] + last

    def _hold(self, held: bool) -> None:
        self._context.is_list_held = held

    def _chart(self) -> None:
        self._hold(False)
        self.draw()

    def _update(self, codes: list[str], rates: Rates) -> None:
        game, best = self._context.game, self._context.advice.best
        quotes, lots = quote_generators(game, codes, game.multiplier), ranked_lots(game)
        starving = would_starve(game, {code: quote.units for code, quote in quotes.items()})
        worths = self._worths.get((rates, lots, codes), lambda: _worths(game, codes))
        outputs = outputs_of(game, codes)
        for code, quote in quotes.items():
            facts, offer = self._facts_of(code, outputs), self._offer(code, quote, rates)
            self._cards[code] = Card(
                code, facts, offer, *worths[code], code == best, code in starving
            )

    def _facts_of(self, code: str, outputs: dict[str, Output]) -> Facts:
        game = self._context.game
        output = outputs.get(code) or first_output(game, code)
        basis = (output, game.generators.get(code), tuple(game.spent.get(code, {}).values()))
        if code not in self._facts or self._facts[code][0] != basis:
            self._facts[code] = basis, self._describe(code, output)
        return self._facts[code][1]

    def _offer(self, code: str, quote: Quote, rates: Rates) -> Button:
        if quote.missing or code not in self._offers or self._offers[code][0] != quote:
            self._offers[code] = quote, self._widgets.offer("buy", "Buy", quote, rates.net)
        return self._offers[code][1]

    def _describe(self, code: str, output: Output) -> Facts:
        game, words, lines = self._context.game, self._context.words, self._widgets.amount_lines
        settings, generator = game.config.settings, game.config.generators[code]
        owned = game.generators.get(code, 0)
        reached = milestones_reached(settings, owned)
        last, coming = (milestone_count(settings, number) for number in (reached, reached + 1))
        return Facts(
            owned,
            makes=lines(output.yields, "{}/s {}"),
            burns=lines({generator.fuel: output.burn}, "{}/s {}") if generator.fuel else (),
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

    def _draw_card(self, card: Element, row: Card) -> None:
        code, facts = row.code, row.facts
        self._widgets.button(card["offer"], row.offer)
        card.set_class("best", row.is_best)
        card["share"].set_text(row.share)
        card["payback"].set_text(row.payback)
        if facts.burns:
            card["pace"].set_text(facts.warning or self._outlook(row))
            card["pace"].set_class("warning", bool(facts.warning))
            card["pace"].set_class("caution", row.would_starve)
        drawn, self._drawn[card] = self._drawn.get(card), facts
        if drawn is None:
            self._far.watch(card, code)
            self._introduce(card, code)
        if drawn is not facts:
            card.set_class("paused", facts.paused)
            self._draw_facts(card, facts)
            if facts.burns:
                self._draw_pause(card, code, facts)

    def _outlook(self, row: Card) -> str:
        config = self._context.config
        if row.would_starve:
            fuel = config.name(config.generators[row.code].fuel or row.code)
            return f"This would run down your {fuel}."
        return "Running at full speed." if row.facts.owned else "There is fuel enough for it."

    def _introduce(self, card: Element, code: str) -> None:
        config = self._context.config
        card.set_attribute("data-generator", code)
        card.set_attribute("data-code", code)
        card["info"].set_attribute("aria-label", f"More Info: {config.name(code)}")
        # There from the start, or the first purchase would slide it under the finger.
        card["pause"].set_visible(config.generators[code].fuel is not None)
        _draw_heading(card, config.looks[code])

    def _draw_pause(self, card: Element, code: str, facts: Facts) -> None:
        verb = "Resume" if facts.paused else "Pause"
        card["pause"].set_flag("disabled", not facts.owned)
        card["pause"].set_attribute("aria-label", f"{verb} {self._context.config.name(code)}")
        card["pause"].set_attribute("title", verb)
        card["pause-icon"].set_attribute("href", f"#idle-menu-{verb.lower()}")

    def _draw_facts(self, card: Element, facts: Facts) -> None:
        card["owned"].set_text(f"{facts.owned:,} owned")
        card["milestone"].set_text(facts.milestone)
        card["makes-label"].set_text("Makes" if facts.owned else "Each")
        draw_bar(card["bar"], facts.milestone_progress)
        for part in ("makes", "burns", "spent", "drops"):
            lines = getattr(facts, part)
            card[f"{part}-row"].set_visible(bool(lines))
            if lines:
                self._widgets.lines(card[part], lines)

    def _draw_teaser(self, waiting: list[str]) -> None:
        """One row of a fixed height: what was just discovered, or else what comes next."""
        game, teaser = self._context.game, self._panel["teaser"]
        hidden = next(filterfalse(game.revealed.__contains__, game.config.generators), None)
        teaser.set_attribute("aria-disabled", not waiting)
        if waiting:
            title, text = f"Discovered: {game.config.name(waiting[0])}", "Tap to show it."
        elif hidden:
            exactly = needed_to_reveal(game, hidden).items()
            needed = {code: amount.to_integral_value(ROUND_CEILING) for code, amount in exactly}
            known = needed.keys() <= game.revealed
            wanted = self._context.words.amounts(needed) if known else "a resource you have not met"
            title, text = "Something is out there", f"To chart it, earn {wanted}."
        else:
            title, text = "The whole sky is charted", "There is no end to how far it can grow."
        draw_look(teaser, game.config.looks[waiting[0] if waiting else hidden or self._listed[0]])
        teaser["title"].set_text(title)
        teaser["text"].set_text(text)

    def _buy(self, code: str) -> None:
        context = self._context
        if context.play(Buy(code)):
            owned = context.game.generators[code]
            context.host.notices.announce(f"{context.config.name(code)}: {owned:,} owned")

    def _show_info(self, code: str) -> None:
        from web.games.idle.tabs.generator_info import GeneratorInfo  # not needed to start

        def draw_properties(dialog: Element, code: str) -> None:
            game = self._context.game
            facts = self._facts_of(code, outputs_of(game, [code]))
            _draw_heading(dialog, game.config.looks[code])
            self._draw_facts(dialog, facts)
            dialog["warning"].set_text(facts.warning)
            worth = _worths(game, [code])[code]
            for part, text in zip(("share", "payback"), worth, strict=True):
                dialog[part].set_text(text)

        self._info = self._info or GeneratorInfo(self._context, self._widgets, draw_properties)
        self._info.show(code)


def _draw_heading(card: Element, look: Look) -> None:
    draw_look(card, look)
    card["name"].set_text(look.name)
    card["description"].set_text(look.description)


def _worths(game: Game, codes: list[str]) -> dict[str, tuple[str, str]]:
    shares, lots = production_shares(game, codes), ranked_lots(game)
    return {code: _worth(shares.get(code, 0), lots.get(code)) for code in codes}


def _worth(part: float, lot: Lot | None) -> tuple[str, str]:
    """A share of production, and the payback time of the next purchase."""
    percent = "<1%" if 0 < part < 0.01 else f"{part:.0%}"
    return percent, duration(lot.payback) if lot else "never"


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    return GeneratorsTab(context, widgets, panel).draw
