"""The row to come: what it holds, and how it joins the board."""

from pylib.core import RandomStream
from pylib.merge_numbers.state import COLUMNS, Game, Tile, value_at
from pylib.merge_numbers.tuning import DEALT_AT_LEAST_UP_TO, DEALT_BELOW_TOP


def dealt(game: Game) -> Game:
    """With a new row to come."""
    stream = RandomStream(game.random_state)
    deal = _double_row if game.mode.rule == "double" else _plus_one_row
    return game._replace(coming=deal(game, stream), random_state=stream.state)


def lifted(game: Game) -> Game:
    """With the row to come under its columns."""
    row = (Tile(game.next_id + place, value) for place, value in enumerate(game.coming))
    columns = tuple((tile, *column) for tile, column in zip(row, game.columns, strict=True))
    return game._replace(columns=columns, next_id=game.next_id + COLUMNS)


def highest_dealt(game: Game) -> int:
    """A tile above this can only have been merged."""
    if game.mode.rule == "double":
        return value_at(len(game.pressure.weights), "double")
    return max(game.top - DEALT_BELOW_TOP, DEALT_AT_LEAST_UP_TO)


def _double_row(game: Game, stream: RandomStream) -> tuple[int, ...]:
    """Blind to the board, so one seed deals the same rows however it is played."""
    weights = game.pressure.weights
    values = [value_at(step + 1, "double") for step in range(len(weights))]
    return tuple(stream.weighted(values, weights) for _ in range(COLUMNS))


def _plus_one_row(game: Game, stream: RandomStream) -> tuple[int, ...]:
    """The values follow the top tile. A low one is dealt until the board is rid of it."""
    highest = highest_dealt(game)
    kinds = len(game.pressure.weights) - 1  # one fewer than Double, to allow for those that linger
    lowest = min([max(highest - kinds + 1, 1), *game.values])
    return tuple(lowest + stream.below(highest - lowest + 1) for _ in range(COLUMNS))
