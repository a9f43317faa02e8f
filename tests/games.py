"""The suites that hold for every game find the games, and how to play them, here."""

from importlib import import_module

import pytest

from tools.site.games import find_games

GAMES = find_games()
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.route)


def player(game):
    return import_module(f"tests.players.{game.package}")
