"""Follows imports through Pyodide's standard library, which only Python 3.14 can parse."""

import ast
import json
import sys
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import resolve_name


def main(request: bytes) -> bytes:
    """Answer with the files to ship, and with each import that they could not satisfy."""
    wanted = json.loads(request)
    archive = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    stand_ins = wanted["stand_ins"]
    files = {_module_name(name): name for name in (*archive.namelist(), *stand_ins)}
    pending = [(name, user, False) for name, user in wanted["imports"].items()]
    shipped: set[str] = set()
    missing: list[list[str]] = []
    while pending:
        name, user, deferred = pending.pop()
        if name in shipped:
            continue
        # What our own code asks for by name is shipped, whatever the library could do without.
        is_asked_for = name in wanted["imports"]
        if name in files and (is_asked_for or not _is_within(name, wanted["left_out"])):
            shipped.add(name)
            pending.append((name.rpartition(".")[0] or name, name, False))
            path = files[name]
            pending += _imports_of(name, path, stand_ins.get(path) or archive.read(path))
        elif not deferred and _is_missed(name, user, files):
            missing.append([name, user])
    paths = [files[name] for name in shipped if not _is_in_the_interpreter(name)]
    return json.dumps({"files": paths, "missing": missing}).encode()


def _is_in_the_interpreter(name: str) -> bool:
    """importlib's two bootstrap modules are frozen under other names."""
    return name.startswith("importlib._bootstrap") or FrozenImporter.find_spec(name) is not None


def _is_missed(name: str, user: str, files: dict[str, str]) -> bool:
    if name in files:
        return True
    # The library tries imports that may fail, and `from a import b` may name no module.
    return user not in files and "." not in name and name not in sys.builtin_module_names


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_within(name: str, packages: list[str]) -> bool:
    return any(name == package or name.startswith(package + ".") for package in packages)


def _imports_of(name: str, path: str, source: str | bytes) -> Iterator[tuple[str, str, bool]]:
    package = name if path.endswith("/__init__.py") else name.rpartition(".")[0]
    for node, deferred in _import_statements(ast.parse(source), deferred=False):
        if isinstance(node, ast.Import):
            yield from ((alias.name, name, deferred) for alias in node.names)
        else:
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield base, name, deferred
            yield from ((f"{base}.{alias.name}", name, deferred) for alias in node.names)


def _import_statements(
    node: ast.AST, *, deferred: bool
) -> Iterator[tuple[ast.Import | ast.ImportFrom, bool]]:
    """An import is deferred when it stands in a function, a branch or a `try`."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import | ast.ImportFrom):
            yield child, deferred
        elif not isinstance(child, ast.expr):
            runs_always = isinstance(child, ast.ClassDef | ast.With)
            yield from _import_statements(child, deferred=deferred or not runs_always)
