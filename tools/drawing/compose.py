"""Expands drawings into plain SVG. docs/heartline-pictures.md describes their vocabulary."""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from xml.etree.ElementTree import Element, tostring

from tools.drawing import brushes, curves
from tools.drawing.curves import Curve, numbers

_BLANK = re.compile(r"\{([a-z-]+)\}")
_HEAD_HALF_WIDTH = 170
_FACE_DEPTH = 115


@dataclass(frozen=True)
class _Pen:
    """What an element inherits: the values for its blanks, and where its points go."""

    parts: Mapping[str, Element]
    values: Mapping[str, str]
    move: Callable[[complex], complex] = complex
    turn: float = 0
    depth: float = 0

    def fill_in(self, text: str) -> str:
        try:
            return _BLANK.sub(lambda blank: self.fill_in(self.values[blank[1]]), text)
        except KeyError as error:
            raise ValueError(f"no value is named {error}") from error

    def locate(self, point: complex) -> complex:
        """Turning a head slides each point sideways by how far forward it lies."""
        point = self.move(point)
        roundness = max(0, 1 - (point.real / _HEAD_HALF_WIDTH) ** 2)
        above, below = (point.imag + 330) / 220, (360 - point.imag) / 140
        forward = _FACE_DEPTH * roundness * max(0, min(1, above, below))
        return point + self.turn * (forward + self.depth)


def compose(picture: Element, parts: Mapping[str, Element], values: Mapping[str, str]) -> bytes:
    pen = _Pen(parts, values)
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=pen.fill_in("{view}"))
    root.extend(_children(picture, pen))
    return tostring(root).replace(b" />", b"/>")


def _children(parent: Element, pen: _Pen) -> list[Element]:
    return [drawn for child in parent if child.tag != "part" for drawn in _expand(child, pen)]


def _expand(source: Element, pen: _Pen) -> Iterator[Element]:
    settings = {name: pen.fill_in(text) for name, text in source.attrib.items()}
    pen = _moved(pen, settings)
    if source.tag == "place":
        yield from _place(settings, pen)
    elif source.tag == "scatter":
        yield from _scatter(settings, pen)
    elif source.tag == "pin":
        yield _pin(source, settings, pen)
    elif source.tag == "g" and not settings:
        yield from _children(source, pen)
    else:
        if "d" in settings and not re.search("[a-zHVAT]", settings["d"]):
            settings["d"] = curves.write([list(map(pen.locate, mark)) for mark in _marks(settings)])
        drawn = Element(source.tag, settings)
        drawn.extend(_children(source, pen))
        yield drawn


def _moved(pen: _Pen, settings: dict[str, str]) -> _Pen:
    shift = complex(*numbers(settings.pop("shift", "0 0")))
    wide, tall = numbers(settings.pop("stretch", "1 1"))
    return replace(
        pen,
        move=lambda point: pen.move(complex(point.real * wide, point.imag * tall) + shift),
        turn=float(settings.pop("turn", pen.turn)),
        depth=float(settings.pop("depth", pen.depth)),
    )


def _place(settings: dict[str, str], pen: _Pen) -> Iterator[Element]:
    for name in settings.pop("part").split():
        if name not in pen.parts:
            raise ValueError(f"no part is named {name!r}")
        part = pen.parts[name]
        yield from _children(part, replace(pen, values={**part.attrib, **pen.values, **settings}))


def _pin(source: Element, settings: dict[str, str], pen: _Pen) -> Element:
    """A rigid group that rides on the turned head, narrowing as it goes round."""
    spot = complex(*numbers(settings["at"]))
    wide, tall = numbers(settings.get("size", "1 1"))
    centre = pen.locate(spot)
    wide *= abs(pen.locate(spot + 1) - centre) ** 0.7
    matrix = f"matrix({wide:.2f} 0 0 {tall:g} {centre.real:.0f} {centre.imag:.0f})"
    group = Element("g", transform=matrix)
    group.extend(_children(source, _Pen(pen.parts, pen.values)))
    return group


def _scatter(settings: dict[str, str], pen: _Pen) -> Iterator[Element]:
    guides, random = curves.parse(settings["d"]), _random(settings)
    count = int(settings["count"])
    for number in range(count):
        spot = pen.locate(brushes.between(guides, number / count, (number * 0.618 + 0.3) % 1))
        angle = random.randrange(0, 360, 40)
        transform = f"translate({spot.real:.0f} {spot.imag:.0f})rotate({angle})"
        yield Element("use", href=settings["href"], transform=transform)


def _marks(settings: dict[str, str]) -> list[Curve]:
    marks = curves.parse(settings["d"])
    if "strands" in settings:
        random = _random(settings)
        count, width, *reach = numbers(settings.pop("strands"))
        return brushes.strands(marks, int(count), width, reach, random)
    if "brush" in settings:
        width = float(settings.pop("brush"))
        marks = [brushes.tapered(mark, width) for mark in marks]
    form = settings.pop("form", None)
    if form == "pair":
        return marks + [curves.mirrored(mark) for mark in marks]
    if form == "half":
        return [curves.joined(mark, curves.mirrored(mark)) for mark in marks]
    if form == "sheet":
        return [curves.joined(marks[0], marks[-1])]
    return marks


def _random(settings: Mapping[str, str]) -> Random:
    """Seeded by the shape alone, so that a lock of hair is the same in every picture."""
    return Random(zlib.crc32((settings["d"] + settings.get("strands", "")).encode()))
