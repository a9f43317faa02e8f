"""Where things live in localStorage. docs/saves.md has the table."""

from web.shell.catalogue import Listing

PREFIX = "pocket-arcade:"
PROGRESS = "progress"
SETTINGS = "settings:"
SET_ASIDE = "set-aside:"


def game_prefix(route: str) -> str:
    return f"{PREFIX}{route}:"


def key_for(game: Listing, name: str) -> str:
    return name if name in game.keys else game_prefix(game.route) + name


def turn_key(route: str) -> str:
    return f"{PREFIX}tabs:{route}"
