"""Seeded bots that play Merge the Numbers, to tune its difficulty."""

import argparse
from collections.abc import Callable
from statistics import fmean, median
from typing import NamedTuple

from pylib.core import RandomStream
from pylib.merge_numbers import COLUMNS, Drop, Game, Wait, legal_drops, new_game, play
from pylib.merge_numbers.merging import merges
from pylib.merge_numbers.state import PACES, RULES, Mode, placed

MOST_MOVES = 2000  # a game that is still going by then counts as endless
_GLANCE = 4  # drops
_WARNED_ROOM, _SAFE_ROOM = 1, 3


class Bot(NamedTuple):
    choose: Callable[[Game, RandomStream], Drop]
    seconds: float = 1.5  # a move


class Result(NamedTuple):
    game: Game
    moves: int
    minutes: float
    tiles: float  # on the board, as the mean over its moves
    scares: int  # warnings after which the tallest column came back down to four tiles


def at_random(game: Game, stream: RandomStream) -> Drop:
    return stream.choice(legal_drops(game))


def from_the_tallest(game: Game, stream: RandomStream) -> Drop:
    """Looks for no chain."""
    drops = stream.shuffled(legal_drops(game))
    return max(drops, key=lambda drop: len(game.columns[drop.source % COLUMNS]))


def best_of_a_few(game: Game, stream: RandomStream) -> Drop:
    return _best(game, stream.shuffled(legal_drops(game))[:_GLANCE])


def best_of_all(game: Game, stream: RandomStream) -> Drop:
    return _best(game, stream.shuffled(legal_drops(game)))


def _best(game: Game, drops: list[Drop]) -> Drop:
    """The one that leaves the lowest, most even columns, before any row arrives."""
    tiles = placed(game.columns)

    def crowding(drop: Drop) -> int:
        chain = merges(game.columns, game.mode.rule, tiles[drop.source], tiles[drop.target])
        return sum(len(column) ** 3 for column in chain[-1].columns)

    return min(drops, key=crowding)


BOTS = {
    "beginner": Bot(at_random, seconds=3),
    "random": Bot(at_random),
    "tidy": Bot(from_the_tallest),
    "hasty": Bot(best_of_a_few),
    "slow planner": Bot(best_of_all, seconds=2.5),
    "planner": Bot(best_of_all),
}


def play_out(bot: Bot, mode: Mode, seed: int) -> Result:
    game, stream = new_game(seed, *mode), RandomStream.from_text(f"bot {seed}")
    tiles: list[int] = []
    scares, warned = 0, False
    while not game.over and len(tiles) < MOST_MOVES:
        tiles.append(len(game.values))
        warned |= game.room <= _WARNED_ROOM
        game, _ = play(game, bot.choose(game, stream))
        if warned and game.room >= _SAFE_ROOM:
            scares, warned = scares + 1, False
        game = _waited(game, bot.seconds)
    return Result(game, len(tiles), len(tiles) * bot.seconds / 60, fmean(tiles), scares)


def _waited(game: Game, seconds: float) -> Game:
    """Row by row, because one long wait would forgive what is left over after a row."""
    while seconds > 0 and game.mode.pace == "timed" and not game.over:
        part = min(seconds, game.seconds_left)
        game, seconds = play(game, Wait(part))[0], seconds - part
    return game


def _row(mode: Mode, name: str, results: list[Result]) -> str:
    games, moves = [result.game for result in results], [result.moves for result in results]
    columns = (
        *mode,
        name,
        f"{median(moves):.0f} ({min(moves)} to {max(moves)})",
        f"{median(result.minutes for result in results):.1f}" if mode.pace == "timed" else "",
        f"{median(game.score for game in games):,.0f}",
        f"{median(game.top for game in games):,.0f}",
        f"{sum(game.top >= game.goal for game in games)} of {len(games)}",
        f"{median(result.tiles for result in results):.1f}",
        f"{median(result.scares for result in results):g}",
    )
    return f"| {' | '.join(columns)} |"


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py merge-bots", description=__doc__)
    parser.add_argument("--games", type=int, default=25, help="for each bot and mode (25)")
    parser.add_argument("--bot", choices=BOTS, help="only this one")
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    print("| pace | rule | bot | moves | minutes | score | top tile | won | tiles | scares |")
    print("|---" * 10 + "|")
    for mode in (Mode(pace, rule) for pace in PACES for rule in RULES):
        for name in [options.bot] if options.bot else BOTS:
            if mode.pace == "timed" or BOTS[name].seconds == BOTS["random"].seconds:
                results = [play_out(BOTS[name], mode, seed) for seed in range(options.games)]
                print(_row(mode, name, results), flush=True)
    return 0
