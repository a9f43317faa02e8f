"""What the view may ask beyond the public names. None of it changes a game, or is a promise."""

from pylib.number_match.board import (
    MOST_CELLS,
    Pair,
    Path,
    after_collapse,
    path_between,
    tiles_left,
    with_added_rows,
)
from pylib.number_match.deals import day_of, level_of
from pylib.number_match.rounds import Round
from pylib.number_match.titles import title_of

__all__ = [
    "MOST_CELLS",
    "Pair",
    "Path",
    "Round",
    "after_collapse",
    "day_of",
    "level_of",
    "path_between",
    "tiles_left",
    "title_of",
    "with_added_rows",
]
