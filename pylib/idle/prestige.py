"""Trading what was built for points that last."""

from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.idle.amounts import TEN, TOP, ZERO, exact, power, whole
from pylib.idle.config.definitions import Amounts, Config, Tier
from pylib.idle.head_starts import give_head_start
from pylib.idle.latest import Latest, LatestOfEach
from pylib.idle.outputs import value_of
from pylib.idle.state import Game, add_count

_growth = lru_cache(maxsize=128)(power)
_total_spent: Latest[Decimal] = Latest()
_each_spent: LatestOfEach[Amounts, Decimal] = LatestOfEach()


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
def part_value(game: Game, part: str) -> Decimal:
    config = game.config
    if part == "resources":
        return value_of(config, game.resources)
    if part == "generators":
        basis = (config, [*game.spent], game.spent)  # the order of a sum shows in its last digit
        return _total_spent.get(basis, lambda: _value_of_all(config, game.spent))
    if part == "items":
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
    minimum = minimum_now(game, tier)
    points = value.adjusted() if value >= 1 else 0  # floor(log10(value)), exactly
    ready = TOP > minimum <= value
    missing = max(minimum - value, ZERO)
    return Prospect(lost, value, minimum, missing, ready, points, power(TEN, points + 1))


@exact
def next_minimum(game: Game, code: str) -> Decimal:
    """What the tier would cost just after one more reset, made now."""
    return _minimum(game.config.tiers[code], game.points.get(code, 0) + prospect(game, code).points)


def reset(game: Game, code: str) -> bool:
    outlook = prospect(game, code)
    if not outlook.ready:
        return False
    add_count(game.points, code, outlook.points)
    add_count(game.tallies, code, 1)
    game.reset_at[code] = whole(game.played)
    if "resources" in outlook.lost:
        game.resources = dict.fromkeys(game.resources, ZERO)
    if "generators" in outlook.lost:
        game.generators, game.spent, game.paused = {}, {}, set()
    if "items" in outlook.lost:
        game.items, game.equipment, game.slots = {}, {}, {}
    if "artifacts" in outlook.lost:
        game.artifacts = {}
    give_head_start(game, game.config.tiers[code])
    return True


def minimum_now(game: Game, tier: Tier, later: int = 0) -> Decimal:
    """The longer since a tier's last reset, the fewer of its points count against the player.

    Points would otherwise raise the least value faster than their rewards can follow.
    """
    points = game.points.get(tier.code, 0)
    if easing := tier.easing:
        waited = max(whole(game.played) - game.reset_at.get(tier.code, 0), 0) + later
        points -= points * waited // (easing.seconds + easing.seconds_per_point * points + waited)
    return _minimum(tier, points)


def _value_of_all(config: Config, spent: Mapping[str, Amounts]) -> Decimal:
    values = _each_spent.get(config, spent, lambda _, paid: value_of(config, paid))
    return sum(values.values(), ZERO)


def _minimum(tier: Tier, points: int) -> Decimal:
    return tier.minimum * _growth(tier.minimum_growth, points)
