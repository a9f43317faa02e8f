"""Looks for a way to clear a board with no added rows, one position at a time.

Clearing a pair never blocks another. Two exact shortcuts follow from that: a move that has failed
need not be tried after any of its siblings, and a family's last pair can be taken at once.

The search is depth-first and restarts often. It keeps the positions proven dead, stays close to
the best line so far, and hurries to the tiles that earlier tries left behind.
"""

from collections.abc import Generator, Iterable
from typing import Literal

from pylib.core import RandomStream
from pylib.number_match.board import FAMILY, Cells, Pair
from pylib.number_match.sight_lines import SightLines

Verdict = Literal["winnable", "dead", "undecided"]

_SPARE_NODES = 40  # of a try, beyond those of one straight run to the end
_LONG_TRY_EVERY = 16  # tries: a long one gives a proof room to finish
_LONG_TRY_NODES = 400
_LOYALTY = 2.0  # to a pair of the best line, where chance adds up to 1
_BLAME = 0.3  # on a tile, each time that it is left behind
_FORGIVENESS = 0.96
_SLACK = 0.25  # moves a try: how fast a worse line becomes good enough to follow instead


class Solver:
    """Iterate over `search(budget)`, then read `verdict` and `line`.

    `favourites` are pairs to try first, such as what remains of an earlier line.
    """

    def __init__(self, cells: Cells, favourites: Iterable[Pair] = ()) -> None:
        self.verdict: Verdict = "undecided"
        self.line: list[Pair] = []  # the longest found, by the indexes of `cells`
        self.nodes = 0
        self._taken: list[Pair] = []
        self._families = [FAMILY[digit] for digit in cells]
        self._counts = [self._families.count(family) for family in range(max(FAMILY) + 1)]
        self._sight = SightLines(self._families)
        self._live = [index for index, digit in enumerate(cells) if digit]
        self._all_tiles = sum(1 << index for index in self._live)
        self._dead: set[int] = set()  # positions, as bit masks of their tiles
        self._blame = [0.0] * len(cells)
        self._favourites = set(favourites)
        self._length_to_beat = 0.0
        self._stream = RandomStream(len(self._live))

    def search(self, budget: int) -> Generator[None, None, None]:
        """Yields after each position, until there is a verdict or `budget` positions in all."""
        if any(count % 2 for count in self._counts[1:]):
            self.verdict = "dead"
        tries = 0
        while self.verdict == "undecided" and self.nodes < budget:
            tries += 1
            spare = _SPARE_NODES if tries % _LONG_TRY_EVERY else _LONG_TRY_NODES
            longest = yield from self._try(min(budget, self.nodes + len(self._live) // 2 + spare))
            self.line = max(self.line, longest, key=len)
            self._learn(longest)

    def _try(self, limit: int) -> Generator[None, None, list[Pair]]:
        """One depth-first run. Returns its longest line."""
        line, tiles = self._taken, self._all_tiles
        longest: list[Pair] = []
        untried = [self._ranked(self._sight.opening)]  # at each depth, the best move last
        while tiles and self.nodes < limit:
            if not untried[-1]:
                self._dead.add(tiles)
                if not line:
                    self.verdict = "dead"
                    return longest
                if len(line) > len(longest):
                    longest = line.copy()
                untried.pop()
                tiles ^= self._step_back()
            elif (after := self._advance(tiles, untried)) is not None:
                tiles = after
                self.nodes += 1
                yield
        if not tiles:
            self.verdict = "winnable"
        longest = max(longest, line.copy(), key=len)
        while line:
            self._step_back()
        return longest

    def _advance(self, tiles: int, untried: list[list[Pair]]) -> int | None:
        """Make the best untried move, unless it leads to a position that is known to be dead."""
        moves = untried[-1]
        first, second = pair = moves.pop()
        family = self._families[first]
        if self._counts[family] == 2:
            untried[-1] = []  # if this fails, so does everything else
        after = tiles ^ (1 << first | 1 << second)
        if after in self._dead:
            return None
        self._counts[family] -= 2
        self._taken.append(pair)
        untried.append(self._ranked(self._sight.take(pair, moves)))
        return after

    def _step_back(self) -> int:
        first, second = pair = self._taken.pop()
        self._counts[self._families[first]] += 2
        self._sight.put_back(pair)
        return 1 << first | 1 << second

    def _ranked(self, moves: list[Pair]) -> list[Pair]:
        blame, counts, families = self._blame, self._counts, self._families
        favourites, chance = self._favourites, self._stream.fraction

        def promise(move: Pair) -> float:
            if counts[families[move[0]]] == 2:
                return float("inf")
            return chance() + blame[move[0]] + blame[move[1]] + _LOYALTY * (move in favourites)

        return sorted(moves, key=promise)

    def _learn(self, longest: list[Pair]) -> None:
        if len(longest) >= self._length_to_beat:
            self._length_to_beat, self._favourites = len(longest), set(longest)
        self._length_to_beat -= _SLACK
        cleared = {index for pair in longest for index in pair}
        for index in self._live:
            self._blame[index] *= _FORGIVENESS
            self._blame[index] += _BLAME * (index not in cleared)
