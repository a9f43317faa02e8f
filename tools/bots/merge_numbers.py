"""Seeded bots that play Merge the Numbers, to tune its difficulty."""

import argparse
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from pylib.core import RandomStream
from pylib.merge_numbers import COLUMNS, Drop, Game, Merged, Wait, legal_drops, new_game, play
from pylib.merge_numbers.state import PACES, RULES, Mode

Bot = Callable[[Game, RandomStream], Drop]
SECONDS_PER_MOVE = 1.5
MOST_MOVES = 5000  # a game that is still going by then counts as endless


class Result(NamedTuple):
    game: Game
    moves: int

    @property
    def minutes(self) -> float:
        return self.moves * SECONDS_PER_MOVE / 60


def random_bot(game: Game, stream: RandomStream) -> Drop:
    return stream.choice(legal_drops(game))


def tidy_bot(game: Game, stream: RandomStream) -> Drop:
    """Takes from the tallest column that it can, and looks for no chain."""
    drops = stream.shuffled(legal_drops(game))
    return max(drops, key=lambda drop: len(game.columns[drop.source % COLUMNS]))


def planning_bot(game: Game, stream: RandomStream) -> Drop:
    """Tries every drop, and takes the one that leaves the lowest, most even columns."""

    def crowding(drop: Drop) -> int:
        # Judged before any row arrives, so that it knows no more than a player does.
        *_, last = (event for event in play(game, drop)[1] if isinstance(event, Merged))
        return sum(len(column) ** 3 for column in last.columns)

    return min(stream.shuffled(legal_drops(game)), key=crowding)


BOTS: dict[str, Bot] = {"random": random_bot, "tidy": tidy_bot, "planning": planning_bot}


def play_out(bot: Bot, mode: Mode, seed: int) -> Result:
    game, stream, moves = new_game(seed, *mode), RandomStream.from_text(f"bot {seed}"), 0
    while not game.over and moves < MOST_MOVES:
        game, _ = play(game, Wait(SECONDS_PER_MOVE))
        if not game.over:
            game, _ = play(game, bot(game, stream))
        moves += 1
    return Result(game, moves)


def _row(mode: Mode, name: str, results: list[Result]) -> str:
    minutes = sorted(result.minutes for result in results)
    lasted = f"{median(minutes):.1f} ({minutes[0]:.1f} to {minutes[-1]:.1f})"
    columns = (
        *mode,
        name,
        f"{median(result.game.score for result in results):,.0f}",
        f"{median(max(result.game.cells) for result in results):,.0f}",
        f"{median(result.moves for result in results):.0f}",
        lasted if mode.pace == "timed" else "",
        f"{sum(result.game.over for result in results)} of {len(results)}",
    )
    return f"| {' | '.join(columns)} |"


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py merge-bots", description=__doc__)
    parser.add_argument("--games", type=int, default=25, help="for each bot and mode (25)")
    seeds = range(parser.parse_args(arguments).games)
    if not seeds:
        parser.error("--games must be at least 1")
    print("| pace | rule | bot | score | top tile | moves | minutes (range) | ended |")
    print("|---" * 8 + "|")
    for mode in (Mode(pace, rule) for pace in PACES for rule in RULES):
        for name, bot in BOTS.items():
            print(_row(mode, name, [play_out(bot, mode, seed) for seed in seeds]), flush=True)
    return 0
