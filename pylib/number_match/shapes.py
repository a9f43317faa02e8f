"""Boards whose tiles form a picture."""

from typing import Literal, NamedTuple

from pylib.core import load_content


class Shape(NamedTuple):
    name: str
    grade: Literal["easy", "medium", "hard"]
    tints: bytes  # for each cell, a letter that names its colour, or 0 for a gap


# By the first part of their deal IDs, the easiest first.
SHAPES = {
    shape["name"].replace(" ", "").upper(): Shape(
        shape["name"], shape["grade"], "".join(shape["rows"]).replace(".", "\0").encode()
    )
    for shape in load_content("pylib.number_match", "shapes")["shapes"]
}
