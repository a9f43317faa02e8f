"""Applies a debug patch, keeping the game valid whatever the patch holds."""

from collections.abc import Mapping

from pylib.core import clamped_integer
from pylib.number_match.board import MOST_CELLS
from pylib.number_match.state import Game


def patched(game: Game, changes: Mapping[str, object]) -> Game:
    """`cells` becomes the board, index for index, with nothing to undo. Reset leaves it."""
    values = changes.get("cells")
    if not isinstance(values, list):
        return game
    cells = bytes(clamped_integer(value, 0, 9, 0) for value in values[:MOST_CELLS])
    return game._replace(
        round=game.round._replace(boards=(cells,), steps="", turn=0), selected=None
    )
