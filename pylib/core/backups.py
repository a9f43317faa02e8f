"""A backup of the whole arcade: for each game, what it has stored, by name, as text."""

from collections.abc import Iterable, Mapping
from typing import Any

from pylib.core.fields import DataError, Field
from pylib.core.saves import SaveFormat

Backup = dict[str, dict[str, str]]

_SIZE_LIMIT = 20_000_000  # browsers hold 5 MiB, and UTF-16 with escapes can triple that
_MOST_GAMES = 100
_MOST_ENTRIES = 1000
_LONGEST_NAME = 200
_LONGEST_PLAIN_VALUE = 200


def _decode(state: Field) -> Backup:
    return {
        route: {
            Field(name, "a name").text(_LONGEST_NAME): value.text(_SIZE_LIMIT)
            for name, value in entries.entries(_MOST_ENTRIES).items()
        }
        for route, entries in state.entries(_MOST_GAMES).items()
    }


BACKUP_FORMAT: SaveFormat[Backup] = SaveFormat("backup", dict, _decode, size_limit=_SIZE_LIMIT)


def entry_problems(
    entries: Mapping[str, str], formats: Iterable[SaveFormat[Any]], plain_names: Iterable[str] = ()
) -> dict[str, DataError]:
    """Why each of a game's entries cannot be used. A save is named `FORMAT` or `FORMAT:label`."""
    by_name = {save_format.name: save_format for save_format in formats}
    plain = {"progress", "settings", *plain_names}
    problems = {}
    for name, text in entries.items():
        kind = name.partition(":")[0]
        try:
            if kind in by_name:
                by_name[kind].loads(text)
            elif kind in plain:
                Field(text, "it").text(_LONGEST_PLAIN_VALUE)
            elif kind != "set-aside":
                raise DataError("this release does not know that kind of save")
        except DataError as error:
            problems[name] = error
    return problems
