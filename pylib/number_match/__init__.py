"""Numbers: clear the board by pairing digits that are equal or sum to 10.

>>> game, _ = play(new_game(seed=1), OpenDeal("7-K3F9Q"))
>>> adviser = Adviser()
>>> while game.status != "won":
...     for cell in adviser.hint(game).pair:
...         game, event = play(game, Tap(cell))
>>> game.record.cleared
1
"""

from pylib.number_match.actions import (
    Action,
    Command,
    Event,
    NewGame,
    OpenDeal,
    PlayLevel,
    PlayShape,
    Rewind,
    SetDay,
    Tap,
)
from pylib.number_match.board import COLUMNS, legal_moves
from pylib.number_match.engine import RULES
from pylib.number_match.hints import Adviser, Hint
from pylib.number_match.ids import daily_deal, level_deal
from pylib.number_match.record import Best, Record
from pylib.number_match.rules import new_game, play
from pylib.number_match.shapes import SHAPES
from pylib.number_match.state import Game

SAVE_FORMATS = RULES.formats

__all__ = [
    "COLUMNS",
    "RULES",
    "SAVE_FORMATS",
    "SHAPES",
    "Action",
    "Adviser",
    "Best",
    "Command",
    "Event",
    "Game",
    "Hint",
    "NewGame",
    "OpenDeal",
    "PlayLevel",
    "PlayShape",
    "Record",
    "Rewind",
    "SetDay",
    "Tap",
    "daily_deal",
    "legal_moves",
    "level_deal",
    "new_game",
    "play",
]
