"""Run by the build: a bad config fails it, with the file, the path and the cause.

The rules check all that they read. What only the build can know is checked here: names that
nothing reads, which are typing mistakes, and icons that do not exist.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pylib.core import DataError, Field

_HERE = Path(__file__).parent
CONTENT = _HERE.parents[2] / "pylib/idle/content"
SCHEMA = "config.schema.json"


def prepare() -> dict[str, bytes]:
    check_config(CONTENT)
    return {}


def check_config(folder: Path) -> None:
    schema = json.loads((CONTENT / SCHEMA).read_text("utf-8"))
    drawings = "".join(path.read_text("utf-8") for path in _HERE.glob("markup/icons/*.html"))
    icons = set(re.findall(r'<symbol id="idle-([\w-]+)"', drawings))
    files = {path.stem: _parse(path) for path in folder.glob("*.json") if path.name != SCHEMA}
    for name, content in files.items():
        for key, field, allowed in _members(Field(content), schema, schema["$defs"]):
            if key not in allowed:
                problem = f"is not a known name: here there may be {', '.join(allowed)}"
            elif key == "icon" and str(field.value) not in icons:
                problem = f"is an unknown reference: no icon is called {field.value}"
            else:
                continue
            raise DataError(f"{name}.json: {field.path} {problem}")
    from pylib.idle import read_config  # only now, because the import itself reads a config

    read_config(files)


def _parse(path: Path) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for key, count in Counter(key for key, _ in pairs).items():
            if count > 1:
                raise DataError(f"{path.name}: {key} stands twice in one object")
        return dict(pairs)

    try:
        return json.loads(path.read_text("utf-8-sig"), object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise DataError(f"{path.name}, line {error.lineno}: {error.msg}") from error


def _members(field: Field, schema: Any, shared: Any) -> Iterator[tuple[str, Field, list[str]]]:
    """Each member of each object that the schema describes, with the names allowed there."""
    schema = shared[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if isinstance(field.value, list) and "items" in schema:
        for item in field.items(len(field.value)):
            yield from _members(item, schema["items"], shared)
    elif isinstance(field.value, dict) and "properties" in schema:
        for key, member in field.entries(len(field.value)).items():
            yield key, member, list(schema["properties"])
            yield from _members(member, schema["properties"].get(key, {}), shared)
