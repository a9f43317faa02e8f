"""Path data as cubic curves. A point is a complex number, x + yj."""

import re
from itertools import pairwise
from typing import TypeAlias

Curve: TypeAlias = list[complex]  # a start, then two handles and an end for each segment

_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "S": 2, "C": 3}


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?(?:\d*\.\d+|\d+)", text)]


def parse(data: str) -> list[Curve]:
    """Reads the absolute commands M, L, Q, S, C and Z."""
    curves: list[Curve] = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        if command == "Z":
            if curves[-1][-1] != curves[-1][0]:
                curves[-1] += _segment("L", curves[-1], [curves[-1][0]])
            continue
        values, size = numbers(text), _POINTS_TAKEN.get(command)
        if not size or not values or len(values) % (2 * size):
            raise ValueError(f"cannot read the path command {command + text.strip()!r}")
        points = list(map(complex, values[::2], values[1::2]))
        if command == "M":
            curves.append([points.pop(0)])
        for start in range(0, len(points), size):
            curves[-1] += _segment(command, curves[-1], points[start : start + size])
    return curves


def _segment(command: str, before: Curve, points: list[complex]) -> list[complex]:
    start, end = before[-1], points[-1]
    if command == "C":
        return points
    if command == "S":
        return [2 * start - before[-2], *points]
    if command == "Q":
        return [mix(start, points[0], 2 / 3), mix(end, points[0], 2 / 3), end]
    return [start, end, end]


def write(curves: list[Curve]) -> str:
    """The shortest relative form, in whole units: it gzips to about half of the absolute one."""
    return "".join(map(_write_curve, curves)).replace(" -", "-")


def _write_curve(curve: Curve) -> str:
    points = [complex(round(point.real), round(point.imag)) for point in curve]
    text, previous = "M" + _pairs(points[:1]), ""
    for index in range(0, len(points) - 1, 3):
        first, second, end = (point - points[index] for point in points[index + 1 : index + 4])
        handle = (3 * (first + second) - end) / 4
        if first == 0 and second == end:
            command, taken = "l", [end]
        elif abs(3 * (first - second) + end) < 9:  # within half a unit of a quadratic
            command, taken = "q", [handle, end]
        else:
            command, taken = "c", [first, second, end]
        text += (" " if command == previous else command) + _pairs(taken)
        previous = command
    return text


def _pairs(points: list[complex]) -> str:
    return " ".join(f"{round(point.real)} {round(point.imag)}" for point in points)


def mix(start: complex, end: complex, share: float) -> complex:
    return start + (end - start) * share


def point_at(curve: Curve, share: float) -> complex:
    """Each segment takes an equal part of the way from 0 to 1."""
    segments = len(curve) // 3
    index = min(max(int(share * segments), 0), segments - 1)
    points = curve[3 * index : 3 * index + 4]
    while len(points) > 1:
        points = [mix(start, end, share * segments - index) for start, end in pairwise(points)]
    return points[0]


def mirrored(curve: Curve) -> Curve:
    return [-point.conjugate() for point in curve]


def joined(out: Curve, back: Curve) -> Curve:
    """The outline that runs along one curve and returns along the other."""
    bridge = [] if out[-1] == back[-1] else [out[-1], back[-1], back[-1]]
    return out + bridge + back[-2::-1]
