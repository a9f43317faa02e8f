"""The objects that a config describes. docs/idle-config.md explains each field."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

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
    effect: Effect | None = None
    seconds: Decimal = Decimal(0)  # how long a consumable lasts or, with no effect, skips
    material: str | None = None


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


class Reward(NamedTuple):
    """Either an effect that compounds with each point, or a seat for every so many points."""

    code: str
    effect: Effect | None
    points_per_seat: int


class Tier(NamedTuple):
    code: str
    resets: tuple[str, ...]
    minimum: Decimal
    minimum_growth: Decimal  # for each point held
    rewards: tuple[Reward, ...]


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
