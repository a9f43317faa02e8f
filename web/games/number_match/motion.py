"""What is moving on the board. The rules are already done: this only catches up with them."""

from collections.abc import Iterable

from pylib.core import Spring
from pylib.number_match import COLUMNS, Game
from pylib.number_match.queries import after_collapse
from web.games.number_match.trails import Trail

_GHOST_SECONDS = 0.42
_HURRIED_GHOST_SECONDS = 0.26  # in a row that the others are waiting to close
_CLOSING_SHARE = 0.6  # of that time passes before they start to
_SHAKE_SPEED = 7.0


class Key:
    """A tile that is not lying flat and still."""

    __slots__ = ("delay", "lift", "shake", "size")

    def __init__(self) -> None:
        self.delay = 0.0
        self.size = Spring(1, speed=20, damping=0.62)
        self.lift = Spring(0, speed=34, damping=0.6)
        self.shake = Spring(0, speed=44, damping=0.2)

    def step(self, seconds: float) -> bool:
        growing = True
        if self.delay > 0:
            self.delay -= seconds
        else:
            growing = self.size.step(seconds)
        return self.lift.step(seconds) | self.shake.step(seconds) | growing

    def finish(self) -> None:
        self.delay = 0.0
        for spring in (self.size, self.lift, self.shake):
            spring.jump(spring.target)


class Match:
    """A cleared pair as it fades: each tile's place and digit, and the trail between them."""

    def __init__(self, tiles: list[tuple[float, float, int]], trail: Trail, hurried: bool) -> None:
        self.tiles = tiles
        self.trail = trail
        self.hurried = hurried
        self.share = 0.0  # of its time that has passed


class Motion:
    def __init__(self) -> None:
        self.keys: dict[int, Key] = {}  # by cell
        self.slides: dict[int, Spring] = {}  # by row: how far above its place it still is
        self.matches: list[Match] = []
        self.hint = Spring(0, speed=11)  # how much of the hint is drawn

    def step(self, seconds: float) -> bool:
        moving = self.hint.step(seconds)
        for index, key in list(self.keys.items()):
            if key.step(seconds):
                moving = True
            elif not key.lift.value:
                del self.keys[index]
        for match in self.matches:
            match.share += seconds / (_HURRIED_GHOST_SECONDS if match.hurried else _GHOST_SECONDS)
        self.matches = [match for match in self.matches if match.share < 1]
        if not any(match.hurried and match.share < _CLOSING_SHARE for match in self.matches):
            self.slides = {row: slide for row, slide in self.slides.items() if slide.step(seconds)}
        return moving or bool(self.slides or self.matches)

    def height_of(self, row: int) -> float:
        slide = self.slides.get(row)
        return -row - 0.5 + (slide.value if slide else 0)

    def finish(self) -> None:
        """Be where everything is going, at once."""
        self.slides.clear()
        self.matches.clear()
        self.hint.jump(self.hint.target)
        for key in self.keys.values():
            key.finish()

    def select(self, game: Game) -> None:
        for key in self.keys.values():
            key.lift.target = 0
        if game.selected is not None:
            self._key(game.selected).lift.target = 1

    def shake(self, cells: Iterable[int]) -> None:
        for number, index in enumerate(cells):
            self._key(index).shake.velocity = _SHAKE_SPEED * (-1) ** number

    def grow(self, cells: Iterable[int]) -> None:
        """Tiles pop in, in a wave from the first of them."""
        first_row = None
        for index in cells:
            row, column = divmod(index, COLUMNS)
            first_row = row if first_row is None else first_row
            key = self.keys[index] = Key()
            key.size.value = 0
            key.delay = min(row - first_row, 12) * 0.025 + column * 0.012

    def fade(self, match: Match) -> None:
        self.matches.append(match)

    def collapse(self, emptied: tuple[int, ...]) -> None:
        self.keys = {
            after_collapse(index, emptied): key
            for index, key in self.keys.items()
            if index // COLUMNS not in emptied
        }

    def slide(self, moves: Iterable[tuple[int, int, float]]) -> None:
        """Each row, the number that it had before, and how far above its new place it was."""
        slides = {}
        for row, old_row, distance in moves:
            slide = self.slides.get(old_row) or Spring(0, speed=20)
            slide.value += distance
            if slide.moving:
                slides[row] = slide
        self.slides = slides

    def _key(self, index: int) -> Key:
        return self.keys.setdefault(index, Key())
