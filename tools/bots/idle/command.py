"""`build.py pace`: plays the bots on several seeds, and fails if a target is missed."""

import argparse

from pylib.core import DataError
from tools.project import ToolError


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py pace")
    parser.add_argument("--seed", type=int, help="play one seed, and print its timelines")
    parser.add_argument("--seeds", type=int, default=5, help="how many seeds to play, from 1")
    parser.add_argument("--days", type=int, default=365, help="for the obvious player")
    options = parser.parse_args(arguments)
    seeds = list(range(1, max(options.seeds, 1) + 1)) if options.seed is None else [options.seed]
    try:
        from tools.bots.idle.timeline import print_pace  # importing the rules reads the config
    except DataError as error:
        raise ToolError(f"Time & Space: {error}") from error
    return 0 if print_pace(seeds, options.days) else 1
