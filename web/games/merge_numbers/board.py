"""The 3D board: tiles on springs, which chase whatever columns they were last shown."""

from collections.abc import Callable
from math import hypot
from typing import Any

from pylib.core import Spring
from pylib.merge_numbers import COLUMNS, ROWS, Merged, Tile
from pylib.merge_numbers.queries import Columns, Rule, placed
from web.games.merge_numbers import candy
from web.games.merge_numbers.looks import INK, colour_code, numeral, trim_of
from web.games.merge_numbers.trims import RING, Trims
from web.shell.bridge import prefers_reduced_motion
from web.shell.host import Host
from web.shell.page.dom import Element
from web.shell.three.batches import WHITE, colour_of, mix
from web.shell.three.numerals import Numerals
from web.shell.three.particles import Particles
from web.shell.three.stage import Stage
from web.shell.three.top_down import Point, TopDownCamera

_LIFTED_GROWTH = 0.1
_LIFTED_HEIGHT = 3.0
_TARGET_SIZE = 1.14
_NEW_TOP = 1.5, 0.65  # how large it stands, and for how many seconds
_WINNER = 1.7, 1.2
_ARRIVED = 0.3  # of a cell
_FONT_SIZES = (0.49, 0.33, 0.23)  # by the number of lines
_TARGET_RING = colour_of("#17335c")
_MIST = colour_of("#cfe6ff")
_GOLD = (colour_of("#ffcb1f"), colour_of("#fff2a3"), WHITE)
_CONFETTI = tuple(colour_of(colour_code(value)) for value in (3, 5, 6, 9))


class _Sprite:
    def __init__(self, value: int, x: float, y: float, size: float) -> None:
        self.value = value
        self.x, self.y = Spring(x, 24, 0.62), Spring(y, 24, 0.7)
        self.size = Spring(size, 26, 0.5)
        self.lift = Spring(0, 24)
        self.proud_size, self.proud_seconds = 1.0, 0.0

    @property
    def springs(self) -> tuple[Spring, ...]:
        return self.x, self.y, self.size, self.lift

    @property
    def way_to_go(self) -> float:
        return hypot(self.x.target - self.x.value, self.y.target - self.y.value)

    @property
    def scale(self) -> float:
        return max(self.size.value, 0) * (1 + _LIFTED_GROWTH * self.lift.value)


