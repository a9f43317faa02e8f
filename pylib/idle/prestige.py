"""Trading what was built for points that last."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.idle.amounts import TEN, TOP, ZERO, exact, power
from pylib.idle.config.definitions import RESETTABLE, Amounts, Config, Tier
from pylib.idle.state import Game, add_count

_growth = lru_cache(maxsize=16)(power)


class Prospect(NamedTuple):
    """What a reset of one tier would do now. Values are in the primary resource."""

    lost: Amounts  # by what is reset: "resources", "generators", "items", "artifacts"
    value: Decimal
    minimum: Decimal
    missing: Decimal
    ready: bool
    points: int
    next_point: Decimal  # the value that would give one point more


@exact
def value_of(config: Config, amounts: Amounts) -> Decimal:
    return sum([amount * config.resources[code].value for code, amount in amounts.items()], ZERO)


@exact
def part_value(game: Game, part: str) -> Decimal:
    config = game.config
    if part == "resources":
        return value_of(config, game.resources)
    if part == "generators":
        values = [value_of(config, spent) for spent in game.spent.values()]
    elif part == "items":
        values = [config.items[code].value * count for code, count in game.items.items()]
        values += [config.items[code].value for worn in game.equipment.values() for code in worn]
    else:
        values = [config.artifacts[code].value * count for code, count in game.artifacts.items()]
    return sum(values, ZERO)


@exact
def prospect(game: Game, code: str) -> Prospect:
    tier = game.config.tiers[code]
    lost = {part: part_value(game, part) for part in tier.resets}
    value = sum(lost.values(), ZERO)
    minimum = _minimum(tier, game.points.get(code, 0))
    points = value.adjusted() if value >= 1 else 0  # floor(log10(value)), exactly
    ready = TOP > minimum <= value
    missing = max(minimum - value, ZERO)
    return Prospect(lost, value, minimum, missing, ready, points, power(TEN, points + 1))


@exact
def is_any_ready(game: Game) -> bool:
    """As `prospect` of each tier would say, for a third of the work."""
    values = {part: part_value(game, part) for part in RESETTABLE}
    return any(
        TOP > _minimum(tier, game.points.get(code, 0)) <= sum(map(values.__getitem__, tier.resets))
        for code, tier in game.config.tiers.items()
    )


@exact
def next_minimum(game: Game, code: str) -> Decimal:
    """What the tier would cost after one more reset, made now."""
    return _minimum(game.config.tiers[code], game.points.get(code, 0) + prospect(game, code).points)


def reset(game: Game, code: str) -> bool:
    outlook = prospect(game, code)
    if not outlook.ready:
        return False
    add_count(game.points, code, outlook.points)
    add_count(game.tallies, code, 1)
    if "resources" in outlook.lost:
        game.resources = dict.fromkeys(game.resources, ZERO)
    if "generators" in outlook.lost:
        game.generators, game.spent, game.paused = {}, {}, set()
    if "items" in outlook.lost:
        game.items, game.equipment = {}, {}
    if "artifacts" in outlook.lost:
        game.artifacts = {}
    return True


def _minimum(tier: Tier, points: int) -> Decimal:
    return tier.minimum * _growth(tier.minimum_growth, points)
