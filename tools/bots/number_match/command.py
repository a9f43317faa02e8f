"""Measures Numbers: its levels and shapes, Add rows, the score, the solver and the hints."""

import argparse
from collections import Counter
from statistics import mean, median

from pylib import number_match as rules
from pylib.core import RandomStream
from pylib.number_match import board
from pylib.number_match.deals import dealt
from pylib.number_match.goals import goals_of
from pylib.number_match.ids import deal_of
from tools.bots.number_match import players
from tools.bots.number_match.baseline import ShuffledRestarts, is_solved, plain_deal

_LEVELS = 18


def main(arguments: list[str]) -> int:
    reports = {
        "levels": _report_levels,
        "shapes": _report_shapes,
        "rescue": _report_rescue,
        "scores": _report_scores,
        "solver": _report_solver,
        "hints": _report_hints,
    }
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


def _deals(puzzle: int | str, count: int) -> list[str]:
    return [deal_of(str(puzzle), seed) for seed in range(count)]


def _cleared_within(games: list[rules.Game], presses: int) -> str:
    wins = sum(game.status == "won" and game.round.position.presses <= presses for game in games)
    return f"{wins / max(len(games), 1):.0%}"


def _stars(games: list[rules.Game]) -> str:
    return f"{mean(game.stars for game in games):.1f}"


def _report_levels(count: int) -> None:
    stream = RandomStream(1)
    _row("level", "tiles", "opening moves", "on a uniform board", "no added rows", "stars")
    for level in range(1, _LEVELS + 1):
        games = [players.played(deal, players.ordinary) for deal in _deals(level, count)]
        boards = [game.round.dealt for game in games]
        uniform = [bytes(1 + stream.below(9) for _ in cells) for cells in boards]
        moves = (mean(len(rules.legal_moves(one)) for one in kind) for kind in (boards, uniform))
        figures = (f"{figure:.1f}" for figure in moves)
        _row(level, len(boards[0]), *figures, _cleared_within(games, 0), _stars(games))


def _report_shapes(count: int) -> None:
    _row("shape", "tiles", "no added rows", "stars", "grade")
    for name, shape in rules.SHAPES.items():
        games = [players.played(deal, players.ordinary) for deal in _deals(name, count)]
        grade = players.grade(mean(not game.round.position.presses for game in games))
        _row(
            shape.name,
            board.tiles_left(shape.tints),
            _cleared_within(games, 0),
            _stars(games),
            grade,
        )


def _report_rescue(count: int) -> None:
    _row("level", "stuck boards", "one press", "two", "three", "ten", "three, always in order")
    for level in (1, 8, 13, 18):
        games = [players.played(deal, players.ordinary) for deal in _deals(level, count)]
        stuck = [game for game in games if game.round.position.presses]
        shares = (_cleared_within(stuck, presses) for presses in (1, 2, 3, players.MOST_PRESSES))
        in_order = sum(players.clears_in_order(game.deal, 3) for game in stuck)
        _row(level, len(stuck), *shares, f"{in_order / max(len(stuck), 1):.0%}")


def _report_scores(count: int) -> None:
    _row("puzzle", "target", "player", "median score", "on target", "three stars", "beats ordinary")
    for puzzle in (1, 8, 13, 18, "HEART"):
        usual = [players.played(deal, players.ordinary) for deal in _deals(puzzle, count)]
        for player in (players.ordinary, players.greedy, players.looking_ahead):
            games = [players.played(deal, player) for deal in _deals(puzzle, count)]
            goals = [goals_of(game.round) for game in games]
            shares = (
                mean(goal.met[1] for goal in goals),
                mean(goal.stars == 3 for goal in goals),
                mean(one.score > other.score for one, other in zip(games, usual, strict=True)),
            )
            score = round(median(goal.score for goal in goals))
            _row(puzzle, goals[0].target, player.__name__, score, *(f"{s:.0%}" for s in shares))


def _report_solver(count: int) -> None:
    stream = RandomStream(2)
    kinds = {f"plain, {n} tiles": [plain_deal(n, stream) for _ in range(count)] for n in (54, 80)}
    kinds |= {
        f"level {level}": [dealt(deal).cells for deal in _deals(level, count)] for level in (8, 13)
    }
    _row("deals", "shuffled restarts", "ours")
    for name, boards in kinds.items():
        baseline = mean(ShuffledRestarts(cells, stream).solves() for cells in boards)
        _row(name, f"{baseline:.1%}", f"{mean(map(is_solved, boards)):.1%}")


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