class Board:
    def __init__(self, host: Host, grid: Element, resized: Callable[[], None]) -> None:
        self.camera = TopDownCamera(host.three, host.root["view"], grid, COLUMNS)
        self.stage = Stage(
            host, host.root["view"], self.camera.node, self._step, self._on_resize, in_patches=True
        )
        self.rule: Rule = "double"
        self._resized = resized
        candy.add_lights(self.stage)
        self._tiles = candy.tile_batch(self.stage)
        self._trims = Trims(host, self.stage)
        self._numerals = Numerals(self.stage, weight=800)
        self._confetti = Particles(self.stage, gravity=9, rounded=False)
        self._sprites: dict[int, _Sprite] = {}
        self._leaving: list[_Sprite] = []
        self._spotlit: list[int] = []
        self._lifted: Tile | None = None
        self._target: Tile | None = None
        self._finger: Point | None = None
        # From the finger to the tile. It closes at once, so a tile caught by its edge never jumps.
        self._grip = (Spring(0, 40), Spring(0, 40))

    def show(self, columns: Columns, *, rising: bool = False) -> None:
        """New tiles rise from the preview under the board, or else swell in place."""
        before, self._sprites = self._sprites, {}
        for cell, tile in placed(columns).items():
            x, y = self.camera.centre(cell)
            start = (-ROWS - 0.5, 0.6) if rising else (y, 0.3)
            sprite = self._sprites[tile.id] = before.get(tile.id) or _Sprite(tile.value, x, *start)
            sprite.value, sprite.x.target, sprite.y.target = tile.value, x, y
        self.stage.wake()

    def merge(self, event: Merged) -> Point:
        """Show one merge, and say where it happened."""
        gone, grown = self._sprites[event.gone.id], self._sprites[event.grown.id]
        self.show(event.columns)
        place = gone.x.target, gone.y.target = grown.x.target, grown.y.target
        gone.size.target, gone.lift.target = 0.8, 0
        self._leaving.append(gone)
        colours = (*[colour_of(colour_code(grown.value))] * 3, WHITE, *_CONFETTI)
        if event.is_new_top:
            grown.proud_size, grown.proud_seconds = _WINNER if event.wins else _NEW_TOP
            for wave in range(3 if event.wins else 1):
                self._confetti.burst(*place, (*_GOLD, *colours[2:]), 44, 22, 1.2, wave * 0.3)
        else:
            grown.size.velocity = 11 + min(event.link, 4)
            self._confetti.burst(*place, colours, min(18 + 4 * event.link, 34), 9 + event.link, 0.7)
        return place

    def spotlight(self, identities: list[int]) -> None:
        """If there are any, the other tiles fade."""
        self._spotlit = identities

    def lift(self, tile: Tile | None, finger: Point | None, target: Tile | None) -> None:
        """Raise a tile. With a `finger`, the tile follows it, and would join `target`."""
        if tile and finger and not self._finger:
            sprite = self._sprites[tile.id]
            self._grip[0].value = sprite.x.value - finger[0]
            self._grip[1].value = sprite.y.value - finger[1]
        self._lifted, self._finger, self._target = tile, finger, target
        self.stage.wake()

    def shake(self, tile: Tile) -> None:
        self._sprites[tile.id].x.velocity = 7
        self.stage.wake()

    def tile_drawn_at(self, x: float, y: float) -> int | None:
        """The id of the tile that is passing over a point."""
        for identity, sprite in self._sprites.items():
            if hypot(sprite.x.value - x, sprite.y.value - y) < 0.6:
                return identity
        return None

    def drawn(self) -> list[dict[str, Any]]:
        """What is on the canvas, for `getGameState()`."""
        return [
            {
                "value": sprite.value,
                "point": self.camera.to_viewport(sprite.x.value, sprite.y.value),
                "scale": sprite.scale,
            }
            for sprite in (*self._sprites.values(), *self._leaving)
        ]

    def _aim(self, identity: int, sprite: _Sprite, seconds: float) -> bool:
        """Set its lift and its size, and say whether time will change them."""
        sprite.proud_seconds -= seconds
        is_proud = sprite.proud_seconds > 0
        is_target = self._target is not None and identity == self._target.id
        sprite.size.target = sprite.proud_size if is_proud else _TARGET_SIZE if is_target else 1.0
        sprite.lift.target = float(self._lifted is not None and identity == self._lifted.id)
        return is_proud

    def _on_resize(self) -> None:
        self.camera.align()
        self._confetti.set_size(self.camera.cell_pixels / 9)
        self._resized()

    def _step(self, seconds: float) -> bool:
        moving = self._confetti.step(seconds)
        if prefers_reduced_motion():
            seconds = 60  # long enough for every spring to arrive
        held = self._sprites.get(self._lifted.id) if self._lifted and self._finger else None
        lit = {*self._spotlit, self._lifted.id} if self._spotlit and self._lifted else self._sprites
        for identity, sprite in self._sprites.items():
            moving |= self._aim(identity, sprite, seconds)
            free = (sprite.size, sprite.lift, *self._grip) if sprite is held else sprite.springs
            for spring in free:
                moving |= spring.step(seconds)
            if sprite is held:
                self._follow_finger(sprite)
            self._draw(sprite, faded=identity not in lit)
        self._draw_rings()
        moving |= self._step_leaving(seconds)
        for batch in (self._tiles, self._trims, self._numerals):
            batch.flush()
        return moving

    def _step_leaving(self, seconds: float) -> bool:
        """A merged tile flies to its twin and slips under it, so as not to hide the new number."""
        for sprite in self._leaving:
            for spring in sprite.springs:
                spring.step(seconds)
        self._leaving = [sprite for sprite in self._leaving if sprite.way_to_go > _ARRIVED]
        for sprite in self._leaving:
            self._draw(sprite, height=1 if sprite.way_to_go > 1 else -0.3)
        return bool(self._leaving)

    def _follow_finger(self, sprite: _Sprite) -> None:
        assert self._finger
        camera, reach = self.camera, candy.SIDE * (1 + _LIFTED_GROWTH) / 2
        x, y = (place + grip.value for place, grip in zip(self._finger, self._grip, strict=True))
        sprite.x.value = min(max(x, camera.left + reach), camera.right - reach)
        sprite.y.value = min(max(y, camera.bottom + reach), camera.top - reach)
        sprite.x.velocity = sprite.y.velocity = 0

    def _draw(self, sprite: _Sprite, height: float = 0, *, faded: bool = False) -> None:
        x, y, scale, text = sprite.x.value, sprite.y.value, sprite.scale, numeral(sprite.value)
        # A swollen tile stands above its neighbours, and a lifted one above all.
        z = height + _LIFTED_HEIGHT * sprite.lift.value + max(sprite.size.value - 1, 0) * 4
        colour, opacity = colour_of(colour_code(sprite.value)), 0.5 if faded else 1.0
        self._tiles.add(x, y, z, scale, scale, 1, mix(colour, _MIST, 0.5) if faded else colour)
        size, top = _FONT_SIZES[text.count("\n")] * scale, z + candy.DEPTH / 2 + 0.02
        if trim := trim_of(sprite.value, self.rule):
            self._trims.add(trim, x, y, top, scale, WHITE, opacity)
        y += candy.FACE_RISE * scale / 2
        widest = (0.68 if trim else 0.74) * scale
        self._numerals.add(text, x, y, top, size, colour_of(INK), opacity, widest)

    def _draw_rings(self) -> None:
        """Light rings mark the lifted tile's equals, and a dark one the tile that it would join."""
        if not self._lifted or self._spotlit:
            return
        for identity, sprite in self._sprites.items():
            if sprite.value == self._lifted.value and identity != self._lifted.id:
                aimed = self._target is not None and identity == self._target.id
                scale, colour = (sprite.scale * 1.08, _TARGET_RING) if aimed else (1.0, WHITE)
                self._trims.add(RING, sprite.x.value, sprite.y.value, 0.5, scale, colour, 1)
