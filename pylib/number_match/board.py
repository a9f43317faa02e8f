"""The board: one byte a cell, in reading order, where 0 is a cleared cell."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

COLUMNS = 9
MOST_CELLS = 900
FAMILY = (0, 1, 2, 3, 4, 5, 4, 3, 2, 1)  # digits match exactly when their family is the same

Cells = bytes
Pair = tuple[int, int]  # two indexes, the lower first
Path = Literal["row", "column", "wrap", "loop"]
Status = Literal["playing", "stuck", "won"]

_CLEARED = b"\0"


def ordered(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


def digits_match(one: int, other: int) -> bool:
    return FAMILY[one] == FAMILY[other] != 0


def path_between(cells: Cells, pair: Pair) -> Path | None:
    """How two live tiles see each other, whatever their digits, or None if they do not."""
    first, second = pair
    in_sequence = not cells[first + 1 : second].strip(_CLEARED)
    if in_sequence and first // COLUMNS == second // COLUMNS:
        return "row"
    if (second - first) % COLUMNS == 0 and not any(cells[first + COLUMNS : second : COLUMNS]):
        return "column"
    if in_sequence:
        return "wrap"
    return None if (cells[:first] + cells[second + 1 :]).strip(_CLEARED) else "loop"


def gaps_crossed(cells: Cells, pair: Pair, path: Path) -> int:
    between = pair[1] - pair[0]
    if path == "loop":
        return len(cells) - between - 1
    return (between // COLUMNS if path == "column" else between) - 1


def can_pair(cells: Cells, pair: Pair) -> bool:
    first, second = pair
    return (
        0 <= first < second < len(cells)
        and digits_match(cells[first], cells[second])
        and path_between(cells, pair) is not None
    )


def legal_moves(cells: Cells) -> list[Pair]:
    """Every pair that can be cleared now, in reading order."""
    return sorted(set(_moves(cells)))


def _moves(cells: Cells) -> Iterator[Pair]:
    above = [-1] * COLUMNS
    previous = len(cells.rstrip(_CLEARED)) - 1  # the last tile comes before the first
    for index, digit in enumerate(cells):
        if digit:
            for other in (previous, above[index % COLUMNS]):
                if 0 <= other != index and FAMILY[cells[other]] == FAMILY[digit]:
                    yield ordered(other, index)
            previous = above[index % COLUMNS] = index


def tiles_left(cells: Cells) -> int:
    return len(cells) - cells.count(0)


@lru_cache(maxsize=2)
def status_of(cells: Cells) -> Status:
    if not tiles_left(cells):
        return "won"
    return "playing" if next(_moves(cells), None) else "stuck"


def without(cells: Cells, pair: Pair) -> tuple[Cells, tuple[int, ...]]:
    """The board after clearing a pair, and the rows that collapsed, by their old numbers."""
    rest = bytearray(cells)
    rest[pair[0]] = rest[pair[1]] = 0
    emptied = tuple(
        row
        for row in sorted({index // COLUMNS for index in pair})
        if not any(rest[row * COLUMNS : (row + 1) * COLUMNS])
    )
    for row in reversed(emptied):
        del rest[row * COLUMNS : (row + 1) * COLUMNS]
    return bytes(rest), emptied


def after_collapse(index: int, emptied: tuple[int, ...]) -> int:
    """Where a surviving cell is once those rows have gone."""
    return index - COLUMNS * sum(row < index // COLUMNS for row in emptied)


def with_added_rows(cells: Cells, copies: Cells | None = None) -> Cells | None:
    """Copies of the live digits, in order unless given, after the last live tile, if they fit."""
    longer = cells.rstrip(_CLEARED) + (copies or cells.replace(_CLEARED, b""))
    return longer if len(longer) <= MOST_CELLS else None


def copies_in(longer: Cells, cells: Cells) -> Cells:
    """The digits that were added to a board to make the longer one."""
    return longer[len(cells.rstrip(_CLEARED)) :]
