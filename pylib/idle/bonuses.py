"""Every bonus in force, and how they combine.

Active characters and their gear add up, as 1 + Σ(bonus − 1). All other sources multiply.
"""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.idle.amounts import ONE, ZERO, exact, power
from pylib.idle.config.definitions import Config, Effect, Reward
from pylib.idle.latest import Latest
from pylib.idle.state import Game

Counts = tuple[tuple[str, int], ...]
Scope = tuple[str, str | None]  # an effect's kind and target


class Modifier(NamedTuple):
    origin: str  # character, gear, artifact, prestige or boost
    source: str  # a code name
    effect: Effect
    wearer: str | None = None


class Bonuses:
    """A `target` of None stands for effects that name no target."""

    def __init__(self, crew: list[Modifier], others: list[Modifier]) -> None:
        self.crew, self.others = crew, others
        self._sums: dict[Scope, Decimal] = {}
        self._products: dict[Scope, Decimal] = {}
        self._totals: dict[tuple[str, tuple[str | None, ...]], Decimal] = {}
        for _, _, (kind, target, bonus), _ in crew:
            self._sums[kind, target] = self._sums.get((kind, target), ZERO) + bonus - 1
        for _, _, (kind, target, bonus), _ in others:
            self._products[kind, target] = self._products.get((kind, target), ONE) * bonus

    def total(self, kind: str, targets: tuple[str | None, ...] = (None,)) -> Decimal:
        total = self._totals.get((kind, targets))
        if total is None:
            crew = total = ONE
            for target in targets:
                crew += self._sums.get((kind, target), ZERO)
                total *= self._products.get((kind, target), ONE)
            total = self._totals[kind, targets] = total * crew
        return total


_latest_bonuses: Latest[Bonuses] = Latest()


def bonuses_of(game: Game) -> Bonuses:
    """The same object for as long as nothing behind it changes."""
    held = (game.config, game.artifacts, game.points, game.early_points, [*game.boosts])
    basis = (*held, game.active, [*game.equipment], *game.equipment.values())
    return _latest_bonuses.get(basis, lambda: _look_up(game))


def _look_up(game: Game) -> Bonuses:
    """An artifact that brings no new level changes nothing."""
    return _bonuses(
        game.config,
        tuple([(code, tuple(game.equipment.get(code, ()))) for code in game.active]),
        tuple([(code, artifact_level(count)) for code, count in sorted(game.artifacts.items())]),
        tuple(
            [(tier, n, game.early_points.get(tier, 0)) for tier, n in sorted(game.points.items())]
        ),
        tuple(sorted(game.boosts)),
    )


def production_targets(config: Config, generator: str, resource: str) -> tuple[str | None, ...]:
    """Bonuses to "all production" pass energy by, or upkeep would soon mean nothing."""
    return (
        (generator, resource) if config.resources[resource].energy else (generator, resource, None)
    )


def artifact_level(count: int) -> int:
    """1 for one, 2 for two, 3 for four, and so on."""
    return count.bit_length()


def artifacts_for_level(level: int) -> int:
    """The fewest that reach a level of 1 or more."""
    return 1 << (level - 1)


@lru_cache(maxsize=256)
@exact
def artifact_effect(config: Config, code: str, level: int) -> Effect:
    return config.artifacts[code].effect.scaled(level)


@lru_cache(maxsize=256)
def reward_effect(reward: Reward, points: int, early_points: int = 0) -> Effect | None:
    effect, counted = reward.effect, min(points, max(reward.most_points, early_points))
    return effect and effect._replace(bonus=power(effect.bonus, counted))


@lru_cache(maxsize=8)
@exact
def _bonuses(
    config: Config,
    crew: tuple[tuple[str, tuple[str, ...]], ...],
    levels: Counts,
    points: tuple[tuple[str, int, int], ...],
    boosts: tuple[str, ...],
) -> Bonuses:
    others = [
        Modifier("artifact", code, artifact_effect(config, code, level)) for code, level in levels
    ]
    others += [
        Modifier("prestige", reward.code, effect)
        for tier, count, early in points
        for reward in config.tiers[tier].rewards
        if (effect := reward_effect(reward, count, early))
    ]
    others += _of_items(config, "boost", boosts)
    members = [modifier for member in crew for modifier in _of_character(config, *member)]
    return Bonuses(members, others)


@lru_cache(maxsize=32)
def _of_character(config: Config, code: str, gear: tuple[str, ...]) -> tuple[Modifier, ...]:
    own = (Modifier("character", code, effect) for effect in config.characters[code].effects)
    return (*own, *_of_items(config, "gear", gear, code))


def _of_items(
    config: Config, origin: str, codes: tuple[str, ...], wearer: str | None = None
) -> Iterator[Modifier]:
    for code in codes:
        for effect in config.items[code].effects:
            yield Modifier(origin, code, effect, wearer)
