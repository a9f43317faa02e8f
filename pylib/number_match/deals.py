"""Deals. An ID must give the same board in every release: tests pin them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pylib.core import RandomStream, load_content
from pylib.number_match.board import COLUMNS, FAMILY, Cells, Pair, tiles_left
from pylib.number_match.ids import level_of, shape_of
from pylib.number_match.sight_lines import SightLines

_CONTENT = load_content("pylib.number_match", "deals")


class Deal(NamedTuple):
    cells: Cells
    line: tuple[Pair, ...]  # one way to clear it, by the indexes of `cells`


@lru_cache(maxsize=4)
def dealt(deal_id: str) -> Deal:
    """Of the recipe's number of draws, the one that a random player clears most often."""
    level, levels, shape = level_of(deal_id), _CONTENT["levels"], shape_of(deal_id)
    recipe = (
        levels[min(level, len(levels)) - 1] if level else _CONTENT["shape" if shape else "daily"]
    )
    blanks = [int(tint > 0) for tint in shape.tints] if shape else [1] * recipe["tiles"]
    stream = RandomStream.from_text(deal_id)
    drawn = [_draw(stream, blanks, recipe["cunning"]) for _ in range(recipe["draws"])]
    if len(drawn) == 1:
        return drawn[0]
    return max(drawn, key=lambda deal: len([*lucky_lines(deal.cells, stream, _CONTENT["trials"])]))


def _draw(stream: RandomStream, blanks: list[int], cunning: int) -> Deal:
    """Clear a blank board at random, then give each pair matching digits.

    `cunning` times in ten, the next pair is one that earlier pairs had to uncover, and as often
    its digits may happen to match a neighbour's, which tempts a wrong move. The two offset each
    other, so that at any cunning about as many neighbours match as on a random board.
    """
    sight = SightLines(blanks)
    moves, neighbours = sight.opening, set(sight.opening)
    line = []
    while moves:
        uncovered = [move for move in moves if move not in neighbours]
        is_buried = uncovered and stream.below(10) < cunning
        line.append(stream.choice(uncovered if is_buried else moves))
        moves = sight.take(line[-1], moves)
    cells = bytearray(len(blanks))
    bag: list[int] = []
    for pair in stream.shuffled(line):
        bag = bag or stream.shuffled(range(1, 10))  # emptied in turn, so that all nine appear
        avoided = _families_beside(cells, pair) if stream.below(10) >= cunning else set()
        digit = next((digit for digit in bag if FAMILY[digit] not in avoided), bag[0])
        bag.remove(digit)
        one, other = stream.shuffled(pair)
        cells[one], cells[other] = digit, stream.choice((digit, 10 - digit))
    return Deal(bytes(cells), tuple(line))


def _families_beside(cells: bytearray, pair: Pair) -> set[int]:
    beside = (index + step for index in pair for step in (-COLUMNS, -1, 1, COLUMNS))
    return {FAMILY[cells[index]] for index in beside if 0 <= index < len(cells)}


def lucky_lines(cells: Cells, stream: RandomStream, games: int) -> Iterator[tuple[Pair, ...]]:
    """Play so many games of random legal moves, and yield those that clear the board."""
    sight = SightLines([FAMILY[digit] for digit in cells])
    for _ in range(games):
        moves, taken = sight.opening, []
        while moves:
            taken.append(stream.choice(moves))
            moves = sight.take(taken[-1], moves)
        if 2 * len(taken) == tiles_left(cells):
            yield tuple(taken)
        for pair in reversed(taken):
            sight.put_back(pair)
