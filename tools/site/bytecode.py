"""Compiles Python to 3.14 bytecode, so that no player's browser has to."""

import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools.environment import python_with, run
from tools.project import report
from tools.site import cache
from tools.site.archives import unzipped, zipped
from tools.site.node import run_in_pyodide

PYODIDE_PYTHON = (3, 14)


def compile_sources(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Replace each .py with its .pyc, compiling only what changed. Other files pass through."""
    entries = {
        name: cache.entry("bytecode", _compiler().encode(), name.encode(), content)
        for name, content in files.items()
        if name.endswith(".py")
    }
    stale = {name: files[name] for name, path in entries.items() if not path.is_file()}
    if stale:
        report(f"Compiling {len(stale)} Python files with {_compiler()}")
        for name, code in unzipped(_compile(zipped(stale))).items():
            cache.store(entries[name.removesuffix("c")], _without_timestamp(code))
    others = {name: content for name, content in files.items() if name not in entries}
    return others | {name + "c": path.read_bytes() for name, path in entries.items()}


def _compiler() -> str:
    return "pyodide-build" if sys.version_info[:2] == PYODIDE_PYTHON else "Pyodide"


def _compile(archive: bytes) -> bytes:
    if _compiler() == "Pyodide":
        return run_in_pyodide("compile_archive.py", "compile the Python files", archive)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sources.zip")
        path.write_bytes(archive)
        command = python_with("bytecode").with_name("pyodide")
        variables = {"PYTHONOPTIMIZE": "2", "PYTHONHASHSEED": "0"}
        run([command, "py-compile", "--silent", path], "compile the Python files", variables)
        return path.read_bytes()


def _without_timestamp(code: bytes) -> bytes:
    return code[:4] + bytes(12) + code[16:]
