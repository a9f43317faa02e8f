"""Marks that SVG lacks: tapered strokes, and strands that follow guide curves."""

import math
from random import Random

from tools.drawing.curves import Curve, joined, mix, point_at

_UNSEEN_TWIST = 11  # moving two handles this far moves their curve by about three units


def tapered(curve: Curve, width: float) -> Curve:
    """The outline of a stroke that swells to about `width` and ends in two points."""
    last = len(curve) - 1
    offsets = [0j] * len(curve)
    for index in range(1, last):
        direction = curve[index + 1] - curve[index - 1]
        swell = math.sin(math.pi * index / last) ** 0.6
        offsets[index] = 1j * direction / (abs(direction) or 1) * swell * width * 0.6
    return joined(
        [point + offset for point, offset in zip(curve, offsets, strict=True)],
        [point - offset for point, offset in zip(curve, offsets, strict=True)],
    )


def between(guides: list[Curve], across: float, along: float) -> complex:
    """A point on the sheet that the guides span, from the first (0) to the last (1)."""
    position = across * (len(guides) - 1)
    index = min(max(int(position), 0), len(guides) - 2)
    return mix(point_at(guides[index], along), point_at(guides[index + 1], along), position - index)


def strands(
    guides: list[Curve], count: int, width: float, reach: list[float], random: Random
) -> list[Curve]:
    """Tapered strokes across the guides. `reach` is their earliest start, latest end and length."""
    earliest, latest, usual_length = reach
    phase = random.random()
    marks = []
    for number in range(count):
        across = (number + random.random()) / count
        drift = random.uniform(-0.03, 0.03) / (len(guides) - 1) ** 2
        half = usual_length * random.uniform(0.38, 0.62)
        # The golden ratio keeps neighbours from lying side by side.
        middle = earliest + (latest - earliest) * (0.08 + (phase + number * 0.618) % 1 * 0.84)
        start, end = max(earliest, middle - half), min(latest, middle + half)
        points = [
            between(guides, across + drift * step, start + (end - start) * step / 3)
            for step in range(4)
        ]
        marks.append(_sliver(_through(*points), width * random.uniform(0.35, 1.5)))
    return marks


def _sliver(curve: Curve, width: float) -> Curve:
    """A tapered stroke, eased into a quadratic where that is close: it takes fewer bytes."""
    start, first, second, end = curve
    if abs(twist := (3 * (first - second) + end - start) / 6) < _UNSEEN_TWIST:
        first, second = first - twist, second + twist
    swell = 0.55j * width * (end - start) / (abs(end - start) or 1)
    return joined(
        [start, first + swell, second + swell, end], [start, first - swell, second - swell, end]
    )


def _through(start: complex, second: complex, third: complex, end: complex) -> Curve:
    return [
        start,
        (-5 * start + 18 * second - 9 * third + 2 * end) / 6,
        (2 * start - 9 * second + 18 * third - 5 * end) / 6,
        end,
    ]
