"""Reads what a page of the Python API promises, and describes what the code really returns.

Each folder here is a release, frozen: its page, a program written against it, the shapes that
this program met, and the idle config's keys. To record the shapes, in that release's checkout:

    python3 -m tests.released.promises COMMIT > tests/released/COMMIT/shapes.txt
"""

import re
import runpy
import sys
from collections import defaultdict
from collections.abc import Mapping, Set
from importlib import import_module
from pathlib import Path

RELEASES = sorted(page.parent for page in Path(__file__).parent.glob("*/python-api.md"))
_CONTAINERS = {"tuple": tuple, "list": list, "dict": dict, "set": set, "frozenset": frozenset}


def promises_on(page):
    """The lines of each package's block, without their comments."""
    blocks = re.findall(r"^## (pylib\.\w+)$.*?```text\n(.*?)```", page, re.M | re.S)
    return {
        package: [code for line in block.splitlines() if (code := line.partition("#")[0].strip())]
        for package, block in blocks
    }


def promises_of(release):
    return promises_on((release / "python-api.md").read_text("utf-8"))


class Shapes:
    """The types met at each place, such as `idle.Quote.price[]`, while a release's program runs."""

    def __init__(self, release):
        self.found = defaultdict(set)
        self._names = {}
        self._attributes = defaultdict(list)
        for package, lines in promises_of(release).items():
            for line in lines:
                name, rest = re.fullmatch(r"(\w+)(.*)", line).groups()
                if isinstance(kind := getattr(import_module(package), name), type):
                    self._names[kind] = f"{package.removeprefix('pylib.')}.{name}"
                    self._attributes[kind] += rest[1:].split() if rest.startswith(":") else []
        self._seen = {}  # holds each object, so that no other can take its id
        runpy.run_path(release / "program.py")["run"](self._note)

    def _note(self, place, value):
        """A pair has a shape for each half. Returns the value, so that a call can be wrapped."""
        self._seen.clear()  # Time & Space changes in place
        if place.endswith(".play") and type(value) is tuple:
            self.found[place].add(f"tuple-of-{len(value)}")
            for index, half in enumerate(value):
                self._visit(f"{place}[{index}]", half)
        else:
            self._visit(place, value)
        return value

    def _visit(self, place, value):
        kind = next((each for each in type(value).__mro__ if each in self._names), None)
        self.found[place].add(self._names[kind] if kind else _plain_name(value))
        if kind and id(value) not in self._seen:
            self._seen[id(value)] = value
            for attribute in self._attributes[kind]:
                self._visit(f"{self._names[kind]}.{attribute}", getattr(value, attribute))
        elif not kind and isinstance(value, Mapping):
            for key, each in value.items():
                self._visit(f"{place}{{}}", key)
                self._visit(f"{place}[]", each)
        elif not kind and isinstance(value, list | tuple | Set) and not _is_ours(value):
            for each in value:
                self._visit(f"{place}[]", each)


def _is_ours(value):
    return type(value).__module__.startswith("pylib.")


def _plain_name(value):
    if _is_ours(value):
        return "unlisted"
    containers = (name for name, kind in _CONTAINERS.items() if isinstance(value, kind))
    return next(containers, "None" if value is None else type(value).__name__)


def recorded_shapes(release):
    lines = (release / "shapes.txt").read_text("utf-8").splitlines()
    return {place: set(kinds) for place, *kinds in map(str.split, lines)}


def keys_in(schema):
    """Every key that a JSON schema names, however deep."""
    if isinstance(schema, dict):
        return {*schema.get("properties", ()), *keys_in(list(schema.values()))}
    return set().union(*map(keys_in, schema)) if isinstance(schema, list) else set()


if __name__ == "__main__":
    for place, kinds in sorted(Shapes(Path(__file__).with_name(sys.argv[1])).found.items()):
        print(place, *sorted(kinds))
