"""Puts every file of the site together, in memory."""

from pathlib import PurePosixPath

from tools.project import WEB
from tools.site import installable, page, scripts
from tools.site.archives import xz_packed
from tools.site.cache import digest
from tools.site.games import Game, find_games
from tools.site.interpreter import trimmed_interpreter
from tools.site.licences import licence_notices
from tools.site.packs import build_packs
from tools.site.typeface import typeface

SINGLE_FILE = "pocket-arcade.html"
_VERSION_PLACE = "@version@"


def assemble() -> dict[str, bytes]:
    games = find_games()
    files = _runtime_files(games) | build_packs(games)
    for game in games:
        files |= _game_files(game)
    single = page.single_page(games, files).replace(_VERSION_PLACE, "single", 1)
    return _hosted_site(games, files) | {SINGLE_FILE: single.encode()}


def _runtime_files(games: list[Game]) -> dict[str, bytes]:
    interpreter = trimmed_interpreter()
    files = {
        "pyodide.wasm.xz": xz_packed(interpreter.wasm),
        "pyodide.js": scripts.pyodide_module(interpreter.script),
        "xz.js": scripts.xz_module(),
        "pyscript.js": scripts.pyscript_module(),
        "typeface.woff2": typeface(),
        "licences.txt": licence_notices(),
    }
    if any(game.three for game in games):
        # The shell's list, and whatever a game adds in its own folder.
        files["three.js"] = scripts.three_module(sorted(WEB.rglob("three.js")))
    return files


def _game_files(game: Game) -> dict[str, bytes]:
    art = {f"{game.route}/{name}": content for name, content in game.art().items()}
    return art | {f"{game.route}.html": page.game_frame(game)}


def _hosted_site(games: list[Game], files: dict[str, bytes]) -> dict[str, bytes]:
    assets = files | installable.icons()
    urls = {name: _hashed_url(name, content) for name, content in assets.items()}
    site = {urls[name]: content for name, content in assets.items()}
    site["manifest.webmanifest"] = installable.web_manifest(games, urls)
    index = page.hosted_page(games, files, urls)
    version = digest(index.encode(), site["manifest.webmanifest"], scripts.worker_script())[:12]
    return site | {
        "sw.js": installable.service_worker(version, site),
        "index.html": index.replace(_VERSION_PLACE, version, 1).encode(),
    }


def _hashed_url(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return f"assets/{path.with_stem(f'{path.stem}.{digest(content)[:10]}')}"
