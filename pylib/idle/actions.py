"""What a player can do. Buying, crafting and using take the game's purchase multiplier."""

from typing import NamedTuple, TypeAlias

from pylib.idle.config.definitions import Multiplier


class Generate(NamedTuple):
    """One click."""


class SetMultiplier(NamedTuple):
    multiplier: Multiplier


class Buy(NamedTuple):
    generator: str


class SetPaused(NamedTuple):
    generator: str
    paused: bool


class Craft(NamedTuple):
    item: str


class Use(NamedTuple):
    item: str


class SetActive(NamedTuple):
    character: str
    active: bool


class Equip(NamedTuple):
    character: str
    item: str
    replacing: str | None = None


class Unequip(NamedTuple):
    character: str
    item: str


class Prestige(NamedTuple):
    tier: str


Action: TypeAlias = (
    Generate
    | SetMultiplier
    | Buy
    | SetPaused
    | Craft
    | Use
    | SetActive
    | Equip
    | Unequip
    | Prestige
)
