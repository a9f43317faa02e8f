"""Passes time. Rates are constant between events, so it jumps from one event to the next.

The events are a stock running out, a boost ending, an artifact gaining a level and a goal
being reached. One long step therefore gives the same as many short ones.
"""

from decimal import Decimal

from pylib.idle.achievements import grant_achievements, open_achievements
from pylib.idle.amounts import ZERO
from pylib.idle.bonuses import artifact_level, bonuses_of
from pylib.idle.drops import Arrival, draw_artifacts, drop_loot
from pylib.idle.flows import Rates, rates_of
from pylib.idle.state import Game, add_count


def pass_time(game: Game, seconds: Decimal, *, with_loot: bool) -> None:
    arrivals = draw_artifacts(game, seconds)
    now = boosted_seconds = ZERO
    while now < seconds or arrivals:
        grant_achievements(game)
        rates, drop_boost = rates_of(game), bonuses_of(game).total("drops")
        stock_outs, goals = _stock_outs(game, rates), _goals(game, rates)
        span = min([seconds - now, *stock_outs.values(), *goals.values(), *game.boosts.values()])
        end = seconds if span == seconds - now else now + span
        if (level_up := _collect_artifacts(game, arrivals, end)) is not None:
            span, end = min(span, level_up - now), level_up
        _produce(game, rates, span)
        _land_exactly(game, stock_outs, goals, span)
        now, boosted_seconds = end, boosted_seconds + span * drop_boost
    grant_achievements(game)
    if with_loot:  # loot changes no rate until it is equipped or used, so it can all come last
        drop_loot(game, boosted_seconds)


def _stock_outs(game: Game, rates: Rates) -> dict[str, Decimal]:
    """Seconds until each falling stock is empty."""
    return {code: game.resources[code] / -net for code, net in rates.net.items() if net < 0}


def _goals(game: Game, rates: Rates) -> dict[tuple[str, Decimal], Decimal]:
    """Seconds until each goal to earn an amount of a resource is reached."""
    return {
        (resource, goal): (goal - game.earned[resource]) / rates.gross[resource]
        for _, _, resource, goal, _ in open_achievements(game)
        if resource and rates.gross.get(resource)
    }


def _collect_artifacts(game: Game, arrivals: list[Arrival], end: Decimal) -> Decimal | None:
    """Take the drops that come by `end`, but stop at one that gains a level, and say when."""
    while arrivals and arrivals[-1].seconds <= end:
        moment, code, copies = arrivals.pop()
        level = artifact_level(game.artifacts.get(code, 0))
        add_count(game.artifacts, code, copies)
        if artifact_level(game.artifacts.get(code, 0)) > level:
            return moment
    return None


def _produce(game: Game, rates: Rates, span: Decimal) -> None:
    for code, net in rates.net.items():
        game.resources[code] = max(ZERO, game.resources[code] + net * span)
        game.earned[code] += rates.gross[code] * span
    game.boosts = {code: left - span for code, left in game.boosts.items() if left > span}


def _land_exactly(
    game: Game,
    stock_outs: dict[str, Decimal],
    goals: dict[tuple[str, Decimal], Decimal],
    span: Decimal,
) -> None:
    """Rounding could leave an event a hair short of happening, again and again."""
    for code, seconds in stock_outs.items():
        if seconds <= span:
            game.resources[code] = ZERO
    for (code, goal), seconds in goals.items():
        if seconds <= span:
            game.earned[code] = max(game.earned[code], goal)
