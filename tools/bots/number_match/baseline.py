"""What the solver is measured against, and on."""

from pylib.core import RandomStream
from pylib.number_match.board import FAMILY, Cells, Pair
from pylib.number_match.sight_lines import SightLines
from pylib.number_match.solver import Solver

_NODES = 10_000
_RESTART = 150


def plain_deal(tiles: int, stream: RandomStream) -> Cells:
    """Any connected pair off a blank board, with any matching digits."""
    sight, cells = SightLines([1] * tiles), bytearray(tiles)
    moves = sight.opening
    while moves:
        pair, digit = stream.choice(moves), 1 + stream.below(9)
        cells[pair[0]], cells[pair[1]] = digit, stream.choice((digit, 10 - digit))
        moves = sight.take(pair, moves)
    return bytes(cells)


def is_solved(cells: Cells) -> bool:
    solver = Solver(cells)
    for _ in solver.search(_NODES):
        pass
    return solver.verdict == "winnable"


class ShuffledRestarts:
    """The mark to beat: depth-first search with a shared memo, shuffled and often restarted."""

    def __init__(self, cells: Cells, stream: RandomStream) -> None:
        self._sight = SightLines([FAMILY[digit] for digit in cells])
        self._all_tiles = (1 << len(cells)) - 1
        self._stream = stream
        self._dead: set[int] = set()
        self._nodes = self._limit = 0

    def solves(self) -> bool:
        while self._nodes < _NODES:
            self._limit = min(self._nodes + _RESTART, _NODES)
            if (solved := self._search(self._all_tiles, self._sight.opening)) is not None:
                return solved
        return False

    def _search(self, tiles: int, moves: list[Pair]) -> bool | None:
        if not tiles or tiles in self._dead:
            return not tiles
        if self._nodes >= self._limit:
            return None
        self._nodes += 1
        for pair in self._stream.shuffled(moves):
            rest = tiles ^ (1 << pair[0] | 1 << pair[1])
            solved = self._search(rest, self._sight.take(pair, moves))
            self._sight.put_back(pair)
            if solved is not False:
                return solved
        self._dead.add(tiles)
        return False
