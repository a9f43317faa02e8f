"""Reads the parts that all config files share, and knows which code names exist."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import TypeVar

from pylib.core import Field
from pylib.idle.amounts import ONE, ZERO, to_decimal
from pylib.idle.config.definitions import EFFECT_KINDS, Amounts, Effect, Look

Definition = TypeVar("Definition")
MOST_ENTRIES = 1000
_TARGETS = {
    "production": ("resource", "generator"),
    "cost": ("generator",),
    "upkeep": ("generator",),
}
_HEX_DIGITS = set("0123456789abcdefABCDEF")


class Reader:
    def __init__(self, files: Mapping[str, object]) -> None:
        self.looks: dict[str, Look] = {}
        self._files = files
        self._kinds: dict[str, str] = {}
        self._references: list[tuple[Field, str, tuple[str, ...]]] = []

    def section(self, file: str, name: str) -> Field:
        """A top-level member. Its path starts with the file's name, and so does every error."""
        content = Field(self._files.get(file), f"{file}.json:")
        member = content.get(name)
        field = Field(member and member.value, f"{file}.json: {name}")
        return field if member else field.fail("is missing")

    def optional_section(self, file: str, name: str) -> Field | None:
        present = Field(self._files.get(file), f"{file}.json:").get(name)
        return self.section(file, name) if present else None

    def define_all(
        self, entries: Field, kind: str, build: Callable[[str, Field], Definition], fewest: int = 0
    ) -> dict[str, Definition]:
        definitions = {}
        for entry in entries.items(MOST_ENTRIES, fewest):
            code = _code_name(entry["codeName"])
            self.define(entry["codeName"], code, kind, _look(entry))
            definitions[code] = build(code, entry)
        return definitions

    def define(self, place: Field, code: str, kind: str, look: Look) -> None:
        if code in self._kinds:
            place.fail(f"is a duplicate code name: {code} is already “{self.looks[code].name}”")
        self._kinds[code], self.looks[code] = kind, look

    def is_a(self, code: str, kind: str) -> bool:
        return self._kinds.get(code) == kind

    def reference(self, field: Field, *kinds: str) -> str:
        """A code name, which `check_references` looks up once everything is defined."""
        code = field.text(40)
        self._references.append((field, code, kinds))
        return code

    def optional_reference(self, field: Field | None, *kinds: str) -> str | None:
        return self.reference(field, *kinds) if field else None

    def check_references(self) -> None:
        for field, code, kinds in self._references:
            if self._kinds.get(code) not in kinds:
                field.fail(f"is an unknown reference: no {' or '.join(kinds)} is called {code}")

    def amounts(self, field: Field | None, *kinds: str) -> Amounts:
        amounts = {}
        for code, entry in (field.entries(MOST_ENTRIES) if field else {}).items():
            self._references.append((entry, code, kinds))
            amounts[code] = positive(entry)
        return amounts

    def effect(self, field: Field) -> Effect:
        kind, target = field["kind"].one_of(EFFECT_KINDS), field.get("target")
        if target and kind not in _TARGETS:
            target.fail(f"is not allowed: a {kind} effect has no target")
        code = self.optional_reference(target, *_TARGETS.get(kind, ()))
        return Effect(kind, code, number(field["bonus"], ONE))

    def effects(self, field: Field | None) -> tuple[Effect, ...]:
        return tuple(map(self.effect, field.items(MOST_ENTRIES))) if field else ()


def number(field: Field, least: Decimal = ZERO) -> Decimal:
    value = to_decimal(field.value)
    if value is None or value < least:
        field.fail(f"must be a number of at least {least}")
    return value


def positive(field: Field) -> Decimal:
    return number(field) or field.fail("must be more than 0")


def _code_name(field: Field) -> str:
    code = field.text(20)
    if not (code.isascii() and code.isalnum() and code[0].isupper()):
        field.fail("must be letters and digits that start with a capital, such as Resource1")
    return code


def _look(entry: Field) -> Look:
    description, icon, colour = map(entry.get, ("description", "icon", "colour"))
    return Look(
        entry["displayName"].text(40) or entry["displayName"].fail("is empty"),
        description.text(200) if description else "",
        icon.text(40) if icon else "spark",
        _colour(colour) if colour else "#c9c4f2",
    )


def _colour(field: Field) -> str:
    colour = field.text(7)
    if len(colour) < 7 or colour[0] != "#" or not _HEX_DIGITS.issuperset(colour[1:]):
        field.fail("must be a colour such as #ffcc66")
    return colour
