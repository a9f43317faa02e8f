"""Named tuples, dataclasses and enums to JSON and back, checked against their annotations."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from pylib.core.fields import DataError, Field

_MOST = 100_000  # items, or characters
_PLAIN: dict[type, Callable[[Field], object]] = {
    bool: Field.boolean,
    int: lambda field: field.integer(-(2**53) + 1),
    float: lambda field: field.number(-1e300),
    str: lambda field: field.text(_MOST),
    NoneType: lambda field: field.one_of([None]),
}


def to_json(value: object) -> Any:
    if isinstance(value, Enum):
        return {"value": value.value}
    if (names := getattr(value, "__match_args__", None)) is not None:
        return {name: to_json(getattr(value, name)) for name in names}
    if isinstance(value, list | dict | set):
        raise TypeError(f"{value!r:.40} could change after it is logged: use a tuple")
    return [to_json(item) for item in value] if isinstance(value, tuple) else value


def from_json(kind: Any, field: Field) -> Any:
    origin, options = get_origin(kind), get_args(kind)
    if origin in {Union, UnionType}:
        return _first_that_fits(options, field)
    if origin is Literal:
        return field.one_of(options)
    if origin is tuple:
        items = field.items(_MOST) if ... in options else field.items(len(options), len(options))
        kinds = [options[0]] * len(items) if ... in options else options
        return tuple(map(from_json, kinds, items))
    if kind in _PLAIN:
        value = _PLAIN[kind](field)
        return field.value if kind is float else value  # 360 stays 360, so that saves match
    if issubclass(kind, Enum):
        return kind(field["value"].one_of([member.value for member in kind]))
    return _record(kind, field)


def _first_that_fits(kinds: tuple[Any, ...], field: Field) -> Any:
    for kind in kinds[1:]:
        with suppress(DataError):
            return from_json(kind, field)
    return from_json(kinds[0], field)  # last, so that its complaint is the one heard


def _record(kind: Any, field: Field) -> Any:
    """A field with a default may be absent, so that old logs outlive the adding of one."""
    present = field.entries(_MOST)
    defaults = getattr(kind, "_field_defaults", vars(kind))
    return kind(
        **{
            name: from_json(hint, field[name])
            for name, hint in get_type_hints(kind).items()
            if name in present or name not in defaults
        }
    )
