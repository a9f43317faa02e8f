"""Bursts of sparks or confetti: one Points object with a PointsMaterial, in one draw call."""

import math
from collections.abc import Sequence

from pylib.core import RandomStream
from web.shell.bridge import Pen, fresh_seed, prefers_reduced_motion, window
from web.shell.three.batches import Colour, upload
from web.shell.three.stage import Stage

_CAPACITY = 400  # beyond it, the oldest make way
_DRAG = 3.5  # a second
_HEIGHT = 10.0  # above every tile
_SPRITE = 32

# When it starts and how long it lasts; where it starts; its velocity; its colour.
_Particle = tuple[float, float, float, float, float, float, Colour]


class Particles:
    """Call `step` each frame. Distances are in world units, and `gravity` pulls down the screen."""

    def __init__(
        self, stage: Stage, *, gravity: float = 0.0, rounded: bool = True, order: int = 20
    ) -> None:
        three = stage.three
        self._stage = stage
        self._gravity = gravity
        self._random = RandomStream(fresh_seed())
        self._live: list[_Particle] = []
        self._clock = 0.0
        self._shown: list[float] = []
        self._positions, self._colours = (
            three.BufferAttribute.new(window.Float32Array.new(_CAPACITY * size), size)
            for size in (3, 4)
        )
        self._geometry = three.BufferGeometry.new()
        self._geometry.setAttribute("position", self._positions)
        self._geometry.setAttribute("color", self._colours)
        self._geometry.setDrawRange(0, 0)
        self._material = three.PointsMaterial.new(
            size=8, sizeAttenuation=False, vertexColors=True, transparent=True, depthTest=False
        )
        if rounded:
            self._material.map = stage.paint(_SPRITE, _SPRITE, _paint_disc)
        points = stage.add(three.Points.new(self._geometry, self._material))
        points.frustumCulled = False
        points.renderOrder = order

    def set_size(self, pixels: float) -> None:
        self._material.size = pixels

    def burst(
        self,
        x: float,
        y: float,
        colours: Sequence[Colour],
        count: int = 12,
        speed: float = 4.0,
        seconds: float = 0.6,
        delay: float = 0.0,
    ) -> None:
        """Does nothing under reduced motion or without WebGL."""
        if prefers_reduced_motion() or not self._stage.has_webgl:
            return
        random, start = self._random, self._clock + delay
        for number in range(count):
            turn, haste, age, hue = random.bits().to_bytes(4)  # one draw is chance enough
            angle = (number + turn / 256) / count * math.tau
            pace, life = speed * (1 - 0.6 * haste / 256), seconds * (1 - 0.3 * age / 256)
            across, up = pace * math.cos(angle), pace * math.sin(angle)
            self._live.append((start, life, x, y, across, up, colours[hue % len(colours)]))
        del self._live[:-_CAPACITY]
        self._stage.wake()

    def step(self, seconds: float) -> bool:
        """Whether any are left."""
        if not self._live:
            return False
        self._clock = now = self._clock + seconds
        self._live = [particle for particle in self._live if particle[0] + particle[1] > now]
        positions: list[float] = []
        colours: list[float] = []
        for start, life, x, y, across, up, colour in self._live:
            if (age := now - start) >= 0:
                glide = (1 - math.exp(-_DRAG * age)) / _DRAG
                fall = self._gravity * (age - glide) / _DRAG
                positions += (x + across * glide, y + up * glide - fall, _HEIGHT)
                colours += (*colour, 1 - (age / life) ** 3)
        if patch := self._stage.patch:
            places, self._shown = self._shown + positions, positions
            patch.cover(places[0::3], places[1::3], self._material.size)
        upload(self._positions, positions)
        upload(self._colours, colours)
        self._geometry.setDrawRange(0, len(colours) // 4)
        return bool(self._live)


def _paint_disc(pen: Pen) -> None:
    pen.fillStyle = "#fff"
    pen.arc(_SPRITE / 2, _SPRITE / 2, _SPRITE / 2 - 1, 0, math.tau)
    pen.fill()
