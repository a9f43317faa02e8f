"""Where parts go: at random, in a clear spot if there is one, and never off the board."""

from collections.abc import Sequence

from pylib.core import RandomStream
from pylib.part_forge.state import PLACEMENT_MARGIN, RESIZE_MARGIN, Board, Part

Point = tuple[float, float]

_GAP = 8  # leaves room for the selection outline
_SPOTS_TRIED = 40
_LAYOUTS_TRIED = 50


def random_spot(board: Board, taken: Sequence[Point], stream: RandomStream) -> Point:
    """The first clear spot among some random ones, or else the least crowded of them."""
    best_spot, best_room = (0.0, 0.0), -1.0
    for _ in range(_SPOTS_TRIED):
        spot = (_coordinate(board.width, stream), _coordinate(board.height, stream))
        room = _room_at(spot, taken, give_up_at=best_room)
        if room >= board.tile + _GAP:
            return spot
        if room > best_room:
            best_spot, best_room = spot, room
    return best_spot


def random_layout(board: Board, count: int, stream: RandomStream) -> list[Point]:
    """Spots that do not overlap. On a small board early ones can block the rest, so start over."""
    spots: list[Point] = []
    for _ in range(_LAYOUTS_TRIED):
        spots = []
        while len(spots) < count:
            spots.append(random_spot(board, spots, stream))
        if all(_room_at(spot, spots[:index]) >= board.tile for index, spot in enumerate(spots)):
            break
    return spots


def kept_inside(part: Part, board: Board) -> Part:
    return part._replace(x=_clamp(part.x, board.width), y=_clamp(part.y, board.height))


def _room_at(spot: Point, taken: Sequence[Point], give_up_at: float = -1) -> float:
    """The distance to the nearest part, along the axis that keeps two squares apart."""
    room = float("inf")
    for x, y in taken:
        across, down = abs(x - spot[0]), abs(y - spot[1])
        if across < room and down < room:
            room = max(across, down)
            if room <= give_up_at:
                break
    return room


def _coordinate(length: float, stream: RandomStream) -> float:
    margin = min(PLACEMENT_MARGIN, length / 2)
    return margin + stream.below(int(length - 2 * margin) + 1)


def _clamp(value: float, length: float) -> float:
    margin = min(RESIZE_MARGIN, length / 2)
    return max(margin, min(length - margin, value))
