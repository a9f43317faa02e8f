"""One merge, and the chain that it sets off."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pylib.merge_numbers.state import LARGEST_VALUE, Columns, Game, Rule, Tile
from pylib.merge_numbers.tuning import CHAIN_BONUS, MERGE_REFUND


class Merged(NamedTuple):
    gone: Tile
    grown: Tile
    link: int  # 0 for the player's own merge, then 1, 2, … along its chain
    points: int
    columns: Columns  # after this merge and its fall
    refund: float = 0  # what it adds to the countdown: seconds when Timed, moves when Relaxed
    is_new_top: bool = False
    wins: bool = False


def are_pair(one: Tile | None, other: Tile | None) -> bool:
    return one is not None and other is not None and one != other and one.value == other.value


def chain_of(game: Game, gone: Tile, target: Tile) -> list[Merged]:
    """What dropping a tile on an equal one would set off, and what each merge would earn."""
    own, linked = (MERGE_REFUND, game.pressure.refund) if game.mode.pace == "timed" else (0, 1)
    chain, top = [], game.top
    for merge in merges(game.columns, game.mode.rule, gone, target):
        value, refund = merge.grown.value, linked if merge.link else own
        wins = top < game.goal <= value
        chain.append(merge._replace(refund=refund, is_new_top=value > top, wins=wins))
        top = max(top, value)
    return chain


def merges(columns: Columns, rule: Rule, gone: Tile, target: Tile) -> list[Merged]:
    resting = {(lower, upper) for _, lower, upper in _stacked_pairs(columns)}
    chain: list[Merged] = []
    while True:
        value = min(target.value * 2 if rule == "double" else target.value + 1, LARGEST_VALUE)
        grown = Tile(target.id, value)
        columns = tuple(_after_merge(column, gone, target, grown) for column in columns)
        link = len(chain)
        chain.append(Merged(gone, grown, link, value * (1 + link * CHAIN_BONUS), columns))
        fresh = [pair for pair in _stacked_pairs(columns) if pair[1:] not in resting]
        if not fresh:
            return chain
        _, target, gone = min(fresh, key=lambda pair: pair[0])


def _after_merge(
    column: tuple[Tile, ...], gone: Tile, target: Tile, grown: Tile
) -> tuple[Tile, ...]:
    if gone not in column and target not in column:
        return column
    return tuple(grown if tile == target else tile for tile in column if tile != gone)


def _stacked_pairs(columns: Columns) -> Iterator[tuple[int, Tile, Tile]]:
    """Each tile with an equal one directly on it: its height, itself and that one."""
    for column in columns:
        for height, (lower, upper) in enumerate(pairwise(column)):
            if lower.value == upper.value:
                yield height, lower, upper
