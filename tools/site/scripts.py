"""Bundles the JavaScript and the style sheets."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tools.project import ROOT, WEB, report
from tools.site.cache import cached, digest_of_files, source_files
from tools.site.node import STEPS, run_step

_XZ = WEB / "boot/xz.js"
# Parts of PyScript that this page never runs, each with its stand-in. See originals.json.
_PYSCRIPT_STAND_INS = {
    # The editor, terminal and other plugins.
    "core/src/plugins.js": "export default {}",
    "core/src/plugins/codemirror.js": "export default {}",
    "core/src/plugins/donkey.js": "export default {}",
    # Workers, TOML settings and package installation.
    "polyscript/esm/worker/xworker.js": "export default null",
    "polyscript/esm/3rd-party/toml.js": "export const parse = null",
    "polyscript/esm/3rd-party/zip.js": "export {}",
    "polyscript/esm/interpreter/pyodide_graph.js": "export default {}",
    # Its Python package as source text, to compile at each start. We ship it as bytecode.
    "core/src/stdlib.js": "export const stdlib = `__import__('pyscript')`, optional = ''",
    # Its caches, which would stop the start where IndexedDB is denied.
    "idb-map/index.js": "export default class {}",
    "idb-map/sync.js": "export default class { sync() {} clear() {} close() {} }",
}


def boot_script() -> bytes:
    return _bundle(WEB / "boot.js", source_files(WEB / "boot"), format="iife")


def worker_script() -> bytes:
    return _bundle(WEB / "sw.js", [_XZ], format="iife")


def xz_module() -> bytes:
    return _bundle(_XZ, [], format="esm")


def pyodide_module(interpreter_script: str) -> bytes:
    supplied = WEB / "runtime/supplied.js"
    return _bundle(
        WEB / "runtime/pyodide.js",
        [supplied],
        format="esm",
        inject=[supplied.relative_to(ROOT).as_posix()],
        external=["node:*", "ws"],
        replace={"pyodide/pyodide.asm.mjs": interpreter_script},
    )


def pyscript_module() -> bytes:
    return _bundle(WEB / "runtime/pyscript.js", [], format="esm", replace=_PYSCRIPT_STAND_INS)


def three_module(export_lists: list[Path]) -> bytes:
    entry = "".join(f'export * from "./{_relative(path)}";' for path in export_lists)
    options = {"stdin": {"contents": entry, "resolveDir": "."}, "format": "esm"}
    return _run_esbuild("Three.js", export_lists, options)


def style_sheet(path: Path) -> bytes:
    """A style sheet with its @imports, which may reach its own folder and the shell's."""
    neighbours = source_files(path.parent, WEB / "shell")
    imports = [file for file in neighbours if file.suffix in {".css", ".svg"}]
    return _bundle(path, imports, loader={".svg": "dataurl"})


def _bundle(entry: Path, imports: Iterable[Path], **options: Any) -> bytes:
    name = _relative(entry)
    return _run_esbuild(name, [entry, *imports], {"entryPoints": [name], **options})


def _run_esbuild(name: str, inputs: list[Path], options: dict[str, Any]) -> bytes:
    request = json.dumps(options).encode()

    def bundle() -> bytes:
        report(f"Bundling {name}")
        return run_step("bundle.mjs", f"bundle {name}", request)

    sources = digest_of_files([STEPS / "bundle.mjs", *inputs])
    return cached("bundles", [request, sources.encode()], bundle)


def _relative(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()
