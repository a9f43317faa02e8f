"""The board on the page: a canvas that stays put, and a grid that scrolls natively over it."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

from pylib.number_match import COLUMNS, Event, Game
from pylib.number_match.queries import PAIR_POINTS, Pair, after_collapse, path_between
from web.games.number_match import looks
from web.games.number_match.motion import Match, Motion
from web.games.number_match.painter import Painter
from web.games.number_match.trails import Trail, centre_of, trail_of
from web.shell.bridge import DomEvent, prefers_reduced_motion
from web.shell.host import Host
from web.shell.page.grid_mirror import Cell, GridMirror
from web.shell.three.particles import Particles
from web.shell.three.stage import Stage
from web.shell.three.top_down import TopDownCamera

_TAP_SLOP = 14  # pixels that a pointer may stray and still tap


class BoardView:
    def __init__(self, host: Host, game: Game, tap: Callable[[int | None], object]) -> None:
        root = host.root
        self.grid = GridMirror(host, "Board", COLUMNS, tap)
        self._game = game
        self._tap = tap
        self._scroller = root["scroller"]
        self._bonus, self._pill = root["bonus"], root["pill"]
        self._hint: tuple[Pair, Trail] | None = None
        self._press: tuple[float, float] | None = None
        self._motion = Motion()
        self._camera = TopDownCamera(host.three, root["view"], self.grid.element, COLUMNS)
        self._stage = stage = Stage(
            host,
            root["view"],
            self._camera.node,
            self._step,
            self._align,
            antialias=False,
            in_patches=True,
        )
        self._painter = Painter(stage, self._camera)
        self._sparks = Particles(stage, gravity=3)
        host.scope.listen(stage.canvas, "pointerdown", self._on_press)
        host.scope.listen(stage.canvas, "click", self._on_click)
        host.scope.listen(self._scroller.node, "scroll", lambda _: self._align(), passive=True)
        self.show(game, Event("dealt"))

    def state(self) -> dict[str, Any]:
        return {
            "points": self._camera.points(len(self._game.cells)),
            "drawCalls": self._stage.draw_calls,
            "framesDrawn": self._stage.frames_drawn,
            "animating": self._stage.is_awake,
        }

    def show(self, game: Game, event: Event | None, hint: Pair | None = None) -> None:
        before, self._game = self._game, game
        self._set_hint(hint)
        if event and event.kind == "matched":
            self.grid.cursor = after_collapse(self.grid.cursor, event.rows)
        self._mirror(hint)
        if event:
            self._animate(event, before)
        self._motion.select(game)
        self._stage.wake()

    def reveal(self, *cells: int) -> None:
        """Scroll them into view. If they do not all fit, the last one does."""
        for index in cells:
            self.grid.reveal(index)
        self._align()

    def _set_hint(self, pair: Pair | None) -> None:
        path = path_between(self._game.cells, pair) if pair else None
        if pair and not (self._hint and self._hint[0] == pair):
            self._motion.hint.value, self._motion.hint.target = 0, 1
        self._hint = (pair, trail_of(pair, path)) if pair and path else None

    def _mirror(self, hint: Pair | None) -> None:
        game = self._game
        cells = list(map(_cell, game.cells, game.round.position.tints))
        for index in hint or ():
            cells[index] = cells[index]._replace(label=f"{cells[index].text}, hint", look="hint")
        if game.selected is not None:
            cells[game.selected] = cells[game.selected]._replace(selected=True)
        self.grid.update(cells)
        # As tall as the deal was, so that the top row stays where it is while others collapse.
        self._scroller.set_style("--rows", str(math.ceil(len(game.round.dealt) / COLUMNS)))

    def _animate(self, event: Event, before: Game) -> None:
        match event.kind:
            case "mismatched" | "blocked":
                self._motion.shake(event.pair or ())
            case "matched":
                self._clear_pair(event, before)
            case "unmatched":
                self._restore_pair(event)
            case "added" | "rewound" | "redone":
                self._grow_changes(before.cells)
            case "dealt" | "reset":
                self._scroller.node.scrollTop = 0
                self.grid.move_cursor(0, focus=self.grid.has_focus())
                self._motion = Motion()
                self._grow_changes(b"")

    def _clear_pair(self, event: Event, before: Game) -> None:
        if not (event.pair and event.path):
            return
        shift = 0.0
        for index in event.pair:
            self._motion.keys.pop(index, None)
        if event.rows:
            self._motion.collapse(event.rows)
            shift = self._slide(lambda row: _row_before_collapse(row, event.rows))
        trail = [(x, y + shift) for x, y in trail_of(event.pair, event.path)]
        tiles = [(*centre_of(index), before.cells[index]) for index in event.pair]
        tiles = [(x, y + shift, digit) for x, y, digit in tiles]
        self._motion.fade(Match(tiles, trail, hurried=bool(event.rows)))
        for x, y, _ in tiles:
            self._sparks.burst(x, y, looks.SPARKS, 10, 4.5, 0.55, delay=0.12)
        if event.points > PAIR_POINTS:
            self._float_points(event.points, event.pair[before.selected == event.pair[0]])
        if self._game.status == "won":
            self._flourish()

    def _float_points(self, points: int, index: int) -> None:
        """A new element, so that its animation starts again."""
        row, column = divmod(index, COLUMNS)
        pill = self._pill.instantiate()
        pill.set_text(f"+{points}")
        pill.set_attribute("style", f"--row: {row}; --column: {column}")
        self._bonus.node.replaceChildren(pill.node)

    def _restore_pair(self, event: Event) -> None:
        if event.rows:
            self._motion.keys.clear()
            self._slide(lambda row: after_collapse(row * COLUMNS, event.rows) // COLUMNS)
            for row in event.rows:
                self._motion.slides.pop(row, None)
        self._motion.matches.clear()
        self._motion.grow(event.pair or ())
        self.reveal(*event.pair or ())

    def _grow_changes(self, before: bytes) -> None:
        """Pop in the tiles that were not there, and bring the first of them into view."""
        cells = self._game.cells
        old = before.ljust(len(cells), b"\0")
        new = [index for index, digit in enumerate(cells) if digit and digit != old[index]]
        self._motion.keys.clear()
        self._slide(lambda row: row)
        if before and new:
            self.reveal(new[-1], new[0])
        rows = self._painter.rows_in_view()
        self._motion.grow(index for index in new if index // COLUMNS in rows)

    def _slide(self, old_row_of: Callable[[int], int]) -> float:
        """Start each row from where it was seen. Returns how far layout and scroll have moved."""
        camera = self._camera
        old_top = camera.top
        camera.align()
        moves = ((row, old_row_of(row)) for row in self._painter.rows_in_view())
        shift = camera.top - old_top
        self._motion.slide((row, old, row - old + shift) for row, old in moves)
        return shift

    def _flourish(self) -> None:
        camera = self._camera
        middle, reach = (camera.top + camera.bottom) / 2, min((camera.top - camera.bottom) / 3, 4)
        for number in range(9):  # rising, with the arpeggio
            x, y = COLUMNS / 2 + 3 * math.sin(number * 2.4), middle + reach * (number / 4 - 1)
            self._sparks.burst(x, y, looks.CONFETTI, 22, 8, 1.3, delay=0.25 + 0.1 * number)

    def _align(self) -> None:
        self._camera.align()
        self._stage.wake()

    def _step(self, seconds: float) -> bool:
        if prefers_reduced_motion() or not self._stage.has_webgl:
            self._motion.finish()
        moving = self._motion.step(seconds)
        if sparkling := self._sparks.step(seconds):
            size = 0.22 if self._game.status == "won" else 0.14
            self._sparks.set_size(size * self._camera.cell_pixels)
        self._painter.paint(self._game.round.position, self._motion, self._hint)
        return moving or sparkling

    def _on_press(self, event: DomEvent) -> None:
        self._press = self._on_board(event)

    def _on_click(self, event: DomEvent) -> None:
        """A touch that scrolls sends no click, but a mouse that drags or wheels does."""
        press, self._press = self._press, None
        if press and math.dist(press, self._on_board(event)) > _TAP_SLOP:
            return
        index = self._camera.pick(event.clientX, event.clientY, len(self._game.cells))
        if index is not None:
            self.grid.move_cursor(index)
        self._tap(index)

    def _on_board(self, event: DomEvent) -> tuple[float, float]:
        return event.clientX, event.clientY + self._scroller.node.scrollTop


@cache
def _cell(digit: int, tint: int) -> Cell:
    return Cell(str(digit), str(digit), chr(tint)) if digit else Cell("", "cleared", "cleared")


def _row_before_collapse(row: int, emptied: tuple[int, ...]) -> int:
    for gone in emptied:
        row += gone <= row
    return row
