"""The turns of one game: drops, the clock, and the rows that push up."""

from itertools import permutations
from typing import NamedTuple

from pylib.core import Field, RandomStream
from pylib.core.rules import check_action
from pylib.merge_numbers.dealing import dealt, lifted
from pylib.merge_numbers.merging import Merged, are_pair, chain_of
from pylib.merge_numbers.state import (
    COLUMNS,
    LARGEST_COUNT,
    LONGEST_WAIT,
    PACES,
    RULES,
    Columns,
    Game,
    Mode,
    Pace,
    Rule,
    placed,
)
from pylib.merge_numbers.tuning import PRESSURES, STARTING_ROWS, THIN_SECONDS, THIN_TILES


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
    first, seed = PRESSURES[0], RandomStream(seed).state
    game = dealt(Game(mode, ((),) * COLUMNS, (), seed, 0, first.seconds, first.moves, seed=seed))
    for _ in range(STARTING_ROWS):
        game = dealt(lifted(game))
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
            return _push_rows(game._replace(started=True), [], due=True)
        case Wait(seconds):
            return _wait(game, seconds)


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
    chain = chain_of(game, gone, kept)
    game = game._replace(
        columns=chain[-1].columns,
        score=min(game.score + sum(merge.points for merge in chain), LARGEST_COUNT),
        started=True,
        longest_chain=max(game.longest_chain, len(chain) if chain[-1].link else 0),
    )
    refund = sum(merge.refund for merge in chain)
    if game.mode.pace == "timed":
        game = game._replace(seconds_left=min(game.seconds_left + refund, LONGEST_WAIT))
    else:
        game = game._replace(moves_left=min(game.moves_left - 1 + int(refund), LONGEST_WAIT))
    return _push_rows(game, list(chain), due=game.moves_left <= 0)


def _wait(game: Game, seconds: float) -> Outcome:
    if game.mode.pace != "timed" or not seconds > 0:
        return game, []
    # What is left over is dropped, so a device that stalls or sleeps brings one row at most.
    left = max(game.seconds_left - seconds, 0.0)
    return _push_rows(game._replace(seconds_left=left, started=True), [], due=left == 0)


def _push_rows(game: Game, events: list[Event], *, due: bool) -> Outcome:
    """Push the row that is due, and as many as it takes to put a pair on the board."""
    while due or not _has_pair(game):
        if game.room == 0:
            return game._replace(over=True), [*events, Ended(game.score)]
        game = lifted(game)._replace(rows_pushed=min(game.rows_pushed + 1, LARGEST_COUNT))
        game = _wound_up(dealt(game))
        events.append(RowPushed(game.columns))
        due = False
    return game, events


def _has_pair(game: Game) -> bool:
    values = game.values
    return len(set(values)) < len(values)


def _wound_up(game: Game) -> Game:
    """A thin board hurries its next row, so that a beginner's pace does not bore the quick."""
    seconds = game.pressure.seconds
    if len(game.values) <= THIN_TILES:
        seconds = min(seconds, THIN_SECONDS)
    return game._replace(seconds_left=seconds, moves_left=game.pressure.moves)
