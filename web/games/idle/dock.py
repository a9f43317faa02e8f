"""What ends every tab: the next goal, running boosts and Buy all."""

from pylib.idle import BuyAll
from pylib.idle.queries import Advice, Goal, duration, has_free_seat, next_goal
from web.games.idle.context import Context
from web.games.idle.widgets import Line, Widgets, draw_bar
from web.games.idle.wording import multiplier_label
from web.shell.page.wording import counted


class Dock:
    def __init__(self, context: Context, widgets: Widgets) -> None:
        self._context, self._widgets, self._root = context, widgets, context.host.root
        self._goal: Goal | None = None
        context.controls |= {"buy-all": lambda _: self._buy_all(), "goal": lambda _: self._go()}

    def draw(self) -> None:
        game, root = self._context.game, self._root
        self._goal = goal = next_goal(game)
        is_ready = goal is not None and goal.seconds == 0
        root["idle"].set_class("can-prestige", bool(goal and is_ready and goal.kind == "tier"))
        root["idle"].set_class("has-seat", has_free_seat(game))
        root["goal"].set_class("reached", is_ready)
        self._draw_goal(goal)
        looks = game.config.looks
        boosts = [
            Line(code, looks[code], looks[code].name, duration(left))
            for code, left in game.boosts.items()
        ]
        self._widgets.lines(root["boosts"], boosts)
        advice = self._context.advice
        root["buy-all"].set_attribute("aria-disabled", not advice.ready)
        root["buy-all-status"].set_text(self._status(advice))

    def _draw_goal(self, goal: Goal | None) -> None:
        game, root = self._context.game, self._root
        look = game.config.looks[goal.code if goal else game.config.primary]
        is_known = goal is None or goal.kind == "tier" or goal.code in game.revealed
        if goal is None:
            title, text = "Keep growing", ""
        else:
            title, text = f"Next: {look.name if is_known else 'a new world'}", self._wait(goal)
        root["goal"].set_class("uncharted", not is_known)
        root["goal"].set_style("--hue", look.colour)
        root["goal-icon"].set_attribute("href", f"#idle-{look.icon}")
        root["goal-title"].set_text(title)
        root["goal-text"].set_text(text)
        draw_bar(root["goal-bar"], goal.progress if goal else None)

    def _wait(self, goal: Goal) -> str:
        if goal.seconds is None:
            return "needs more income" if self._context.game.generators else "tap the sun"
        return f"in {duration(goal.seconds)}" if goal.seconds else "ready now"

    def _status(self, advice: Advice) -> str:
        if advice.saving and not advice.ready:
            return "saving up"
        multiplier = multiplier_label(self._context.game.multiplier)
        return "MAX" if multiplier == "MAX" else f"{multiplier} of each"

    def _buy_all(self) -> None:
        context = self._context
        context.clear_news()  # first, as the turn itself may bring a new report
        before = sum(context.game.generators.values())
        if context.play(BuyAll()):
            bought = sum(context.game.generators.values()) - before
            context.host.notices.announce(f"Bought {counted(bought, 'generator')}")

    def _go(self) -> None:
        goal = self._goal
        tab = "prestige" if goal and goal.kind == "tier" else "generators"
        self._context.clear_news()
        self._context.controls["tab"](tab)
        self._root["page"].node.scrollTop = 0
        for button in self._root[f"{tab}-panel"].all(f'[data-code="{goal and goal.code}"] .offer'):
            button.node.scrollIntoView(block="nearest")
