"""Hints that lead to a win, and say so only when that is certain."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from pylib.number_match import board
from pylib.number_match.board import Cells, Pair
from pylib.number_match.deals import Deal, dealt
from pylib.number_match.rescue import rescued
from pylib.number_match.rounds import Round
from pylib.number_match.solver import Solver, Verdict
from pylib.number_match.state import Game

_BUDGET = 10_000  # positions, on a board of up to `_USUAL_TILES`; larger ones get fewer
_USUAL_TILES = 80
_REWIND_BUDGET = 2_000  # for each earlier board that is tried
_MOST_REMEMBERED = 500

_Line = Sequence[Pair]


class Hint(NamedTuple):
    """`winnable`: `pair` is on a clearing line. `dead`: no line clears the board without added
    rows. `undecided`: neither is proven.

    Short of `winnable`, `pair` is merely legal, if any is, and `rewind` is the latest turn that is
    known to be winnable, if any is.
    """

    verdict: Verdict
    pair: Pair | None
    rewind: int | None = None


class Adviser:
    """Remembers the lines that it has found, so that following its hints needs no more search."""

    def __init__(self) -> None:
        self._lines: dict[Cells, _Line] = {}
        self._guess: _Line = ()  # the line that got furthest in the latest search

    def hint(self, game: Game) -> Hint:
        return next(hint for hint in self.think(game) if hint)

    def think(self, game: Game) -> Generator[Hint | None, None, None]:
        """Yields None after each small piece of work, and the hint last."""
        played, cells = game.round, game.cells
        if len(self._lines) > _MOST_REMEMBERED:
            self._lines.clear()
        budget = _BUDGET * _USUAL_TILES // max(board.tiles_left(cells), _USUAL_TILES)
        verdict = yield from self._judge(played, played.turn, budget)
        guess = self._guess if verdict == "undecided" else ()
        moves = self._lines.get(cells) or guess or board.legal_moves(cells)
        rewind = (yield from self._last_winnable(played)) if verdict != "winnable" else None
        yield Hint(verdict, moves[0] if moves else None, rewind)

    def _judge(self, played: Round, turn: int, budget: int) -> Generator[None, None, Verdict]:
        cells = played.board(turn)
        remains = yield from self._follow(played, turn)
        if cells in self._lines:
            return "winnable"
        solver = Solver(cells, remains)
        yield from solver.search(budget)
        self._guess = solver.line
        if solver.verdict == "winnable":
            self._lines[cells] = solver.line
        return solver.verdict

    def _follow(self, played: Round, turn: int) -> Generator[None, None, _Line]:
        """Carry the latest known line through the player's moves. Returns what is left of it.

        Pairs of a line can be taken in any legal order, so it holds until a move breaks one.
        """
        start = turn
        while start and played.board(start) not in self._lines and played.pair(start - 1):
            start -= 1
        cells = played.board(start)
        if cells not in self._lines and (deal := _built(played, start)):
            self._lines[deal.cells] = deal.line
        line = self._lines.get(cells, ())
        is_whole = cells in self._lines
        for earlier in range(start, turn):
            if not line or not (move := played.pair(earlier)):
                break
            is_whole = is_whole and move in line
            line = _after(line, move, played.board(earlier))
            if is_whole:
                self._lines[played.board(earlier + 1)] = line
            yield
        return line

    def _last_winnable(self, played: Round) -> Generator[None, None, int | None]:
        """Go back to a board with a known line, and bisect the turns from there to this one."""
        for good in reversed(range(played.turn)):
            is_fresh = not (good and played.pair(good - 1))  # just dealt, reset or lengthened
            if not (is_fresh or played.board(good) in self._lines):
                continue
            if (yield from self._judge(played, good, _REWIND_BUDGET)) == "winnable":
                return (yield from self._bisect(played, good, played.turn))
        return None

    def _bisect(self, played: Round, good: int, bad: int) -> Generator[None, None, int]:
        while bad - good > 1:
            middle = (good + bad) // 2
            verdict = yield from self._judge(played, middle, _REWIND_BUDGET)
            good, bad = (middle, bad) if verdict == "winnable" else (good, middle)
        return good


def _built(played: Round, turn: int) -> Deal | None:
    """The deal or the rescue that may have made that turn's board."""
    if played.board(turn) == played.dealt:
        return dealt(played.deal)
    return rescued(played.board(turn - 1)) if turn and not played.pair(turn - 1) else None


def _after(line: _Line, move: Pair, cells: Cells) -> _Line:
    """The pairs that a move leaves alone, at their places after it."""
    rest = [pair for pair in line if move[0] not in pair and move[1] not in pair]
    if emptied := board.without(cells, move)[1]:
        moved = board.after_collapse
        return [(moved(first, emptied), moved(second, emptied)) for first, second in rest]
    return rest
