"""The next thing worth waiting for, and how long that is at the present rates."""

from decimal import Decimal
from math import isqrt
from typing import Literal, NamedTuple

from pylib.idle.amounts import TOP, ZERO, exact, share, whole
from pylib.idle.config.definitions import RESETTABLE, Tier
from pylib.idle.flows import rates_of
from pylib.idle.outputs import value_of
from pylib.idle.prestige import minimum_now, part_value
from pylib.idle.prices import generator_price, quote_price, seconds_until
from pylib.idle.state import Game

_HORIZON = 10 * 365 * 86_400
_CLOSE_ENOUGH = 1.01


class Goal(NamedTuple):
    kind: Literal["tier", "generator"]
    code: str
    seconds: Decimal | None  # 0 if it can be had now, and None if waiting will not do it
    progress: float


@exact
def next_goal(game: Game) -> Goal | None:
    """A tier that is ready or, failing that, the nearest tier or new generator."""
    values = {part: part_value(game, part) for part in RESETTABLE}
    worth = {
        code: sum(map(values.__getitem__, tier.resets), ZERO)
        for code, tier in game.config.tiers.items()
    }
    tiers = game.config.tiers.items()
    if ready := [code for code, tier in tiers if TOP > minimum_now(game, tier) <= worth[code]]:
        # A higher tier takes more away, so a newcomer meets them in order.
        return Goal("tier", next((c for c in ready if c not in game.points), ready[-1]), ZERO, 1.0)
    goal = _new_generator(game)
    income = value_of(game.config, rates_of(game).net)
    for code, tier in game.config.tiers.items():
        limit = _HORIZON if goal is None or goal.seconds is None else whole(goal.seconds)
        seconds = _wait(game, tier, worth[code], income, min(limit, _HORIZON))
        if seconds is not None and game.generators:
            waited = max(game.played - game.reset_at.get(code, 0), ZERO)
            goal = Goal("tier", code, seconds, share(waited, waited + seconds))
    return goal


def out_of_reach(game: Game) -> set[str]:
    """Generators, none owned, that need more of a resource that nothing makes, as after a reset."""
    made, config = rates_of(game).gross, game.config
    dry = {code for code in config.resources if code != config.primary and not made[code]}
    return {
        code
        for code, generator in config.generators.items()
        if code not in game.generators
        and any(game.resources[name] < generator.cost[name] for name in dry & generator.cost.keys())
    }


@exact
def seconds_to_tier(game: Game, code: str, value: Decimal) -> Decimal | None:
    """The value grows while the least value eases. None if they do not meet in ten years."""
    income = value_of(game.config, rates_of(game).net)
    return _wait(game, game.config.tiers[code], value, income, _HORIZON)


def _wait(game: Game, tier: Tier, value: Decimal, income: Decimal, limit: int) -> Decimal | None:
    growth = max(income, ZERO) if "resources" in tier.resets else ZERO

    def is_ready(later: int) -> bool:
        return TOP > minimum_now(game, tier, later) <= value + growth * later

    if not is_ready(limit):
        return None
    low, high = 0, limit
    while high > low * _CLOSE_ENOUGH + 1:
        middle = max(isqrt(low * high), low + 1)
        low, high = (low, middle) if is_ready(middle) else (middle, high)
    return Decimal(high)


def _new_generator(game: Game) -> Goal | None:
    """The first that is not owned, after the newest that is."""
    codes = list(game.config.generators)
    newest = next((at for at in reversed(range(len(codes))) if codes[at] in game.generators), -1)
    if newest + 1 == len(codes):
        return None
    code = codes[newest + 1]
    quote = quote_price(game, 1, generator_price(game, code, 1))
    progress = min(share(game.resources[resource], cost) for resource, cost in quote.price.items())
    return Goal("generator", code, seconds_until(quote, rates_of(game).net), progress)
