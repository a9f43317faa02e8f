"""Part Forge: tap two matching parts to merge them into the next one.

>>> game = new_game(Board(width=360, height=560, tile=62), seed=1)
>>> game, _ = play(game, Tap(game.parts[0].id))
>>> game, event = play(game, Tap(game.parts[1].id))
>>> game.score, PART_TYPES[event.part.level].name
(20, 'Gear')
"""

from pylib.part_forge.engine import RULES
from pylib.part_forge.rules import (
    Action,
    AddPart,
    Deal,
    Event,
    Merged,
    Mismatched,
    Reset,
    Resize,
    Tap,
    WasReset,
    new_game,
    play,
)
from pylib.part_forge.state import PART_TYPES, Board, Game, Part, PartType

SAVE_FORMATS = ()  # only BEST is kept, as a plain number

__all__ = [
    "PART_TYPES",
    "RULES",
    "SAVE_FORMATS",
    "Action",
    "AddPart",
    "Board",
    "Deal",
    "Event",
    "Game",
    "Merged",
    "Mismatched",
    "Part",
    "PartType",
    "Reset",
    "Resize",
    "Tap",
    "WasReset",
    "new_game",
    "play",
]
