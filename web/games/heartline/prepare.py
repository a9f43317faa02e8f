"""Composes the portraits and photos from drawings/. The build runs this; it is not shipped."""

import re
from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, parse

from tools.drawing.compose import compose

_DRAWINGS = Path(__file__).parent / "drawings"


def prepare() -> dict[str, bytes]:
    shared, scenes = _read_folder("parts"), _read_folder("scenes")
    pictures = {}
    for name, person in _read_folder("people").items():
        for theme, scene in scenes.items():
            path = f"photos/{person.get('kind')}/{name}-{theme}.svg"
            if theme == "portrait":
                path = f"portraits/{name}.svg"
            try:
                pictures[path] = _picture(person, theme, scene, shared.values())
            except ValueError as error:
                raise ValueError(f"cannot draw {path}: {error}") from error
    return pictures


def _read_folder(folder: str) -> dict[str, Element]:
    return {path.stem: _read(path) for path in sorted((_DRAWINGS / folder).glob("*.xml"))}


def _read(path: Path) -> Element:
    try:
        return parse(path).getroot()
    except ParseError as error:
        raise ValueError(f"drawings/{path.parent.name}/{path.name}: {error}") from error


def _picture(person: Element, theme: str, scene: Element, shared: Iterable[Element]) -> bytes:
    """Later sources win: shared parts, the scene, the person, then their look in that scene."""
    sources = [*shared, scene, person, *person.findall(theme)]
    parts = {part.attrib["name"]: part for source in sources for part in source.findall("part")}
    light = scene.get("light", "#ffffff")
    values = {
        name: value if source is scene else _lit(value, light)
        for source in sources
        for name, value in source.attrib.items()
    }
    return compose(scene, parts, values)


def _lit(value: str, light: str) -> str:
    """A colour as it looks under the scene's light. Other values pass through."""
    if not re.fullmatch("#[0-9a-f]{6}", value):
        return value
    channels = zip(bytes.fromhex(value[1:]), bytes.fromhex(light[1:]), strict=True)
    return "#" + bytes(own * lamp // 255 for own, lamp in channels).hex()
