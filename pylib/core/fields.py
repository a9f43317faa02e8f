"""Reads untrusted JSON one checked value at a time."""

from collections.abc import Collection
from typing import NoReturn, TypeVar

Option = TypeVar("Option")
_LARGEST_EXACT_INTEGER = 2**53 - 1  # beyond it, JavaScript tools round a re-saved file


class DataError(ValueError):
    """A save, a file or a config cannot be used. The message names the cause, as a clause."""


class Field:
    """A JSON value and its path. Each reader returns a checked value or raises `DataError`."""

    __slots__ = ("path", "value")

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    def fail(self, problem: str) -> NoReturn:
        raise DataError(f"{self.path or 'the data'} {problem}")

    def __getitem__(self, name: str) -> "Field":
        members = self._members()
        member = Field(members.get(name), f"{self.path}.{name[:40]}" if self.path else name[:40])
        return member if name in members else member.fail("is missing")

    def get(self, name: str) -> "Field | None":
        """The member, or None if it is absent or null."""
        return None if self._members().get(name) is None else self[name]

    def entries(self, most: int) -> dict[str, "Field"]:
        if len(self._members()) > most:
            self.fail(f"has more than {most} entries")
        return {name: self[name] for name in self._members()}

    def items(self, most: int, fewest: int = 0) -> list["Field"]:
        if not isinstance(self.value, list):
            self.fail("must be a list")
        if not fewest <= len(self.value) <= most:
            self.fail(f"must have {most if fewest == most else f'{fewest} to {most}'} items")
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def integer(self, low: int = 0, high: int = _LARGEST_EXACT_INTEGER) -> int:
        value = self.value
        # Some tools re-save 3 as 3.0.
        whole = int(value) if isinstance(value, float) and value.is_integer() else value
        if type(whole) is not int or not low <= whole <= high:
            self.fail(f"must be a whole number from {low} to {high}")
        return whole

    def number(self, low: float = 0, high: float = 1e300) -> float:
        value = self.value
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.fail("must be a number")
        if not low <= value <= high:
            self.fail(f"must be a number from {low:g} to {high:g}")
        return float(value)

    def text(self, longest: int) -> str:
        if not isinstance(self.value, str) or len(self.value) > longest:
            self.fail(f"must be text of at most {longest} characters")
        return self.value

    def boolean(self) -> bool:
        if not isinstance(self.value, bool):
            self.fail("must be true or false")
        return self.value

    def one_of(self, options: Collection[Option]) -> Option:
        for option in options:
            if option == self.value and isinstance(option, bool) == isinstance(self.value, bool):
                return option
        return self.fail(f"must be one of {', '.join(map(str, options))}")

    def _members(self) -> dict[str, object]:
        if not isinstance(self.value, dict):
            self.fail("must be an object")
        return self.value
