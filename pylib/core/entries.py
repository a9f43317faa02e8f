"""What a game stores: texts by name. A save is named `FORMAT` or `FORMAT:label`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from pylib.core.fields import DataError, Field
from pylib.core.saves import SaveFormat

State = TypeVar("State")
Entries = Mapping[str, str]
Changes = dict[str, str | None]  # None removes an entry
OnDamage = Callable[[str, DataError], None]

# The names, and starts of names, that are not saves.
PROGRESS = "progress"
SETTINGS = "settings:"
SET_ASIDE = "set-aside:"
BEFORE_RESTORE = "before-restore"

_LONGEST_PLAIN_VALUE = 4000  # a setting may be a draft


def entry_name(save_format: SaveFormat[Any], label: str = "") -> str:
    return f"{save_format.name}:{label}" if label else save_format.name


def labels_of(entries: Iterable[str], save_format: SaveFormat[Any]) -> list[str]:
    stem = f"{save_format.name}:"
    return [name.removeprefix(stem) for name in entries if name.startswith(stem)]


def read_entry(
    entries: Entries,
    save_format: SaveFormat[State],
    label: str = "",
    on_damage: OnDamage | None = None,
) -> State | None:
    name = entry_name(save_format, label)
    try:
        return save_format.loads(entries[name]) if name in entries else None
    except DataError as error:
        if on_damage is None:
            raise
        on_damage(name, error)
        return None


def entry_problems(
    entries: Entries, formats: Iterable[SaveFormat[Any]], plain_names: Iterable[str] = ()
) -> dict[str, DataError]:
    """Why each of a game's entries cannot be used."""
    by_name = {save_format.name: save_format for save_format in formats}
    plain = {PROGRESS, *plain_names}
    problems = {}
    for name, text in entries.items():
        kind = name.partition(":")[0]
        try:
            if kind in by_name:
                by_name[kind].loads(text)
            elif kind in plain or name.startswith(SETTINGS):
                Field(text, "it").text(_LONGEST_PLAIN_VALUE)
            elif not name.startswith(SET_ASIDE):
                raise DataError("this release does not know that kind of save")
        except DataError as error:
            problems[name] = error
    return problems
