"""The Prestige tab: what each tier would take, and what it would give for good."""

from collections.abc import Callable

from pylib.idle import Prestige, Prospect, prospect
from pylib.idle.queries import Reward, Tier, next_minimum, reward_effect, reward_seats, share
from web.games.idle.context import Context
from web.games.idle.widgets import Button, Line, Tile, Widgets
from web.games.idle.wording import listed
from web.shell.page.dom import Element
from web.shell.page.wording import counted

_FLASH_SECONDS = 1.2


class PrestigeTab:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        context.controls["prestige"] = self._ask

    def draw(self) -> None:
        tiers = enumerate(self._context.config.tiers.values(), 1)
        self._widgets.tiles(self._panel["cards"], [self._tile(*tier) for tier in tiers])

    def _tile(self, number: int, tier: Tier) -> Tile:
        game, words = self._context.game, self._context.words
        look, outlook = game.config.looks[tier.code], prospect(game, tier.code)
        next_point = f"{counted(outlook.points + 1, 'point')} at"
        lines = [
            Line("value", None, "Value to reset", words.amount(outlook.value)),
            Line("minimum", None, "Cost: a value of at least", words.amount(outlook.minimum)),
            Line("next", None, next_point, words.amount(outlook.next_point)),
            Line("rewards", None, "Permanent rewards", tone="total"),
        ]
        for reward in tier.rewards:
            change = self._change(tier, reward, outlook)
            lines += [
                Line(reward.code, None, game.config.name(reward.code), change),
                Line((reward.code, "rule"), None, self._rule(reward), tone="part"),
            ]
        gain = f"+{counted(outlook.points, 'point')}"
        status = gain if outlook.ready else f"need {words.amount(outlook.missing)} more value"
        filled = round(share(outlook.value, outlook.minimum), 2)
        return Tile(
            tier.code,
            look,
            badge=counted(game.points.get(tier.code, 0), "point"),
            caption=f"Prestige Tier {number}",
            effect=f"Resets {listed(tier.resets)}",
            note=look.description,
            lines=tuple(lines),
            button=Button("prestige", look.name, outlook.ready, status, filled=filled),
        )

    def _rule(self, reward: Reward) -> str:
        if reward.effect:
            return f"{self._context.words.effect(reward.effect)} for each point"
        return f"One more active character for every {reward.points_per_seat} points"

    def _change(self, tier: Tier, reward: Reward, outlook: Prospect) -> str:
        points = self._context.game.points.get(tier.code, 0)
        steps = (points, points + outlook.points) if outlook.ready else (points,)
        return " → ".join(self._strength(reward, step) for step in steps)

    def _strength(self, reward: Reward, points: int) -> str:
        effect = reward_effect(reward, points)
        return self._context.words.bonus(effect) if effect else f"+{reward_seats(reward, points)}"

    def _ask(self, code: str) -> None:
        context, words = self._context, self._context.words
        config, outlook = context.config, prospect(context.game, code)
        tier, name = config.tiers[code], config.name(code)
        lost = [
            f"• all {part}, worth {words.amount(value)}" for part, value in outlook.lost.items()
        ]
        gained = [
            f"• {words.subject(reward.effect) if reward.effect else 'Active characters'} "
            f"{self._change(tier, reward, outlook)}"
            for reward in tier.rewards
        ]
        cost = words.amount(next_minimum(context.game, code))
        text = [
            "You lose:",
            *lost,
            f"\nYou gain {counted(outlook.points, 'point')}:",
            *gained,
            f"\nThe next {name} will need a value of {cost}. Your game is saved first.",
        ]
        context.host.confirm(
            f"{name} now?",
            "\n".join(text),
            name,
            lambda: context.save_before("prestige", lambda: self._reset(code)),
        )

    def _reset(self, code: str) -> None:
        context = self._context
        if context.play(Prestige(code)):
            points = counted(context.game.points[code], "point")
            context.host.notices.announce(f"{context.config.name(code)} done. You hold {points}.")
            flash = context.host.root["flash"]
            flash.set_style("--hue", context.config.looks[code].colour)
            flash.set_class("shown", True)
            context.host.scope.after(_FLASH_SECONDS, lambda: flash.set_class("shown", False))
            context.controls["tab"]("generators")
            context.host.root["page"].node.scrollTop = 0
            context.host.root["generate"].node.focus()


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    return PrestigeTab(context, widgets, panel).draw
