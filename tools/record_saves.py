"""`build.py record ROUTE`: plays a game at random, and keeps its saves in tests/saves/."""

import argparse
from importlib import import_module

from pylib.core import RandomStream
from tools.project import ROOT, report
from tools.site.games import find_games

_ACTIONS = 200


def main(arguments: list[str]) -> int:
    games = {game.route: game for game in find_games()}
    parser = argparse.ArgumentParser(prog="build.py record", description=__doc__)
    parser.add_argument("route", choices=games)
    parser.add_argument(
        "--again",
        action="store_true",
        help="replace the newest version's save, if it is unreleased",
    )
    options = parser.parse_args(arguments)
    package = games[options.route].package
    rules, player = (
        import_module(f"pylib.{package}").RULES,
        import_module(f"tests.players.{package}"),
    )
    state, stream = rules.start(1), RandomStream(1)
    for _ in range(_ACTIONS):
        state = rules.step(state, player.random_action(state, stream)).state
    texts = {name.partition(":")[0]: text for name, text in rules.dump(state).items()}
    for kind in (kind for kind in rules.formats if kind.name in texts):
        path = ROOT / "tests/saves" / package / f"{kind.name}-v{kind.version}.json"
        if path.exists() and not options.again:
            report(f"Kept {path.relative_to(ROOT)}; --again replaces it")
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(texts[kind.name], "utf-8")
            report(f"Wrote {path.relative_to(ROOT)}")
    return 0
