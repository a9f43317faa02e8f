"""Randomness as data: the same on every platform and in every release."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

Item = TypeVar("Item")
_RANGE = 2**32
_MASK = _RANGE - 1


class RandomStream:
    """A counter passed through a 32-bit mixer. Save `state`; `RandomStream(state)` resumes.

    Saves and shared links depend on every draw, so these methods' results must never change.
    """

    LARGEST_STATE = _MASK
    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    @classmethod
    def from_text(cls, text: str) -> "RandomStream":
        """A stream named by text, such as a date. `hash()` would differ between platforms."""
        state = 0
        for character in text:
            state = cls(state ^ ord(character)).bits()
        return cls(state)

    def bits(self) -> int:
        """The next 32 random bits."""
        self.state = mixed = (self.state + 0x9E3779B9) & _MASK
        mixed = ((mixed ^ mixed >> 16) * 0x21F0AAAD) & _MASK
        mixed = ((mixed ^ mixed >> 15) * 0x735A2D97) & _MASK
        return mixed ^ mixed >> 15

    def fraction(self) -> float:
        """At least 0 and less than 1."""
        return self.bits() / _RANGE

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def below(self, limit: int) -> int:
        return self.bits() * limit >> 32

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[Item], weights: Sequence[float]) -> Item:
        totals = list(accumulate(weights))
        return items[bisect_right(totals, self.fraction() * totals[-1])]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        result = list(items)
        for index in range(len(result) - 1, 0, -1):
            other = self.below(index + 1)
            result[index], result[other] = result[other], result[index]
        return result
