"""One merge, and the chain that it sets off."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pylib.merge_numbers.state import CHAIN_BONUS, LARGEST_VALUE, Columns, Rule, Tile


class Merged(NamedTuple):
    gone: Tile
    grown: Tile
    link: int  # 0 for the player's own merge, then 1, 2, … along its chain
    points: int
    columns: Columns  # after this merge and its fall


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
