"""Finds the games: each folder in web/games/ that has a game.json."""

import importlib
import json
import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from tools.project import ROOT, WEB, ToolError
from tools.site.cache import source_files

_COLOURS = {"background", "surface", "ink", "accent", "accentInk"}
_REQUIRED_FILES = ("view.py", "frame.html", "style.css")


@dataclass(frozen=True)
class Game:
    """A game.json, which docs/shell.md describes."""

    package: str
    title: str
    route: str
    order: int
    genre: str
    blurb: str
    colours: dict[str, str]
    three: bool = False
    typeface: bool = True
    daily: str = ""
    tabs: str = "one"
    keys: list[str] = field(default_factory=list)
    lasting: list[str] = field(default_factory=list)
    progress: dict[str, Any] = field(default_factory=dict)
    later: dict[str, list[str]] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        return WEB / "games" / self.package

    @property
    def rules_folder(self) -> Path:
        return ROOT / "pylib" / self.package

    @property
    def card(self) -> Path:
        own = self.folder / "card.svg"
        return own if own.is_file() else WEB / "hub/card.svg"

    def pack_of(self, file: str) -> str:
        """The pack that holds a file: the first of `later` to claim it, or the game's own."""
        for pack, patterns in self.later.items():
            matches = [
                pattern
                for pattern in patterns
                if fnmatchcase(file, f"pylib/{self.package}/{pattern.removeprefix('!')}")
            ]
            if matches and not matches[-1].startswith("!"):
                return f"{self.route}.{pack.replace('*', PurePosixPath(file).stem)}.pack"
        return f"{self.route}.pack"

    def art(self) -> dict[str, bytes]:
        """What prepare.py draws, and the files in art/, which win where the names agree."""
        folder = self.folder / "art"
        files = (path for path in source_files(folder) if path.suffix != ".md")
        return self._prepare() | {
            path.relative_to(folder).as_posix(): path.read_bytes() for path in files
        }

    def _prepare(self) -> dict[str, bytes]:
        if not (self.folder / "prepare.py").is_file():
            return {}
        try:
            return dict(importlib.import_module(f"web.games.{self.package}.prepare").prepare())
        except ValueError as error:
            raise ToolError(f"{self.title}: {error}") from error


def find_games() -> list[Game]:
    games = sorted(map(_read, WEB.glob("games/*/game.json")), key=lambda game: game.order)
    routes = [game.route for game in games]
    if shared := {route for route in routes if routes.count(route) > 1}:
        raise ToolError(f"two games have the route {shared.pop()!r}")
    return games


def _read(path: Path) -> Game:
    try:
        game = Game(package=path.parent.name, **json.loads(path.read_text("utf-8")))
        _check(game)
        _add_labels(game)
    except (TypeError, ValueError) as error:
        raise ToolError(f"{path.relative_to(ROOT)}: {error}") from error
    return game


def _add_labels(game: Game) -> None:
    """The hub has no Python, so it gets the rules' line for each value that the key can hold."""
    if values := game.progress.pop("values", None):
        rules, key = importlib.import_module(f"pylib.{game.package}").RULES, game.progress["key"]
        game.progress["labels"] = {
            value: rules.progress(rules.load({key: value})) for value in values
        }


def _check(game: Game) -> None:
    if not re.fullmatch("[a-z][a-z0-9-]*", game.route) or game.route in {"hub", "tabs"}:
        raise ValueError(f"{game.route!r} cannot be a route")
    if set(game.colours) != _COLOURS:
        raise ValueError(f"colours must name exactly {', '.join(sorted(_COLOURS))}")
    if game.tabs not in {"one", "many"}:
        raise ValueError('tabs must be "one" or "many"')
    for name in _REQUIRED_FILES:
        if not (game.folder / name).is_file():
            raise ValueError(f"{name} is missing beside it")
