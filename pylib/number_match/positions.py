"""A board with its score. Undo goes back to a whole position, so it takes the points back too."""

from typing import NamedTuple

from pylib.number_match import board
from pylib.number_match.board import Cells, Pair

PAIR_POINTS = 10  # half for each tile, and nothing for a copy
GAP_POINTS = 5
MOST_GAPS = 8  # that count for one pair
ROW_POINTS = 10  # and one more for each tile that is left, since every row closes in the end
PLAIN, COPY = b"-+"  # the tints of a tile that is no part of a picture


class Position(NamedTuple):
    cells: Cells
    tints: bytes  # for each cell: 0, `PLAIN`, `COPY` or a shape's letter for a colour
    score: int = 0
    presses: int = 0  # of Add rows

    def without(self, pair: Pair) -> "Position":
        cells, emptied = board.without(self.cells, pair)
        points = PAIR_POINTS * sum(self.tints[index] != COPY for index in pair) // 2
        # No bonus once rows are added: from then on, every way to win scores the same.
        if not self.presses and (path := board.path_between(self.cells, pair)):
            points += GAP_POINTS * min(board.gaps_crossed(self.cells, pair, path), MOST_GAPS)
            points += len(emptied) * (ROW_POINTS + board.tiles_left(cells))
        return Position(
            cells, board.without(self.tints, pair)[0], self.score + points, self.presses
        )

    def final_score(self) -> int | None:
        """What a win from here scores, which is known once rows have been added."""
        own_tiles = board.tiles_left(self.tints) - self.tints.count(COPY)
        return self.score + PAIR_POINTS * own_tiles // 2 if self.presses else None

    def with_rows(self, longer: Cells) -> "Position":
        tints = self.tints.rstrip(b"\0").ljust(len(longer), bytes([COPY]))
        return Position(longer, tints, self.score, self.presses + 1)


def opening(cells: Cells, picture: bytes = b"") -> Position:
    tints = zip(cells, picture.ljust(len(cells), b"\0"), strict=False)
    return Position(cells, bytes(digit and (tint or PLAIN) for digit, tint in tints))
