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
from pylib.number_match.goals import Goals, goals_of
from pylib.number_match.ids import HIGHEST_LEVEL, day_of, puzzle_of
from pylib.number_match.positions import PAIR_POINTS, Position
from pylib.number_match.rounds import Round, Win
from pylib.number_match.shelf import begun_round, is_visiting, next_puzzle
from pylib.number_match.titles import MONTHS, title_of

__all__ = [
    "HIGHEST_LEVEL",
    "MONTHS",
    "MOST_CELLS",
    "PAIR_POINTS",
    "Goals",
    "Pair",
    "Path",
    "Position",
    "Round",
    "Win",
    "after_collapse",
    "begun_round",
    "day_of",
    "goals_of",
    "is_visiting",
    "next_puzzle",
    "path_between",
    "puzzle_of",
    "tiles_left",
    "title_of",
    "with_added_rows",
]
