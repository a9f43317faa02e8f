"""Time & Space: an idle game whose whole content is JSON.

>>> game = new_game(CONFIG, seed=1)
>>> for _ in range(10):
...     _ = play(game, Generate())
>>> _ = play(game, Buy("Generator1"))
>>> advance(game, 60).resources["Resource1"] == 60 * flows_of(game).net["Resource1"]
True
"""

from pylib.core import load_content
from pylib.idle.actions import (
    Action,
    Buy,
    BuyAll,
    Craft,
    Equip,
    EquipBest,
    EquipInSlot,
    Generate,
    Prestige,
    SetActive,
    SetMultiplier,
    SetPaused,
    Unequip,
    Use,
)
from pylib.idle.config import FILES, read_config
from pylib.idle.config.definitions import Config
from pylib.idle.engine import CatchUp, IdleRules, SetClock
from pylib.idle.flows import Flows, flows_of
from pylib.idle.prestige import Prospect, prospect
from pylib.idle.prices import Quote, quote_generator
from pylib.idle.recipes import quote_craft
from pylib.idle.rules import Report, advance, catch_up, new_game, play
from pylib.idle.saves import save_format
from pylib.idle.state import Game

CONFIG = read_config({name: load_content("pylib.idle", name) for name in FILES})
RULES = IdleRules(CONFIG)
SAVE_FORMATS = RULES.formats

__all__ = [
    "CONFIG",
    "RULES",
    "SAVE_FORMATS",
    "Action",
    "Buy",
    "BuyAll",
    "CatchUp",
    "Config",
    "Craft",
    "Equip",
    "EquipBest",
    "EquipInSlot",
    "Flows",
    "Game",
    "Generate",
    "Prestige",
    "Prospect",
    "Quote",
    "Report",
    "SetActive",
    "SetClock",
    "SetMultiplier",
    "SetPaused",
    "Unequip",
    "Use",
    "advance",
    "catch_up",
    "flows_of",
    "new_game",
    "play",
    "prospect",
    "quote_craft",
    "quote_generator",
    "read_config",
    "save_format",
]
