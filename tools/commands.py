"""The commands of build.py."""

import argparse
import importlib
import subprocess
import sys
from typing import NamedTuple

from tools.environment import python_with
from tools.project import ROOT, ToolError


class Command(NamedTuple):
    module: str  # has main(arguments: list[str]) -> int
    summary: str
    packages: str | None = None  # the dependency group that it needs, from pyproject.toml


COMMANDS = {
    "build": Command("tools.site.command", "build the site in _site/ (the default)"),
    "serve": Command("tools.serve", "build, serve and open the browser"),
    "new": Command("tools.new_game", "start a game of your own, from the example"),
    "record": Command("tools.record_saves", "keep a real save of a game for the tests"),
    "test": Command("tools.checks", "lint, types, layers, unit and browser tests"),
    "chromium": Command("tools.browser.chromium", "get a browser for the tests", "test"),
    "bench": Command("tools.bench.command", "the figures in docs/performance.md", "test"),
    "browsers": Command(
        "tools.browser.other_browsers", "try each game in Firefox and WebKit", "browsers"
    ),
    "screenshots": Command("tools.browser.screenshots", "make the README's picture", "test"),
    "monkey": Command("tools.browser.monkey", "thousands of random actions in each game", "test"),
    "listening": Command("tools.heartline.measure", "measure Heartline on a file of messages"),
    "dialogue": Command("tools.heartline.check", "check Heartline's dialogue"),
    "lexicon": Command("tools.heartline.lexicon.command", "rebuild Heartline's lexicon", "lexicon"),
    "pace": Command("tools.bots.idle.command", "measure how fast Time & Space goes"),
    "numbers-bots": Command("tools.bots.number_match.command", "measure the boards of Numbers"),
    "merge-bots": Command(
        "tools.bots.merge_numbers", "measure the difficulty of Merge the Numbers"
    ),
}


def main(arguments: list[str]) -> int:
    name = _parser().parse_args(arguments[:1]).command
    try:
        return _run(COMMANDS[name], name, arguments[1:])
    except ToolError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="build.py",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="\n".join(f"  {name:12} {command.summary}" for name, command in COMMANDS.items()),
    )
    parser.add_argument("command", nargs="?", default="build", choices=COMMANDS)
    return parser


def _run(command: Command, name: str, arguments: list[str]) -> int:
    if command.packages:
        python = python_with(command.packages)
        if not python.parent.parent.samefile(sys.prefix):
            return subprocess.call([python, ROOT / "build.py", name, *arguments])
    return int(importlib.import_module(command.module).main(arguments))
