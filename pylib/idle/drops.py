"""Artifacts and loot. Each source is a Poisson process whose next wait is part of the save."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.core import RandomStream
from pylib.idle import chance
from pylib.idle.amounts import MOST_COUNT, ZERO, exact
from pylib.idle.bonuses import artifact_level, artifacts_for_level, bonuses_of
from pylib.idle.config.definitions import Config, LootTable
from pylib.idle.state import Game, Source, add_count

# When a step expects more than this from one source, its drops are drawn as a batch.
BATCH_SIZE = 256


class Arrival(NamedTuple):
    seconds: Decimal  # from the start of the step
    artifact: str
    copies: int


def add_missing_sources(game: Game) -> None:
    for code in (*_droppers(game.config), *game.config.loot):
        if code not in game.sources:
            stream = RandomStream.from_text(f"{game.seed}:{code}")
            game.sources[code] = Source(_wait(stream), stream.state)


@lru_cache(maxsize=512)
@exact
def artifacts_per_period(config: Config, purchases: int) -> Decimal:
    return Decimal(max(purchases, 1)).log10() / config.settings.artifact_divisor


def is_open(game: Game, table: LootTable) -> bool:
    return table.requires is None or table.requires in game.generators


@exact
def loot_chance(game: Game, table: LootTable) -> Decimal:
    """Expected drops in one of the table's periods."""
    return table.chance * bonuses_of(game).total("drops")


def draw_artifacts(game: Game, seconds: Decimal) -> list[Arrival]:
    """What will drop in the next `seconds`, latest first. Only a purchase could change it."""
    config, arrivals = game.config, []
    for code, artifact in _droppers(config).items():
        if per_period := artifacts_per_period(config, game.generators.get(code, 0)):
            rate = per_period / config.settings.artifact_seconds
            arrivals += [
                Arrival(min(moment / rate, seconds), artifact, copies)
                for moment, copies in _draw_copies(game, code, artifact, rate * seconds)
            ]
    return sorted(arrivals, reverse=True)


def drop_loot(game: Game, boosted_seconds: Decimal) -> None:
    """`boosted_seconds` is the time that has passed, weighted by the drop boost."""
    for table in game.config.loot.values():
        if is_open(game, table):
            _drop_from(game, table, table.chance * boosted_seconds / table.seconds)


@lru_cache(maxsize=4)
def _droppers(config: Config) -> dict[str, str]:
    """The artifact of each generator that has one."""
    return {code: each.artifact for code, each in config.generators.items() if each.artifact}


def _wait(stream: RandomStream) -> Decimal:
    return _rounded(chance.exponential(stream))


def _rounded(wait: float) -> Decimal:
    """Platforms may disagree on the last bit of a logarithm, but not on these digits."""
    return Decimal(f"{wait:.8e}")


def _draw_copies(
    game: Game, code: str, artifact: str, expected: Decimal
) -> list[tuple[Decimal, int]]:
    moment, state = game.sources[code]
    stream, drops = RandomStream(state), []
    if expected - moment > BATCH_SIZE:
        owned = game.artifacts.get(artifact, 0) + 1
        drops = [(moment, 1), *_draw_levels(stream, owned, moment, expected)]
        moment, expected = _wait(stream), ZERO
    while moment <= expected:
        drops.append((moment, 1))
        moment += _wait(stream)
    game.sources[code] = Source(moment - expected, stream.state)
    return drops


def _draw_levels(
    stream: RandomStream, owned: int, moment: Decimal, end: Decimal
) -> list[tuple[Decimal, int]]:
    """A batch: the moment of each doubling, and then the drops left over."""
    drops = []
    while owned < MOST_COUNT:
        needed = artifacts_for_level(artifact_level(owned) + 1) - owned
        wait = _rounded(chance.gamma(stream, needed))
        if moment + wait > end:
            drops.append((end, chance.binomial(stream, needed - 1, float((end - moment) / wait))))
            break
        moment, owned = moment + wait, owned + needed
        drops.append((moment, needed))
    return drops


def _drop_from(game: Game, table: LootTable, expected: Decimal) -> None:
    moment, state = game.sources[table.code]
    stream = RandomStream(state)
    while moment <= expected:
        item = stream.weighted(list(table.weights), list(table.weights.values()))
        add_count(game.items, item, 1)
        if expected - moment > BATCH_SIZE:
            per_weight = min(float(expected - moment), MOST_COUNT) / sum(table.weights.values())
            for item, weight in table.weights.items():
                add_count(game.items, item, chance.poisson(stream, per_weight * weight))
            moment = expected = ZERO
        moment += _wait(stream)
    game.sources[table.code] = Source(moment - expected, stream.state)
