"""Who sees whom, kept up to date as pairs leave and return. Dealing and solving run on this."""

from collections.abc import Sequence

from pylib.number_match.board import COLUMNS, Pair, ordered


class SightLines:
    """Live tiles as a ring in reading order and a chain down each column (dancing links).

    Rows never collapse here, because a collapse changes no line of sight.
    """

    __slots__ = ("_down", "_families", "_next", "_previous", "_up", "opening")

    def __init__(self, families: Sequence[int]) -> None:
        edge = len(families)  # stands for everything off the board
        self._families = [*families, 0]
        self._next, self._previous, self._down, self._up = ([edge] * (edge + 1) for _ in range(4))
        live = [index for index, family in enumerate(families) if family]
        above = [edge] * COLUMNS
        moves: dict[Pair, None] = {}
        for before, index in zip(live[-1:] + live, live, strict=False):
            over = above[index % COLUMNS]
            above[index % COLUMNS] = self._next[before] = self._down[over] = index
            self._previous[index], self._up[index] = before, over
            for other in (before, over):
                if other != index and self._families[other] == families[index]:
                    moves[ordered(other, index)] = None
        self.opening = list(moves)

    def take(self, pair: Pair, moves: list[Pair]) -> list[Pair]:
        """Clear a pair. Returns those of `moves` that survive, then the moves that it opens."""
        first, second = pair
        families, following, previous = self._families, self._next, self._previous
        down, up = self._down, self._up
        left = [move for move in moves if first not in move and second not in move]
        for index in pair:
            before, after, over, under = previous[index], following[index], up[index], down[index]
            following[before], previous[after], down[over], up[under] = after, before, under, over
            for move in ((before, after) if before < after else (after, before), (over, under)):
                one, other = move
                is_match = families[one] == families[other] != 0
                if is_match and one != other and second not in move and move not in left:
                    left.append(move)
        return left

    def put_back(self, pair: Pair) -> None:
        """Undo the latest `take`."""
        for index in (pair[1], pair[0]):
            self._next[self._previous[index]] = self._previous[self._next[index]] = index
            self._down[self._up[index]] = self._up[self._down[index]] = index
