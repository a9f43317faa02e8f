"""What a player can do. Buying, crafting and using take the game's purchase multiplier."""

from typing import NamedTuple, TypeAlias

from pylib.idle.config.definitions import Multiplier


class Generate(NamedTuple):
    """One click."""


class SetMultiplier(NamedTuple):
    multiplier: Multiplier


class Buy(NamedTuple):
    generator: str


class BuyAll(NamedTuple):
    """One lot of each generator or, at MAX, as many as can be had. The best payback goes first."""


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


class EquipInSlot(NamedTuple):
    """Slots count from 0 within the item's category. What was there goes to the inventory."""

    character: str
    item: str
    slot: int


class EquipBest(NamedTuple):
    """Dress the active characters in the best of all the gear, whoever wears it now."""


class Unequip(NamedTuple):
    character: str
    item: str


class Prestige(NamedTuple):
    tier: str


Action: TypeAlias = (
    Generate
    | SetMultiplier
    | Buy
    | BuyAll
    | SetPaused
    | Craft
    | Use
    | SetActive
    | Equip
    | EquipInSlot
    | EquipBest
    | Unequip
    | Prestige
)
