"""The Prestige tab: what each tier would take, and what it would give for good."""

from collections.abc import Callable, Iterable

from pylib.idle import Prestige, Prospect, prospect
from pylib.idle.queries import (
    Reward,
    Tier,
    duration,
    head_start,
    next_minimum,
    reward_effect,
    reward_seats,
    seconds_to_tier,
    share,
)
from web.games.idle.context import Context
from web.games.idle.tabs.finale import show_finale
from web.games.idle.widgets import Button, Line, Tile, Widgets, draw_look
from web.games.idle.wording import listed
from web.shell.page.dom import Element
from web.shell.page.wording import counted

_FLASH_SECONDS = 1.2
_MOST_NAMED = 4
_PARTS = {"items": "items (worn gear too)"}


class PrestigeTab:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        self._dialog = context.host.root["prestige-dialog"]
        self._asked = ""
        context.controls |= {"prestige": self._ask, "reset": lambda _: self._agree()}

    def draw(self) -> None:
        tiers = enumerate(self._context.config.tiers.values(), 1)
        self._widgets.tiles(self._panel["cards"], [self._tile(*tier) for tier in tiers])
        if self._asked and self._dialog.node.open:
            self._draw_trade()

    def _tile(self, number: int, tier: Tier) -> Tile:
        game = self._context.game
        look, outlook = game.config.looks[tier.code], prospect(game, tier.code)
        lines = [*self._terms(outlook), Line("rewards", None, "Permanent rewards", tone="total")]
        for reward in tier.rewards:
            change = self._change(tier, reward, outlook)
            lines += [
                Line(reward.code, None, game.config.name(reward.code), change),
                Line((reward.code, "rule"), None, self._rule(tier, reward), tone="part"),
            ]
        filled = round(share(outlook.value, outlook.minimum), 2)
        return Tile(
            tier.code,
            look,
            badge=f"{counted(held, 'point')} held" if (held := game.points.get(tier.code)) else "",
            caption=f"Prestige Tier {number}",
            effect=f"Resets {listed([_PARTS.get(part, part) for part in tier.resets])}",
            note=look.description,
            lines=tuple(lines),
            button=Button(
                "prestige", look.name, outlook.ready, self._status(tier, outlook), (), filled
            ),
        )

    def _terms(self, outlook: Prospect) -> list[Line]:
        amount = self._context.words.amount
        if outlook.ready:
            gain = "One more point at", amount(outlook.next_point)
        else:
            gain = "Points at that value", f"{outlook.minimum.adjusted():,}"
        return [
            Line("value", None, "Your value now", amount(outlook.value)),
            Line("minimum", None, "Value needed", amount(outlook.minimum)),
            Line("next", None, *gain),
        ]

    def _status(self, tier: Tier, outlook: Prospect) -> str:
        if outlook.ready:
            return f"+{counted(outlook.points, 'point')}"
        if seconds := seconds_to_tier(self._context.game, tier.code, outlook.value):
            return f"in {duration(seconds)} at this rate"
        return f"need {self._context.words.amount(outlook.missing)} more value"

    def _rule(self, tier: Tier, reward: Reward) -> str:
        words, points = self._context.words, self._context.game.points.get(tier.code, 0)
        early_points = self._context.game.early_points.get(tier.code, 0) if reward.effect else 0
        limit = f", up to {max(reward.most_points, early_points):,} points" * reward.is_limited
        if reward.effect:
            return f"{words.effect(reward.effect)} for each point{limit}"
        if reward.points_per_seat:
            return f"One more active character for every {reward.points_per_seat} points{limit}"
        for step in reward.head_starts:
            if step.points > points:
                gifts = dict(step.gifts)
                named = words.amounts(gifts) if len(gifts) <= _MOST_NAMED else self._summary(gifts)
                return f"From {counted(step.points, 'point')}, runs begin with {named}"
        return "Runs begin with all that it has to give"

    def _change(self, tier: Tier, reward: Reward, outlook: Prospect) -> str:
        points = self._context.game.points.get(tier.code, 0)
        steps = (points, points + outlook.points) if outlook.ready else (points,)
        return " → ".join(dict.fromkeys(self._strength(tier, reward, step) for step in steps))

    def _strength(self, tier: Tier, reward: Reward, points: int) -> str:
        early_points = self._context.game.early_points.get(tier.code, 0)
        if effect := reward_effect(reward, points, early_points):
            return self._context.words.bonus(effect)
        if steps := reward.head_starts:
            reached = sum(step.points <= points for step in steps)
            return f"level {reached}" if reached else "none"
        return f"+{reward_seats(reward, points)}"

    def _ask(self, code: str) -> None:
        self._asked = code
        self._draw_trade()
        self._dialog.node.showModal()

    def _draw_trade(self) -> None:
        """On every tick, as the value goes on growing while the player thinks."""
        game, words, dialog = self._context.game, self._context.words, self._dialog
        tier, outlook = game.config.tiers[self._asked], prospect(game, self._asked)
        look = game.config.looks[tier.code]
        lost = [
            Line(part, None, f"All {_PARTS.get(part, part)}", f"worth {words.amount(value)}")
            for part, value in outlook.lost.items()
        ]
        gained = [
            Line(reward.code, None, self._subject(reward), self._change(tier, reward, outlook))
            for reward in tier.rewards
        ]
        points = game.points | {tier.code: game.points.get(tier.code, 0) + outlook.points}
        gifts = self._summary(head_start(game, tier, points))
        cost = words.amount(next_minimum(game, tier.code))
        draw_look(dialog, look)
        self._widgets.lines(dialog["lost"], lost)
        self._widgets.lines(dialog["gained"], gained)
        dialog["title"].set_text(f"{look.name} now?")
        dialog["gain"].set_text(f"You gain {counted(outlook.points, 'point')}")
        dialog["start"].set_text(gifts and f"You begin with {gifts}.")
        dialog["next"].set_text(f"The next {look.name} will cost {cost}. Your game is saved first.")
        dialog["yes"].set_text(look.name)
        dialog["yes"].set_attribute("aria-disabled", not outlook.ready)

    def _summary(self, gifts: dict[str, int]) -> str:
        config = self._context.config
        kinds: dict[str, Iterable[str]] = {
            "generator": config.generators,
            "item": config.items,
            "artifact": config.artifacts,
        }
        counts = {kind: sum(gifts.get(code, 0) for code in codes) for kind, codes in kinds.items()}
        return listed([counted(count, kind) for kind, count in counts.items() if count])

    def _subject(self, reward: Reward) -> str:
        if reward.effect:
            return self._context.words.subject(reward.effect)
        return self._context.config.name(reward.code) if reward.head_starts else "Active characters"

    def _agree(self) -> None:
        self._dialog.node.close()
        self._context.save_before("prestige", lambda: self._reset(self._asked))

    def _reset(self, code: str) -> None:
        context, before = self._context, self._context.game
        if not context.play(Prestige(code)):
            return
        context.clear_news()
        points = counted(context.game.points[code], "point")
        context.host.notices.announce(f"{context.config.name(code)} done. You hold {points}.")
        context.controls["tab"]("generators")
        context.host.root["page"].node.scrollTop = 0
        context.host.root["generate"].node.focus()
        if (tier := context.config.tiers[code]).finale and code not in before.points:
            show_finale(context, self._widgets, tier, before)
        else:
            self._flash(context.config.looks[code].colour)

    def _flash(self, colour: str) -> None:
        flash = self._context.host.root["flash"]
        flash.set_style("--hue", colour)
        flash.set_class("shown", True)
        self._context.host.scope.after(_FLASH_SECONDS, lambda: flash.set_class("shown", False))


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    return PrestigeTab(context, widgets, panel).draw
