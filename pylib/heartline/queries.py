"""What the view may ask beyond the public names. None of it changes a game, or is a promise."""

from pylib.core.rules import Erased
from pylib.heartline.cast import HAIR_FILTERS
from pylib.heartline.engine import Loading
from pylib.heartline.history import dropped_count, is_nearly_full
from pylib.heartline.rules import typing_seconds
from pylib.heartline.state import LONGEST_QUEUE, POINT, Keepsake
from pylib.heartline.warming import own_steps, shared_steps

__all__ = [
    "HAIR_FILTERS",
    "LONGEST_QUEUE",
    "POINT",
    "Erased",
    "Keepsake",
    "Loading",
    "dropped_count",
    "is_nearly_full",
    "own_steps",
    "shared_steps",
    "typing_seconds",
]
