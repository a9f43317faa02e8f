"""Packs: gzipped zips of bytecode and content. The library and shell share one, in xz."""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from tools.project import NODE_MODULES, ROOT, WEB, ToolError
from tools.site.annotations import without_annotations
from tools.site.archives import gzipped_tightly, xz_packed, zipped
from tools.site.bytecode import compile_sources
from tools.site.cache import source_files
from tools.site.games import Game
from tools.site.prose import without_prose
from tools.site.spacing import without_spacing
from tools.site.standard_library import cut_library, imported_names

_PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib"
# Read by the build or by editors, never by the page.
_NOT_SHIPPED = ("/game.json", "/prepare.py", ".schema.json")
_STRING_OR_SPACE = r'("(?:[^"\\]|\\.)*")|\s+'


def build_packs(games: list[Game]) -> dict[str, bytes]:
    groups: dict[str, dict[str, bytes]] = {}
    for game in games:
        groups |= _game_sources(game)
    groups["library.pack"] = _shell_sources()
    groups["library.pack"] |= cut_library(_merged(groups))
    # Later packs stay source: it is half the size, and compiles while the player is busy.
    first = {
        pack: groups.pop(pack)
        for pack in ("library.pack", *(f"{game.route}.pack" for game in games))
    }
    compiled = compile_sources(_merged(first))
    for pack, files in first.items():
        groups[pack] = {name: compiled[name] for name in map(_compiled_name, files)}
    for pack in groups.keys() - first.keys():
        groups[pack] = {name: _lean(name, content) for name, content in groups[pack].items()}
    zips = {pack: zipped(files) for pack, files in groups.items()}
    library = xz_packed(zips.pop("library.pack"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        packs = dict(zip(zips, pool.map(gzipped_tightly, zips.values()), strict=True))
    return packs | {"library.zip.xz": library}


def _lean(name: str, content: bytes) -> bytes:
    if not name.endswith(".py"):
        return content
    return without_spacing(name, without_annotations(without_prose(content)))


def _game_sources(game: Game) -> dict[str, dict[str, bytes]]:
    groups: dict[str, dict[str, bytes]] = {}
    for name, content in _sources(game.folder, game.rules_folder).items():
        groups.setdefault(game.pack_of(name), {})[name] = content
    for name in game.later:
        files = groups.get(f"{game.route}.{name}.pack", {})
        if modules := _import_order(files):
            files[f"pylib/{game.package}/content/{name}.modules.json"] = json.dumps(
                modules
            ).encode()
    return groups


def _import_order(files: dict[str, bytes]) -> list[str]:
    """Each module after those that it imports, so that a view can import one at a time."""
    imports = {
        path.removesuffix(".py").replace("/", "."): list(imported_names(path, source))
        for path, source in files.items()
        if path.endswith(".py") and not path.endswith("/__init__.py")
    }
    try:
        return [name for name in TopologicalSorter(imports).static_order() if name in imports]
    except CycleError as error:
        raise ToolError(f"these import each other: {', '.join(error.args[1])}") from error


def _shell_sources() -> dict[str, bytes]:
    packages = ("pylib/__init__.py", "web/__init__.py", "web/games/__init__.py")
    pyscript = {
        path.relative_to(_PYSCRIPT).as_posix(): path.read_bytes()
        for path in _PYSCRIPT.glob("pyscript/*.py")
    }
    ours = {name: (ROOT / name).read_bytes() for name in packages}
    return pyscript | ours | _sources(WEB / "shell", ROOT / "pylib/core")


def _sources(*folders: Path) -> dict[str, bytes]:
    named = {path.relative_to(ROOT).as_posix(): path for path in source_files(*folders)}
    return {
        name: _compact_json(name, path) if path.suffix == ".json" else path.read_bytes()
        for name, path in named.items()
        if path.suffix in {".py", ".json"} and not name.endswith(_NOT_SHIPPED)
    }


def _compact_json(name: str, path: Path) -> bytes:
    text = path.read_text("utf-8-sig")
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        raise ToolError(f"{name}, line {error.lineno}: {error.msg}") from error
    # Not through dumps(), which would round numbers such as 1e400.
    return re.sub(_STRING_OR_SPACE, r"\1", text).encode()


def _merged(groups: dict[str, dict[str, bytes]]) -> dict[str, bytes]:
    return {name: content for files in groups.values() for name, content in files.items()}


def _compiled_name(name: str) -> str:
    return name + "c" if name.endswith(".py") else name
