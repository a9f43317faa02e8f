"""Remembers the last answer to a question that is asked on every turn and seldom changes."""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import ne
from typing import Generic, TypeVar

Result = TypeVar("Result")
Value = TypeVar("Value")


class Latest(Generic[Result]):
    """Unlike `lru_cache` it only compares, which is much quicker than hashing a long key."""

    def __init__(self) -> None:
        self._known: tuple[object, Result] | None = None

    @property
    def last(self) -> Result | None:
        return self._known[1] if self._known else None

    def get(self, basis: tuple[object, ...], work_out: Callable[[], Result]) -> Result:
        """`basis` is all that the result rests on. Its parts may change later, but not theirs."""
        known = self._known
        if known is None or known[0] != basis:
            kept = [part.copy() if isinstance(part, (dict, list, set)) else part for part in basis]
            known = self._known = tuple(kept), work_out()
        return known[1]


class LatestOfEach(Generic[Value, Result]):
    """A result for each generator, so that a purchase works out one of them and not all."""

    def __init__(self) -> None:
        self._known: tuple[object, list[Value], dict[str, Result]] = None, [], {}

    def get(
        self, basis: object, values: Mapping[str, Value], work_out: Callable[[str, Value], Result]
    ) -> dict[str, Result]:
        """In the order of `values`. Neither `basis` nor any one value may change later."""
        known_basis, known_values, results = self._known
        if known_basis == basis and list(results) == list(values):
            changed = list(compress(values, map(ne, values.values(), known_values)))
        else:
            changed, results = list(values), {}
        if changed:
            results = results | {code: work_out(code, values[code]) for code in changed}
        self._known = basis, list(values.values()), results
        return results
