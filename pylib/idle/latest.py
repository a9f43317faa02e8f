"""Remembers one result, for a question that is asked on every tick and seldom changes."""

from collections.abc import Callable
from typing import Generic, TypeVar

Result = TypeVar("Result")


class Latest(Generic[Result]):
    """Unlike `lru_cache` it only compares, which is much quicker than hashing a long key."""

    def __init__(self) -> None:
        self._known: tuple[object, Result] | None = None

    def get(self, basis: object, work_out: Callable[[], Result]) -> Result:
        """`basis` is all that the result rests on, and must never be changed afterwards."""
        known = self._known
        if known is None or known[0] != basis:
            known = self._known = basis, work_out()
        return known[1]
