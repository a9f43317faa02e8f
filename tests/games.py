"""The suites that hold for every game find the games, and how to play them, here."""

from importlib import import_module
from pathlib import Path

import pytest

from pylib.core import RandomStream
from tools.site.games import find_games

GAMES = find_games()
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.route)
# For `tab.python`.
FIND_THE_HOST = """
import gc
from web.shell.host import Host
[host] = [item for item in gc.get_objects() if type(item) is Host and not item.scope.closed]
"""


def player(game):
    return import_module(f"tests.players.{game.package}")


def rules_of(game):
    return import_module(f"pylib.{game.package}").RULES


def formats(game):
    return rules_of(game).formats


def random_rounds(game, seed, length=80):
    """Careless play: a patch (the first is empty) and the actions after it, and so on."""
    rules, stream = rules_of(game), RandomStream(seed + 1)
    state, rounds = rules.start(seed), []
    for patch in ({}, *getattr(player(game), "PATCHES", [{}])):
        state, actions = rules.patch(state, patch), []
        for _ in range(length):
            actions.append(player(game).random_action(state, stream))
            state = rules.step(state, actions[-1]).state
        rounds.append((patch, actions))
    return rounds


def real_save(game, save_format, version=None):
    name = f"{save_format.name}-v{version or save_format.version}.json"
    return (Path(__file__).parent / "saves" / game.package / name).read_text("utf-8")


def games_where(condition):
    return pytest.mark.parametrize(
        "game", [game for game in GAMES if condition(game)], ids=lambda game: game.route
    )
