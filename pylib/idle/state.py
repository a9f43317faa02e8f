"""What a game is made of. `play` and `advance` change it in place."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from pylib.idle.amounts import MOST_COUNT, ZERO, brief, whole
from pylib.idle.config.definitions import Amounts, Config, Multiplier


class Source(NamedTuple):
    """Something that drops things. Each has a stream of its own, so none disturbs another."""

    wait: Decimal  # until its next drop, counted in expected drops, so that rates may change
    random_state: int


class Sample(NamedTuple):
    """A point of the plots. Amounts are held as 100 × log10(1 + amount)."""

    seconds: int
    worth: int
    rates: dict[str, int]


@dataclass(repr=False)
class Game:
    """Every mapping is by code name. Those that hold counts leave out the zeros."""

    config: Config
    seed: int
    clock: int  # the time that play has reached, in milliseconds since 1970
    multiplier: Multiplier
    resources: dict[str, Decimal]
    earned: dict[str, Decimal]  # over all resets
    played: Decimal = ZERO  # seconds, with time away
    generators: dict[str, int] = field(default_factory=dict)
    spent: dict[str, dict[str, Decimal]] = field(default_factory=dict)
    paused: set[str] = field(default_factory=set)
    revealed: set[str] = field(default_factory=set)  # resources and generators
    items: dict[str, int] = field(default_factory=dict)  # not counting what is equipped
    artifacts: dict[str, int] = field(default_factory=dict)
    boosts: dict[str, Decimal] = field(default_factory=dict)  # seconds left, by consumable
    active: list[str] = field(default_factory=list)
    equipment: dict[str, list[str]] = field(default_factory=dict)
    # Which slot of its category each worn piece is in, from 0. By character, then by item.
    slots: dict[str, dict[str, int]] = field(default_factory=dict)
    points: dict[str, int] = field(default_factory=dict)
    reset_at: dict[str, int] = field(default_factory=dict)  # by tier, in seconds played
    # Lifetime counts: TALLIES, resets by tier and crafts by material.
    tallies: dict[str, int] = field(default_factory=dict)
    achieved: list[str] = field(default_factory=list)
    sources: dict[str, Source] = field(default_factory=dict)
    history: list[Sample] = field(default_factory=list)
    # By tier: the points of a save from before rewards had limits. They all count.
    early_points: dict[str, int] = field(default_factory=dict)

    def copy(self) -> "Game":
        """A game that goes its own way. Entries of `spent` and `slots` are only ever replaced."""
        fields: dict[str, Any] = {
            name: value.copy() if isinstance(value, (dict, list, set)) else value
            for name, value in vars(self).items()
        }
        fields["equipment"] = {code: [*worn] for code, worn in self.equipment.items()}
        return Game(**fields)


def held(game: Game, code: str) -> Decimal:
    """The stock of a resource, or of an item that nobody wears."""
    return game.resources[code] if code in game.resources else Decimal(game.items.get(code, 0))


def belongings(game: Game) -> dict[str, int]:
    """How many there are of each item, worn or not, and of each artifact."""
    counts = game.items | game.artifacts
    for worn in game.equipment.values():
        for code in worn:
            counts[code] = counts.get(code, 0) + 1
    return counts


def add_count(counts: dict[str, int], code: str, change: int) -> None:
    counts[code] = min(counts.get(code, 0) + change, MOST_COUNT)
    if not counts[code]:
        del counts[code]


def give(game: Game, gifts: Amounts) -> None:
    for code, amount in gifts.items():
        if code in game.resources:
            game.resources[code] += amount
            game.earned[code] += amount
        else:
            counts = game.items if code in game.config.items else game.artifacts
            add_count(counts, code, whole(amount))


def note_purchase(game: Game, code: str, units: int, price: Amounts) -> None:
    add_count(game.generators, code, units)
    spent = game.spent[code] = dict(game.spent.get(code, {}))
    for resource, amount in price.items():
        spent[resource] = brief(spent.get(resource, ZERO) + amount)


def charge(game: Game, price: Amounts) -> None:
    for code, amount in price.items():
        if code in game.resources:
            game.resources[code] -= amount
        else:
            add_count(game.items, code, -whole(amount))
