"""Writes the one page, for hosting and as a single file."""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pocket_arcade.server import content_type
from tools.project import WEB
from tools.site.archives import gzipped
from tools.site.games import Game
from tools.site.scripts import boot_script, style_sheet
from tools.site.templates import render

# PyScript imports its interpreter by a path. The import map points that path at this module,
# which hands over the Pyodide that the boot loader has already begun to start.
_INTERPRETER = "export const { version, loadPyodide } = globalThis.arcadeInterpreter"


def hosted_page(games: list[Game], files: Mapping[str, bytes], urls: Mapping[str, str]) -> str:
    index = {name: {"url": urls[name], "size": len(content)} for name, content in files.items()}
    links = render(WEB / "hub/install.html", touch_icon=urls["icon-180.png"])
    return _page(games, {"files": index}, links=links, embedded="")


def single_page(games: list[Game], files: Mapping[str, bytes]) -> str:
    index = {name: {"type": content_type(name)} for name in files}
    embedded = "\n".join(_embed(name, content) for name, content in files.items())
    return _page(games, {"files": index, "single": True}, links="", embedded=embedded)


def game_frame(game: Game) -> bytes:
    """A game's markup with its styles, which leave the page together."""
    styles = style_sheet(game.folder / "style.css").decode()
    return f"<style>{styles}</style>{render(game.folder / 'frame.html')}".encode()


def _page(games: list[Game], catalogue: dict[str, Any], *, links: str, embedded: str) -> str:
    boot = boot_script().decode()
    interpreter = "data:text/javascript," + quote(_INTERPRETER)
    import_map = json.dumps({"imports": {"./interpreter.js": interpreter}})
    listed = {game.route: _listing(game) for game in games}
    return render(
        WEB / "index.html",
        policy=_security_policy(boot, import_map),
        icon=_svg_url(WEB / "hub/icon.svg"),
        links=links,
        licences=catalogue["files"]["licences.txt"].get("url", "#/"),
        styles=style_sheet(WEB / "hub/page.css").decode(),
        import_map=import_map,
        cards="".join(map(_card, games)),
        catalogue=json.dumps(catalogue | {"games": listed}).replace("<", "\\u003c"),
        boot=boot,
        embedded=embedded,
    )


def _listing(game: Game) -> dict[str, Any]:
    for_the_build = {"order", "genre", "blurb", "later"}
    return {name: value for name, value in asdict(game).items() if name not in for_the_build}


def _card(game: Game) -> str:
    return render(
        WEB / "hub/card.html",
        route=game.route,
        title=escape(game.title),
        genre=escape(game.genre),
        blurb=escape(game.blurb),
        accent=escape(game.colours["accent"]),
        art=_svg_url(game.card),
    )


def _svg_url(path: Path) -> str:
    return "data:image/svg+xml," + quote(render(path).replace("\n", " "), safe=" =:/,()<>-.;")


def _security_policy(*inline_scripts: str) -> str:
    hashes = (base64.b64encode(hashlib.sha256(text.encode()).digest()) for text in inline_scripts)
    allowed = " ".join(f"'sha256-{value.decode()}'" for value in hashes)
    # Pyodide evaluates JavaScript and compiles wasm; the single file's modules are blobs.
    return (
        "default-src 'self' blob: data:; style-src 'unsafe-inline'; "
        f"script-src 'self' blob: data: 'unsafe-eval' 'wasm-unsafe-eval' {allowed}; "
        "object-src 'none'; base-uri 'none'; form-action 'none'"
    )


def _embed(name: str, content: bytes) -> str:
    packed = content if name.endswith((".pack", ".xz")) else gzipped(content)
    text = base64.b64encode(packed).decode()
    return f'<script type="text/plain" id="file:{escape(name)}">{text}</script>'
