"""What a game of Part Forge is made of. Levels count from 0; players see them from 1."""

from dataclasses import dataclass
from typing import NamedTuple

from pylib.core import load_content

PartId = int | str


class PartType(NamedTuple):
    name: str
    emoji: str
    colour: str


class Part(NamedTuple):
    id: PartId
    level: int
    x: float
    y: float


class Board(NamedTuple):
    """The play area and the side of one part, in pixels."""

    width: float
    height: float
    tile: float


@dataclass(frozen=True)
class Game:
    board: Board
    random_state: int
    parts: tuple[Part, ...] = ()
    selected_id: PartId | None = None
    score: int = 0
    best: int = 1  # the highest level reached, as displayed
    next_level: int = 0
    next_id: int = 1


_content = load_content("pylib.part_forge", "parts")
PART_TYPES = tuple(PartType(**entry) for entry in _content["types"])
TOP_LEVEL = len(PART_TYPES) - 1
STARTING_PARTS: int = _content["startingParts"]
POINTS_PER_LEVEL: int = _content["pointsPerLevel"]
PLACEMENT_MARGIN: int = _content["placementMargin"]
RESIZE_MARGIN: int = _content["resizeMargin"]
