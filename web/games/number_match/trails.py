"""The line that shows why two tiles can pair."""

from itertools import pairwise

from pylib.number_match import COLUMNS
from pylib.number_match.queries import Pair, Path
from web.shell.three.batches import Batch, Colour

Trail = list[tuple[float, float]]  # its corners, in world units
_WIDTH = 0.075
_MARGIN = 0.06  # beside the board


def centre_of(index: int) -> tuple[float, float]:
    row, column = divmod(index, COLUMNS)
    return column + 0.5, -row - 0.5


def trail_of(pair: Pair, path: Path) -> Trail:
    """A wrap runs back between the rows, and a loop goes round the top of the board."""
    first, second = centre_of(pair[0]), centre_of(pair[1])
    if path in {"row", "column"}:
        return [first, second]
    start, end, gutter = (first, second, second[1] + 0.5)
    if path == "loop":
        start, end, gutter = second, first, _MARGIN
    left, right = -_MARGIN, COLUMNS + _MARGIN
    return [start, (right, start[1]), (right, gutter), (left, gutter), (left, end[1]), end]


def draw_trail(lines: Batch, trail: Trail, share: float, colour: Colour, opacity: float) -> None:
    """Draw the first `share` of its length."""
    lengths = [abs(end[0] - start[0]) + abs(end[1] - start[1]) for start, end in pairwise(trail)]
    left = share * sum(lengths)
    for ((x, y), (end_x, end_y)), length in zip(pairwise(trail), lengths, strict=True):
        if left > 0 and length > 0:
            part = min(left / length, 1)
            across, up = (end_x - x) * part, (end_y - y) * part
            width, height = abs(across) + _WIDTH, abs(up) + _WIDTH
            lines.add(x + across / 2, y + up / 2, 0.0, width, height, 1.0, colour, opacity)
        left -= length
