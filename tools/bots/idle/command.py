"""`build.py pace`: prints both bots' timelines, and fails if a target is missed."""

import argparse

from pylib.core import DataError
from tools.project import ToolError


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py pace")
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args(arguments).seed
    try:
        from tools.bots.idle.timeline import print_pace  # importing the rules reads the config
    except DataError as error:
        raise ToolError(f"Time & Space: {error}") from error
    return 0 if print_pace(seed) else 1
