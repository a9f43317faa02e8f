"""The way in: start a game, play an action, pass time."""

from collections.abc import Callable
from decimal import Decimal
from itertools import filterfalse
from typing import NamedTuple

from pylib.core.rules import check_action
from pylib.idle import actions, buy_all, crew, equip_best, prestige, spending
from pylib.idle.achievements import grant_achievements, reveal
from pylib.idle.amounts import ZERO, exact, to_decimal
from pylib.idle.config.definitions import Amounts, Config
from pylib.idle.drops import add_missing_sources
from pylib.idle.history import record_history
from pylib.idle.state import Game, belongings
from pylib.idle.timeline import pass_time

# Each is called with the game and then the action's fields.
_RULES: dict[type, Callable[..., bool]] = {
    actions.Generate: spending.generate,
    actions.SetMultiplier: spending.set_multiplier,
    actions.Buy: spending.buy,
    actions.BuyAll: buy_all.buy_all,
    actions.SetPaused: spending.set_paused,
    actions.Craft: spending.craft,
    actions.Use: spending.use,
    actions.SetActive: crew.set_active,
    actions.Equip: crew.equip,
    actions.EquipInSlot: crew.equip_in_slot,
    actions.EquipBest: equip_best.equip_best,
    actions.Unequip: crew.unequip,
    actions.Prestige: prestige.reset,
}


class Report(NamedTuple):
    """What an action or a stretch of time brought."""

    seconds: Decimal
    resources: Amounts  # the change in each stock that changed, which may be negative
    found: dict[str, int]  # items and artifacts that are new to the player, so not gear taken off
    achieved: list[str]
    revealed: list[str]  # generators


@exact
def combined(first: Report, second: Report) -> Report:
    """One report of both stretches."""
    resources, found = dict(first.resources), dict(first.found)
    for code, change in second.resources.items():
        resources[code] = resources.get(code, ZERO) + change
    for code, count in second.found.items():
        found[code] = found.get(code, 0) + count
    return Report(
        first.seconds + second.seconds,
        {code: change for code, change in resources.items() if change},
        found,
        first.achieved + second.achieved,
        first.revealed + second.revealed,
    )


def blank_game(config: Config, seed: int, clock: int) -> Game:
    nothing = dict.fromkeys(config.resources, ZERO)
    return Game(config, seed, clock, config.settings.multipliers[0], nothing, dict(nothing))


@exact
def new_game(config: Config, seed: int, clock: int = 0) -> Game:
    """`clock` is the time in milliseconds, and matters only to `catch_up`."""
    game = blank_game(config, seed % 2**32, clock)
    for code in config.characters:
        crew.set_active(game, code, True)
    add_missing_sources(game)
    reveal(game)
    record_history(game)
    return game


@exact
def play(game: Game, action: actions.Action) -> Report | None:
    """Change the game in place. None means that the rules refused, and nothing changed."""
    check_action(action, actions.Action)
    report = _watch(game)
    if not _RULES[type(action)](game, *action):
        return None
    grant_achievements(game)
    return report()


@exact
def advance(game: Game, seconds: Decimal | float) -> Report:
    """Pass any length of time, live or away. A negative length passes none."""
    span, report = max(to_decimal(seconds) or ZERO, ZERO), _watch(game)
    pass_time(game, span, with_loot=True)
    game.played += span
    record_history(game)
    return report()._replace(seconds=span)


@exact
def catch_up(game: Game, clock: int) -> Report:
    """Advance to a time in milliseconds. After a clock is set back, play goes on from there."""
    seconds, game.clock = Decimal(clock - game.clock) / 1000, clock
    return advance(game, seconds)


def _watch(game: Game) -> Callable[[], Report]:
    """Note how things stand. The function returned reveals what is new, and reports."""
    resources, counts = dict(game.resources), belongings(game)
    achieved = len(game.achieved)
    hidden = list(filterfalse(game.revealed.__contains__, game.config.generators))

    def report() -> Report:
        reveal(game)
        changes = {code: amount - resources[code] for code, amount in game.resources.items()}
        now = belongings(game)
        gains = {} if now == counts else {code: now[code] - counts.get(code, 0) for code in now}
        return Report(
            ZERO,
            resources={code: change for code, change in changes.items() if change},
            found={code: gain for code, gain in gains.items() if gain > 0},
            achieved=game.achieved[achieved:],
            revealed=[code for code in hidden if code in game.revealed],
        )

    return report
