"""Measures Numbers: how hard its levels are, how strong its solver is, and how sure its hints."""

import argparse
import time
from collections import Counter
from statistics import mean

from pylib import number_match as rules
from pylib.core import RandomStream
from pylib.number_match.board import FAMILY, Cells, Pair
from pylib.number_match.deals import dealt, random_wins
from pylib.number_match.sight_lines import SightLines
from pylib.number_match.solver import Solver

_LEVELS = 18
_NODES = 10_000
_RESTART = 150


def main(arguments: list[str]) -> int:
    reports = {"levels": _report_levels, "solver": _report_solver, "hints": _report_hints}
    parser = argparse.ArgumentParser(prog="build.py numbers-bots", description=__doc__)
    parser.add_argument("--only", choices=reports)
    parser.add_argument("--deals", type=int, default=200, help="for each row of a table")
    options = parser.parse_args(arguments)
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    for name in [options.only] if options.only else reports:
        reports[name](options.deals)
    return 0


def _row(*columns: object) -> None:
    print("|", " | ".join(map(str, columns)), "|", flush=True)


def _level_boards(level: int, count: int) -> list[Cells]:
    return [dealt(rules.level_deal(level, seed)).cells for seed in range(count)]


def _report_levels(count: int) -> None:
    stream = RandomStream(1)
    _row("level", "tiles", "random player clears", "opening moves", "on a uniform board", "ms")
    for level in range(1, _LEVELS + 1):
        start = time.process_time()
        boards = _level_boards(level, count)
        milliseconds = (time.process_time() - start) * 1000 / count
        uniform = [bytes(1 + stream.below(9) for _ in cells) for cells in boards]
        rate = mean(random_wins(cells, stream, 25) / 25 for cells in boards)
        moves = (mean(len(rules.legal_moves(one)) for one in kind) for kind in (boards, uniform))
        figures = (f"{figure:.1f}" for figure in (*moves, milliseconds))
        _row(level, len(boards[0]), f"{rate:.1%}", *figures)


def _report_solver(count: int) -> None:
    stream = RandomStream(2)
    kinds = {f"plain, {n} tiles": [_plain_deal(n, stream) for _ in range(count)] for n in (54, 80)}
    kinds |= {f"level {level}": _level_boards(level, count) for level in (8, 13)}
    _row("deals", "shuffled restarts", "ours")
    for name, boards in kinds.items():
        baseline = mean(_ShuffledRestarts(cells, stream).solves() for cells in boards)
        _row(name, f"{baseline:.1%}", f"{mean(map(_is_solved, boards)):.1%}")


def _report_hints(count: int) -> None:
    stream = RandomStream(3)
    verdicts = ("winnable", "dead", "undecided")
    _row("level", "random moves first", *verdicts)
    for level, moves in ((4, 6), (8, 9), (8, 18), (13, 13), (13, 26), (18, 42)):
        games = (_strayed(level, seed, moves, stream) for seed in range(count))
        tally = Counter[str](rules.Adviser().hint(game).verdict for game in games)
        _row(level, moves, *(f"{tally[verdict] / count:.1%}" for verdict in verdicts))


def _strayed(level: int, seed: int, moves: int, stream: RandomStream) -> rules.Game:
    game, _ = rules.play(rules.new_game(0), rules.OpenDeal(rules.level_deal(level, seed)))
    for _ in range(moves):
        for cell in stream.choice(rules.legal_moves(game.cells) or [()]):
            game, _ = rules.play(game, rules.Tap(cell))
    return game


def _plain_deal(tiles: int, stream: RandomStream) -> Cells:
    """Any connected pair off a blank board, with any matching digits."""
    sight, cells = SightLines([1] * tiles), bytearray(tiles)
    moves = sight.opening
    while moves:
        pair, digit = stream.choice(moves), 1 + stream.below(9)
        cells[pair[0]], cells[pair[1]] = digit, stream.choice((digit, 10 - digit))
        moves = sight.take(pair, moves)
    return bytes(cells)


def _is_solved(cells: Cells) -> bool:
    solver = Solver(cells)
    for _ in solver.search(_NODES):
        pass
    return solver.verdict == "winnable"


class _ShuffledRestarts:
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
