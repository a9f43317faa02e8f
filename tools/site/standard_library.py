"""Cuts Pyodide's standard library down to what our code can reach."""

import ast
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tools.project import NODE_MODULES, ToolError, report
from tools.site.archives import unzipped
from tools.site.cache import cached
from tools.site.node import PYODIDE_JOBS, run_in_pyodide

SETTINGS = Path(__file__).with_suffix(".json")
# Ours, or made by the runtime as it starts.
_NOT_IN_LIBRARY = {"pylib", "web", "js", "pyscript", "_pyscript", "polyscript", "jsffi"}


def cut_library(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The library files for these sources. An import that cannot be met fails the build."""
    settings = json.loads(SETTINGS.read_text("utf-8"))
    users = dict.fromkeys(_names(settings["always"]), SETTINGS.name) | dict(_imports(sources))
    traced = _trace(sorted(users), _names(settings["left_out"]))
    if traced["missing"]:
        name, user = traced["missing"][0]
        raise ToolError(
            f"{user or users[name]} imports {name}, which players would not have:"
            f" it is not part of Pyodide, or it is left out in {SETTINGS.name}"
        )
    library = unzipped((NODE_MODULES / "pyodide/python_stdlib.zip").read_bytes())
    return {name: library[name] for name in traced["files"]}


def _names(by_reason: Mapping[str, list[str]]) -> list[str]:
    return [name for names in by_reason.values() for name in names]


def _trace(imports: list[str], left_out: list[str]) -> dict[str, list[Any]]:
    request = json.dumps({"imports": dict.fromkeys(imports, ""), "left_out": left_out}).encode()

    def trace() -> bytes:
        report("Cutting the standard library")
        return run_in_pyodide("trace_imports.py", "follow the imports", request)

    job = (PYODIDE_JOBS / "trace_imports.py").read_bytes()
    return dict(json.loads(cached("library", [request, job], trace)))


def _imports(sources: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    for path, source in sources.items():
        if path.endswith(".py"):
            for name in _imported_names(path, source):
                if name.partition(".")[0] not in _NOT_IN_LIBRARY:
                    yield name, path


def _imported_names(path: str, source: bytes) -> Iterator[str]:
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise ToolError(f"{path}, line {error.lineno}: {error.msg}") from error
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
