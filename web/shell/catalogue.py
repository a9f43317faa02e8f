"""The games that this build holds, and how their code joins the interpreter."""

import json
from importlib import import_module
from types import ModuleType
from typing import Any

from pylib.core import Rules
from web.shell.bridge import JsBuffer, boot, window
from web.shell.storage.listing import Listing

GAMES = {
    route: Listing(*(game[name] for name in Listing._fields))
    for route, game in json.loads(window.JSON.stringify(boot.catalogue.games)).items()
}


def install(game: Listing, pack: JsBuffer) -> None:
    """Make `pylib.<game>` and `web.games.<game>` importable from the game's pack."""
    _extend(("pylib", "web.games"), f"/lib/{game.package}.zip", pack)


def install_later(game: Listing, name: str, pack: JsBuffer) -> None:
    """Add the modules and content of one of game.json's `later` packs to `pylib.<game>`."""
    _extend((f"pylib.{game.package}",), f"/lib/{game.package}.{name}.zip", pack)


def view_module(game: Listing, pack: JsBuffer) -> ModuleType:
    install(game, pack)
    return import_module(f"web.games.{game.package}.view")


def rules_of(game: Listing) -> Rules[Any, Any, Any]:
    """Once the game is installed."""
    rules: Rules[Any, Any, Any] = import_module(f"pylib.{game.package}").RULES
    return rules


def _extend(packages: tuple[str, ...], archive: str, pack: JsBuffer) -> None:
    folders = {package: f"{archive}/{package.replace('.', '/')}" for package in packages}
    if folders[packages[0]] in import_module(packages[0]).__path__:
        return
    with open(archive, "wb") as file:  # noqa: PTH123 - to_file() wants a descriptor
        pack.to_file(file)
    for package, folder in folders.items():
        import_module(package).__path__.append(folder)
