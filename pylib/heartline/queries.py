"""What the view may ask beyond the public names. None of it changes a game, or is a promise."""

from pylib.heartline.cast import HAIR_FILTERS
from pylib.heartline.history import dropped_count
from pylib.heartline.state import LONGEST_QUEUE, POINT, Keepsake

__all__ = ["HAIR_FILTERS", "LONGEST_QUEUE", "POINT", "Keepsake", "dropped_count"]
