"""Merge the Numbers: drag a tile onto an equal one before the rows reach the top.

>>> game = new_game(seed=1, pace="relaxed")
>>> game, events = play(game, legal_drops(game)[0])
>>> game.score == sum(event.points for event in events if isinstance(event, Merged))
True
"""

from pylib.merge_numbers.engine import (
    RULES,
    Continue,
    OpenChallenge,
    Pause,
    PlayDaily,
    PlayOwn,
    Restart,
    Retry,
    Undo,
)
from pylib.merge_numbers.merging import Merged
from pylib.merge_numbers.rules import (
    Action,
    Drop,
    Ended,
    Event,
    NextRow,
    Refused,
    RowPushed,
    Wait,
    legal_drops,
    new_game,
    play,
)
from pylib.merge_numbers.session import Session
from pylib.merge_numbers.state import COLUMNS, ROWS, Game, Mode, Tile

SAVE_FORMATS = RULES.formats

__all__ = [
    "COLUMNS",
    "ROWS",
    "RULES",
    "SAVE_FORMATS",
    "Action",
    "Continue",
    "Drop",
    "Ended",
    "Event",
    "Game",
    "Merged",
    "Mode",
    "NextRow",
    "OpenChallenge",
    "Pause",
    "PlayDaily",
    "PlayOwn",
    "Refused",
    "Restart",
    "Retry",
    "RowPushed",
    "Session",
    "Tile",
    "Undo",
    "Wait",
    "legal_drops",
    "new_game",
    "play",
]
