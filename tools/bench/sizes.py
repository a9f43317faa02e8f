"""Bytes on the wire. These do not vary from run to run, so tests pin them too."""

from tools.bench.pages import compressed
from tools.project import SITE
from tools.site.games import Game


def gzip_size(*patterns: str) -> int:
    paths = [path for pattern in patterns for path in SITE.glob(pattern)]
    return sum(min(len(compressed(path.read_bytes())), path.stat().st_size) for path in paths)


def hub_size() -> int:
    return gzip_size("index.html")


def runtime_size() -> int:
    parts = ("pyodide", "pyscript", "library", "xz")
    return hub_size() + gzip_size(*(f"assets/{part}.*" for part in parts))


def game_size(game: Game) -> int:
    """Its frame and every pack. Art is fetched as it comes into view."""
    return gzip_size(f"assets/{game.route}.*")


def opening_size(game: Game) -> int:
    """What its first screen waits for: the frame, and the one pack that is not `later`."""
    return gzip_size(f"assets/{game.route}.{'[0-9a-f]' * 10}.*")


def three_size() -> int:
    return gzip_size("assets/three.*")


def single_file_size() -> int:
    return (SITE / "pocket-arcade.html").stat().st_size
