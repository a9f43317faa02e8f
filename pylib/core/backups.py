"""A backup of the whole arcade: for each game, what it has stored, by name, as text."""

from pylib.core.fields import Field
from pylib.core.saves import SaveFormat

Backup = dict[str, dict[str, str]]

_SIZE_LIMIT = 20_000_000  # browsers hold 5 MiB, and UTF-16 with escapes can triple that
_MOST_GAMES = 100
_MOST_ENTRIES = 1000
_LONGEST_NAME = 200


def _decode(state: Field) -> Backup:
    return {
        route: {
            Field(name, "a name").text(_LONGEST_NAME): value.text(_SIZE_LIMIT)
            for name, value in entries.entries(_MOST_ENTRIES).items()
        }
        for route, entries in state.entries(_MOST_GAMES).items()
    }


BACKUP_FORMAT: SaveFormat[Backup] = SaveFormat("backup", dict, _decode, size_limit=_SIZE_LIMIT)
