"""The objects that a config describes. docs/idle-config.md explains each field."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from pylib.idle.amounts import MOST_COUNT

Amounts: TypeAlias = Mapping[str, Decimal]  # by code name
Multiplier: TypeAlias = int | Literal["MAX"]

EFFECT_KINDS = ("production", "click", "cost", "upkeep", "drops")
ITEM_TYPES = ("equipable", "consumable", "ingredient", "quest")
RESETTABLE = ("resources", "generators", "items", "artifacts")
TALLIES = ("clicks", "purchases", "crafts", "itemsUsed")


class Look(NamedTuple):
    """How players know an object."""

    name: str
    description: str
    icon: str
    colour: str


class Effect(NamedTuple):
    """`bonus` multiplies production, clicks and drops, and divides costs and upkeep."""

    kind: str
    target: str | None
    bonus: Decimal

    def scaled(self, strength: Decimal | int) -> "Effect":
        return Effect(self.kind, self.target, 1 + (self.bonus - 1) * strength)


class Resource(NamedTuple):
    code: str
    position: int  # the ResourceIndex, from 1
    value: Decimal
    energy: bool


class Generator(NamedTuple):
    code: str
    cost: Amounts
    cost_ratio: Decimal
    yields: Amounts
    fuel: str | None
    burn: Decimal
    artifact: str | None


class Item(NamedTuple):
    code: str
    type: str
    category: str
    group: str
    value: Decimal
    recipe: Amounts
    effects: tuple[Effect, ...] = ()
    seconds: Decimal = Decimal(0)  # how long a consumable lasts or, with no effect, skips
    material: str | None = None
    below: str | None = None  # the piece of the material below, which crafting makes if it must


class Artifact(NamedTuple):
    code: str
    value: Decimal
    effect: Effect  # at level 1


class LootTable(NamedTuple):
    code: str
    requires: str | None  # a generator
    chance: Decimal
    seconds: Decimal
    weights: Mapping[str, float]


class Character(NamedTuple):
    code: str
    effects: tuple[Effect, ...]
    slots: Mapping[str, int]  # by item category
    earned_by: str | None  # an achievement


class HeadStart(NamedTuple):
    """What a run begins with, once so many points are held."""

    points: int
    gifts: tuple[tuple[str, int], ...]  # generators, items and artifacts


class Reward(NamedTuple):
    """An effect that compounds with each point, a seat for every so many, or head starts."""

    code: str
    effect: Effect | None
    points_per_seat: int
    head_starts: tuple[HeadStart, ...]  # the fewest points first
    most_points: int  # any more add nothing

    @property
    def is_limited(self) -> bool:
        return self.most_points < MOST_COUNT


class Easing(NamedTuple):
    """How long after a tier's reset only half of its points raise its least value."""

    seconds: int
    seconds_per_point: int


class Tier(NamedTuple):
    code: str
    resets: tuple[str, ...]
    minimum: Decimal
    minimum_growth: Decimal  # for each point held
    rewards: tuple[Reward, ...]
    easing: Easing | None
    finale: str  # what the first reset says, if it is an ending


class Achievement(NamedTuple):
    code: str
    measure: str
    target: str | None
    goal: Decimal
    rewards: Amounts


class Settings(NamedTuple):
    multipliers: tuple[Multiplier, ...]
    suffixes: tuple[str, ...]
    click_share: Decimal
    click_minimum: Decimal
    reveal_share: Decimal
    milestones: tuple[int, ...]
    milestone_step: int
    milestone_bonus: Decimal
    artifact_divisor: Decimal
    artifact_seconds: Decimal
    active_characters: int
    saving_seconds: Decimal  # Buy all saves up for a new generator that is this close
    gear_weights: Amounts  # by kind of effect: its worth to Equip best, where production is 1
    tick_seconds: int
    away_seconds: int
    latest_save_seconds: int
    scheduled_save_seconds: int
    scheduled_saves: int
    safety_saves: int
    manual_saves: int


class Config:
    """A whole game's content, by code name and in the order of its files."""

    settings: Settings
    looks: dict[str, Look]
    resources: dict[str, Resource]
    primary: str
    generators: dict[str, Generator]
    # Generators by what they burn. Whatever makes a fuel comes before whatever burns it.
    by_fuel: dict[str | None, list[Generator]]
    items: dict[str, Item]
    artifacts: dict[str, Artifact]
    loot: dict[str, LootTable]
    characters: dict[str, Character]
    tiers: dict[str, Tier]
    achievements: dict[str, Achievement]

    def name(self, code: str) -> str:
        return self.looks[code].name
