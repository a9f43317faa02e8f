"""Finds the part of a top-down picture that has changed. Without a GPU, only that is drawn."""

from collections.abc import Sequence
from math import inf

Box = tuple[float, float, float, float]  # left, bottom, right and top, in world units
_NOTHING: Box = (inf, inf, -inf, -inf)
_EDGE_PIXELS = 2  # for antialiasing and rounding


class Patch:
    """One rectangle, which grows until a frame takes it."""

    def __init__(self) -> None:
        self._box = _NOTHING
        self._margin = 0.0
        self._picture: tuple[Box, float, float] | None = None

    def cover(self, xs: Sequence[float], ys: Sequence[float], pixels: float = 0) -> None:
        """Take in these places, and some `pixels` round them."""
        if xs:
            left, bottom, right, top = self._box
            self._box = min(left, *xs), min(bottom, *ys), max(right, *xs), max(top, *ys)
            self._margin = max(self._margin, pixels)

    def cover_all(self) -> None:
        self._picture = None

    def take(self, view: Box, width: float, height: float) -> tuple[float, float, float, float]:
        """Its x, y, width and height in pixels from the bottom left. A new view changes all."""
        (left, bottom, right, top), margin = self._box, self._margin + _EDGE_PIXELS
        before, self._picture = self._picture, (view, width, height)
        self._box, self._margin = _NOTHING, 0
        if before != self._picture:
            return 0, 0, width + _EDGE_PIXELS, height + _EDGE_PIXELS
        if left > right:
            return 0, 0, 0, 0
        across, up = width / (view[2] - view[0]), height / (view[3] - view[1])
        x, y = (left - view[0]) * across - margin, (bottom - view[1]) * up - margin
        return x, y, (right - left) * across + 2 * margin, (top - bottom) * up + 2 * margin
