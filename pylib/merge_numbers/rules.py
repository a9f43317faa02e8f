"""The turns of one game: drops, the clock, and the rows that push up."""

from itertools import permutations
from typing import NamedTuple

from pylib.core import Field, RandomStream
from pylib.core.rules import check_action
from pylib.merge_numbers.merging import Merged, merges
from pylib.merge_numbers.state import (
    COLUMNS,
    LARGEST_COUNT,
    PACES,
    PRESSURES,
    RULES,
    STARTING_ROWS,
    Columns,
    Game,
    Mode,
    Pace,
    Rule,
    Tile,
    placed,
)


class Drop(NamedTuple):
    """Drag the tile in one cell onto another cell. Cells count as in `Game.cells`."""

    source: int
    target: int


class NextRow(NamedTuple):
    """Call the next row early."""


class Wait(NamedTuple):
    seconds: float


class Refused(NamedTuple):
    """The drop was not onto an equal tile, and nothing changed."""


class RowPushed(NamedTuple):
    columns: Columns


class Ended(NamedTuple):
    score: int


Action = Drop | NextRow | Wait
Event = Merged | Refused | RowPushed | Ended
Outcome = tuple[Game, list[Event]]


def new_game(seed: int, pace: Pace = "timed", rule: Rule = "double") -> Game:
    mode = Mode(Field(pace, "pace").one_of(PACES), Field(rule, "rule").one_of(RULES))
    first = PRESSURES[0]
    game = _deal(Game(mode, ((),) * COLUMNS, (), seed, 0, first.seconds, first.moves))
    for _ in range(STARTING_ROWS):
        game = _deal(_lift(game))
    return game


def play(game: Game, action: Action) -> Outcome:
    """The game after an action, and what happened, in order."""
    check_action(action, Action)
    if game.over:
        return game, []
    match action:
        case Drop(source, target):
            return _drop(game, source, target)
        case NextRow():
            return _push_rows(game, [], due=True)
        case Wait(seconds):
            return _wait(game, seconds)


def are_pair(one: Tile | None, other: Tile | None) -> bool:
    return one is not None and other is not None and one != other and one.value == other.value


def legal_drops(game: Game) -> list[Drop]:
    by_value: dict[int, list[int]] = {}
    for cell, tile in placed(game.columns).items():
        by_value.setdefault(tile.value, []).append(cell)
    drops = [Drop(*pair) for cells in by_value.values() for pair in permutations(cells, 2)]
    return [] if game.over else drops


def _drop(game: Game, source: int, target: int) -> Outcome:
    gone, kept = game.tile_at(source), game.tile_at(target)
    if gone is None or kept is None or not are_pair(gone, kept):
        return game, [Refused()]
    chain = merges(game.columns, game.mode.rule, gone, kept)
    score = min(game.score + sum(merge.points for merge in chain), LARGEST_COUNT)
    game = game._replace(columns=chain[-1].columns, score=score)
    if game.mode.pace == "timed":
        spent = max(game.pressure.seconds - game.seconds_left, 0)
        game = game._replace(seconds_left=game.seconds_left + min(game.pressure.refund, spent))
    else:
        game = game._replace(moves_left=game.moves_left - 1)
    return _push_rows(game, list(chain), due=game.moves_left <= 0)


def _wait(game: Game, seconds: float) -> Outcome:
    if game.mode.pace != "timed" or not seconds > 0:
        return game, []
    # What is left over is dropped, so a device that stalls or sleeps brings one row at most.
    left = max(game.seconds_left - seconds, 0.0)
    return _push_rows(game._replace(seconds_left=left), [], due=left == 0)


def _push_rows(game: Game, events: list[Event], *, due: bool) -> Outcome:
    """Push the row that is due, and as many as it takes to put a pair on the board."""
    while due or not _has_pair(game):
        if game.room == 0:
            return game._replace(over=True), [*events, Ended(game.score)]
        game = _deal(_lift(game)._replace(rows_pushed=min(game.rows_pushed + 1, LARGEST_COUNT)))
        game = game._replace(seconds_left=game.pressure.seconds, moves_left=game.pressure.moves)
        events.append(RowPushed(game.columns))
        due = False
    return game, events


def _has_pair(game: Game) -> bool:
    values = [tile.value for column in game.columns for tile in column]
    return len(set(values)) < len(values)


def _lift(game: Game) -> Game:
    row = (Tile(game.next_id + place, value) for place, value in enumerate(game.coming))
    columns = tuple((tile, *column) for tile, column in zip(row, game.columns, strict=True))
    return game._replace(columns=columns, next_id=game.next_id + COLUMNS)


def _deal(game: Game) -> Game:
    stream = RandomStream(game.random_state)
    weights = game.pressure.weights
    values = [2**step if game.mode.rule == "double" else step + 1 for step in range(len(weights))]
    coming = tuple(stream.weighted(values, weights) for _ in range(COLUMNS))
    return game._replace(coming=coming, random_state=stream.state)
