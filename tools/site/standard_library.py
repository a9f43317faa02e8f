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
STAND_INS = Path(__file__).with_name("stand_ins")
# Ours, or made by the runtime as it starts.
_NOT_IN_LIBRARY = {"pylib", "web", "js", "pyscript", "_pyscript", "polyscript", "jsffi"}


def cut_library(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The library files for these sources. An import that cannot be met fails the build."""
    settings = json.loads(SETTINGS.read_text("utf-8"))
    users = dict.fromkeys(_names(settings["always"]), SETTINGS.name) | dict(_imports(sources))
    stand_ins = {
        path.relative_to(STAND_INS).as_posix(): path.read_text("utf-8")
        for path in sorted(STAND_INS.rglob("*.py"))
    }
    traced = _trace(sorted(users), _names(settings["left_out"]), stand_ins)
    traced["missing"] += [[name, ""] for name in users if _is_hollow(name, users, stand_ins)]
    if traced["missing"]:
        wants = sorted({f"{by or users[name]} imports {name}" for name, by in traced["missing"]})
        raise ToolError(
            f"{', '.join(wants)}, which players would not have:"
            f" not part of Pyodide, left out in {SETTINGS.name}, or only a stand-in"
        )
    library = unzipped((NODE_MODULES / "pyodide/python_stdlib.zip").read_bytes())
    library |= {name: text.encode() for name, text in stand_ins.items()}
    return {name: library[name] for name in traced["files"]}


def _is_hollow(name: str, users: Mapping[str, str], stand_ins: Mapping[str, str]) -> bool:
    """A stand-in serves Pyodide's start, and would fail a game that took it for the original."""
    return f"{name}.py" in stand_ins and users[name] != SETTINGS.name


def _names(by_reason: Mapping[str, list[str]]) -> list[str]:
    return [name for names in by_reason.values() for name in names]


def _trace(
    imports: list[str], left_out: list[str], stand_ins: dict[str, str]
) -> dict[str, list[Any]]:
    wanted = {"imports": dict.fromkeys(imports, ""), "left_out": left_out, "stand_ins": stand_ins}
    request = json.dumps(wanted).encode()

    def trace() -> bytes:
        report("Cutting the standard library")
        return run_in_pyodide("trace_imports.py", "follow the imports", request)

    job = (PYODIDE_JOBS / "trace_imports.py").read_bytes()
    return dict(json.loads(cached("library", [request, job], trace)))


def _imports(sources: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    for path, source in sources.items():
        if path.endswith(".py"):
            if b"strptime" in source:  # C code imports it on the first call, and it is large
                yield "_strptime", path
            for name in imported_names(path, source):
                if name.partition(".")[0] not in _NOT_IN_LIBRARY:
                    yield name, path


def imported_names(path: str, source: bytes) -> Iterator[str]:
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
