"""The suites that hold for every game find the games, and how to play them, here."""

from importlib import import_module
from pathlib import Path

import pytest

from tools.site.games import find_games

GAMES = find_games()
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.route)


def player(game):
    return import_module(f"tests.players.{game.package}")


def formats(game):
    return import_module(f"pylib.{game.package}").SAVE_FORMATS


def real_save(game, save_format, version=None):
    name = f"{save_format.name}-v{version or save_format.version}.json"
    return (Path(__file__).parent / "saves" / game.package / name).read_text("utf-8")


def games_where(condition):
    return pytest.mark.parametrize(
        "game", [game for game in GAMES if condition(game)], ids=lambda game: game.route
    )
