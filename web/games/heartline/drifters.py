"""The sky's hearts and stars: their shapes, their light and their paths."""

from array import array
from math import cos, radians, sin, tan, tau

from web.shell.bridge import Attribute, Camera, Geometry, Three, TypedArray, window
from web.shell.three.batches import Batch, colour_of
from web.shell.three.stage import Stage

LAMPS = (("#ff4fa3", -0.72, 0.5), ("#5b8cff", 0.74, -0.5))  # colour, and place on the screen
NEAREST, FARTHEST = 11, 30
FOG = NEAREST - 3, FARTHEST + 4  # where it begins, and where it hides all
_FIELD_OF_VIEW = 45
SPREAD = tan(radians(_FIELD_OF_VIEW / 2))  # half the view's height, one unit away
_HEARTS, _STARS = 36, 9
_COLOURS = ("#ff4f9a", "#ffa552", "#ff78b4", "#8f9bff")
_AROUND, _RINGS = 40, 7  # a heart's points


def sky_camera(three: Three) -> Camera:
    return three.PerspectiveCamera.new(_FIELD_OF_VIEW, 1, 1, 60)


class Shapes:
    """Two draw calls. Each frame: add each drifter to its `batch_of`, then `flush`."""

    def __init__(self, stage: Stage) -> None:
        three = stage.three
        stage.add(three.AmbientLight.new("#f4e6ff", 1.25))
        for colour, across, up in LAMPS:
            stage.add(three.PointLight.new(colour, 3.2, 0, 0)).position.set(
                across * 12, up * 14, -3
            )
        # One shader to compile for both: a star's own normals make it faceted.
        gloss = three.MeshPhongMaterial.new(specular="#777777", shininess=40)
        self._hearts = Batch(stage, _heart_geometry(three, _AROUND, _RINGS), gloss)
        self._stars = Batch(stage, three.OctahedronGeometry.new(0.55).scale(1, 1.4, 1), gloss)

    def batch_of(self, drifter: "Drifter") -> Batch:
        return self._stars if drifter.is_star else self._hearts

    def flush(self) -> None:
        self._hearts.flush()
        self._stars.flush()


class Drifter:
    """One heart or star. Steps of irrational size spread them evenly, with no pattern to see."""

    def __init__(self, number: int) -> None:
        nearness = number * 0.41421 % 1
        self.is_star = number < _STARS
        self.distance = FARTHEST - nearness * (FARTHEST - NEAREST)
        self.across = (number * 0.75488 + 0.1) % 1 * 2 - 1
        self.height = number * 0.56984 % 1
        self.speed = 0.006 + 0.006 * nearness
        self.size = 0.5 + 0.34 * (number * 0.73205 % 1)
        self.phase = number * 2.4
        self.colour = colour_of(_COLOURS[number % len(_COLOURS)])

    def add_to(self, batch: Batch, time: float, aspect: float) -> None:
        reach = self.distance * SPREAD
        rise = (self.height + time * self.speed) % 1 * 2 - 1
        turn = self.phase + time * 0.3
        sway = sin(turn * 0.7)
        # The margin keeps the leap from top to bottom out of sight.
        position = (self.across * reach * aspect + sway * 0.5, rise * (reach + 2), -self.distance)
        # It lingers face on and hurries past its edge, where it would not read as a heart.
        angles = (0.25 * sway, turn - 0.42 * sin(2 * turn), 0.35 * sin(turn * 0.9))
        batch.add_turned(position, angles, self.size, self.colour)


DRIFTERS = tuple(map(Drifter, range(_HEARTS + _STARS)))


def _heart_geometry(three: Three, around: int, rings: int) -> Geometry:
    """A plump heart: rings of its outline, shrinking toward the front and the back."""
    outline = [_heart_outline(tau * step / around) for step in range(around)]
    points = array("f")
    for ring in range(rings):
        latitude = tau / 2 * (ring + 1) / (rings + 1)
        for x, y in outline:
            points.extend((x * sin(latitude), y * sin(latitude), 0.46 * cos(latitude)))
    points.extend((0, 0, 0.46, 0, 0, -0.46))
    front, last_ring = rings * around, (rings - 1) * around
    corners = array("H")
    for step in range(around):
        following = (step + 1) % around
        corners.extend((front, following, step, front + 1, last_ring + step, last_ring + following))
        for start in range(0, last_ring, around):
            left, right = start + step, start + following
            corners.extend((left, right, left + around, right, right + around, left + around))
    geometry = three.BufferGeometry.new()
    geometry.setAttribute("position", _attribute(three, window.Float32Array, points, 3))
    geometry.setIndex(_attribute(three, window.Uint16Array, corners, 1))
    geometry.computeVertexNormals()
    return geometry


def _heart_outline(angle: float) -> tuple[float, float]:
    across = sin(angle) * (0.25 + 0.75 * abs(sin(angle)))
    up = 13 * cos(angle) - 4.4 * cos(2 * angle) - 1.6 * cos(3 * angle) - 0.6 * cos(4 * angle)
    return across, up / 16 + 0.08


def _attribute(
    three: Three, kind: type[TypedArray], numbers: "array[float] | array[int]", size: int
) -> Attribute:
    copy = kind.new(len(numbers))
    copy.assign(numbers)
    return three.BufferAttribute.new(copy, size)
