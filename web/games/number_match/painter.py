"""Draws one frame of the board. Only the rows in view are drawn, however long it is."""

import math

from pylib.number_match import COLUMNS
from pylib.number_match.queries import Pair, Position
from web.games.number_match import looks
from web.games.number_match.motion import Key, Match, Motion
from web.games.number_match.trails import Trail, draw_trail
from web.shell.three.batches import Colour, Copies, mix
from web.shell.three.numerals import Numerals
from web.shell.three.stage import Stage
from web.shell.three.top_down import TopDownCamera

_FONT_SIZE = 0.54
_DIGITS = "0123456789"
_DOT_SIZE = 0.2
_MOST_KEPT_ROWS = 60
_LIFT_HEIGHT = 0.6
_LIFT_RISE = 0.06  # seen from straight above, height alone would not show
_LIFT_GROWTH = 0.09
_GHOST_SHARE = 0.35  # of a match's time goes on turning grey, and the rest on shrinking


class Painter:
    def __init__(self, stage: Stage, camera: TopDownCamera) -> None:
        self._camera = camera
        self._dots = looks.make_dots(stage)
        self._glows = looks.make_glows(stage)
        self._lines = looks.make_lines(stage)
        self._keys = looks.make_keys(stage)
        self._rings = looks.make_rings(stage)
        self._numerals = Numerals(stage, weight=700)
        self._dotted = range(0)
        self._rows: dict[bytes, tuple[Copies, Copies]] = {}

    def rows_in_view(self) -> range:
        """With one to spare at each end, for rows that slide in."""
        return range(math.floor(-self._camera.top) - 1, math.ceil(-self._camera.bottom) + 1)

    def paint(self, position: Position, motion: Motion, hint: tuple[Pair, Trail] | None) -> None:
        cells, tints, rows = position.cells, position.tints, self.rows_in_view()
        self._paint_dots(range(max(rows.start, 0) * COLUMNS, min(rows.stop * COLUMNS, len(cells))))
        for match in motion.matches:
            self._paint_match(match)
        hinted = hint[0] if hint else ()
        stirring = {index for index in (*motion.keys, *hinted) if index < len(cells)}
        resting = bytearray(cells)
        for index in stirring:
            resting[index] = 0
        for row in range(max(rows.start, 0), min(rows.stop, -(-len(cells) // COLUMNS))):
            span = slice(row * COLUMNS, (row + 1) * COLUMNS)
            self._paint_row(bytes(resting[span]), tints[span], motion.height_of(row))
        for index in stirring:
            row, column = divmod(index, COLUMNS)
            if cells[index] and row in rows:
                share = min(3 * motion.hint.value, 1) if index in hinted else 0
                key, x, y = motion.keys.get(index), column + 0.5, motion.height_of(row)
                self._paint_key(cells[index], tints[index], x, y, key, share)
        if hint:
            draw_trail(self._lines, hint[1], motion.hint.value, looks.DEEP_BLUE, 1.0)
        for batch in (self._glows, self._lines, self._keys, self._rings, self._numerals):
            batch.flush()

    def _paint_dots(self, cells: range) -> None:
        """A dot marks a cleared cell, so there are none beyond the board's two ends."""
        if cells != self._dotted:
            self._dotted = cells
            for index in cells:
                row, column = divmod(index, COLUMNS)
                self._dots.add(column + 0.5, -row - 0.5, -1, _DOT_SIZE, _DOT_SIZE, 1, looks.DOT)
            self._dots.flush()

    def _paint_row(self, digits: bytes, tints: bytes, y: float) -> None:
        """A row's resting tiles are worked out once, and then only moved up and down."""
        if (look := digits + tints) not in self._rows:
            if len(self._rows) > _MOST_KEPT_ROWS:
                self._rows.clear()
            live = [(column, digit) for column, digit in enumerate(digits) if digit]
            for column, digit in live:
                self._place(digit, column + 0.5, 0.0, 0.0, 1.0, *looks.colours_of(tints[column]))
            self._rows[look] = self._keys.cut(len(live)), self._numerals.batch.cut(len(live))
        keys, numerals = self._rows[look]
        self._keys.paste(keys, y)
        self._numerals.batch.paste(numerals, y + looks.FACE_RISE)

    def _paint_key(
        self, digit: int, tint: int, x: float, y: float, key: Key | None, hinted: float
    ) -> None:
        colour, ink = looks.colours_of(tint)
        colour = mix(colour, looks.PALE_BLUE, hinted) if hinted else colour
        size, z = key.size.value if key else 1.0, 0.0
        if key and (lift := key.lift.value):
            blue = max(0, min(lift, 1))
            self._glows.add(x, y - 0.1, 0.0, 1.4, 1.4, 1.0, looks.DEEP_BLUE, 0.45 * blue)
            colour, ink = mix(colour, looks.BLUE, blue), mix(ink, looks.INK_ON_BLUE, blue)
            size, y, z = size + _LIFT_GROWTH * lift, y + _LIFT_RISE * lift, _LIFT_HEIGHT * lift
        if key and key.shake.moving:
            x += key.shake.value
            energy = math.hypot(key.shake.value * 14, key.shake.velocity / 3)
            colour = mix(colour, looks.BLUSH, min(energy, 1))
        if hinted:
            ring = size * (looks.KEY_SIDE + 0.03 + 0.3 * (1 - hinted))
            self._rings.add(x, y, z, ring, ring, 1.0, looks.DEEP_BLUE, hinted)
        self._place(digit, x, y, z, size, colour, ink)

    def _paint_match(self, match: Match) -> None:
        share = match.share
        grey = min(share / _GHOST_SHARE, 1)
        gone = max(share - _GHOST_SHARE, 0) / (1 - _GHOST_SHARE)
        size = (1 + _LIFT_GROWTH * (1 - grey)) * (1 - gone * gone)
        colour = mix(looks.BLUE, looks.GHOST, grey)
        for x, y, digit in match.tiles:
            self._place(digit, x, y, 0.0, size, colour, looks.INK, 1 - 0.5 * share)
        draw_trail(self._lines, match.trail, 1.0, looks.BLUE, 1 - grey * share)

    def _place(
        self,
        digit: int,
        x: float,
        y: float,
        z: float,
        size: float,
        colour: Colour,
        ink: Colour,
        opacity: float = 1.0,
    ) -> None:
        self._keys.add(x, y, z, size, size, 1.0, colour, opacity)
        face = y + looks.FACE_RISE * size
        self._numerals.add(_DIGITS[digit], x, face, z + 0.2, _FONT_SIZE * size, ink, opacity)
