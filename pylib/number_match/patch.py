"""Applies a debug patch, keeping the game valid whatever the patch holds."""

from collections.abc import Mapping

from pylib.core import clamped_integer
from pylib.number_match.board import COLUMNS, MOST_CELLS
from pylib.number_match.positions import opening
from pylib.number_match.state import Game


def patched(game: Game, changes: Mapping[str, object]) -> Game:
    """`cells` becomes the board, less its empty rows, with nothing to undo. Reset leaves it."""
    values = changes.get("cells")
    if not isinstance(values, list):
        return game
    cells = bytes(clamped_integer(value, 0, 9, 0) for value in values[:MOST_CELLS])
    rows = (cells[start : start + COLUMNS] for start in range(0, len(cells), COLUMNS))
    cells = b"".join(row for row in rows if any(row))
    played = game.round._replace(positions=(opening(cells),), steps=(), turn=0)
    return game._replace(round=played, selected=None)
