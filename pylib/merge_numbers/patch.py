"""Applies a debug patch, keeping the game valid whatever the patch holds."""

from collections.abc import Mapping

from pylib.core import clamped_integer, clamped_number
from pylib.merge_numbers.session import Session
from pylib.merge_numbers.state import (
    CELLS,
    LARGEST_COUNT,
    LARGEST_VALUE,
    LONGEST_WAIT,
    Game,
    stacked,
)


def patched(session: Session, changes: Mapping[str, object]) -> Session:
    """Merge `cells`, `score` and `secondsToNextRow`. Bad values are clamped or ignored."""
    game = session.game
    game = game._replace(score=clamped_integer(changes.get("score"), 0, LARGEST_COUNT, game.score))
    seconds = clamped_number(changes.get("secondsToNextRow"), 0, LONGEST_WAIT, -1)
    if seconds >= 0 and game.mode.pace == "timed":
        game = game._replace(seconds_left=seconds, started=True)
    values = changes.get("cells")
    if isinstance(values, list) and len(values) == CELLS:
        game = _with_cells(game, [clamped_integer(value, 0, LARGEST_VALUE, 0) for value in values])
    return session if game == session.game else session.holding(game)


def _with_cells(game: Game, cells: list[int]) -> Game:
    """Floating tiles fall, without a chain, and a finished game goes on."""
    return game._replace(
        columns=stacked(cells, game.next_id),
        next_id=game.next_id + CELLS,
        moves_left=game.moves_left or game.pressure.moves,
        seconds_left=game.seconds_left or (game.pressure.seconds if game.over else 0),
        over=False,
    )
