"""The sky's scene: hearts and stars that rise through plum fog, lit pink and blue."""

from array import array
from math import cos, radians, sin, tan, tau

from web.shell.bridge import Attribute, Camera, Geometry, Pen, Three, TypedArray, window
from web.shell.three.batches import Batch, colour_of
from web.shell.three.stage import Stage

_HEARTS, _STARS = 36, 9
_NIGHT = "#0f0719"
_COLOURS = ("#ff4f9a", "#ffa552", "#ff78b4", "#8f9bff")
_LAMPS = (("#ff4fa3", -0.72, 0.5), ("#5b8cff", 0.74, -0.5))  # colour, and place on the screen
_FIELD_OF_VIEW = 45
_SPREAD = tan(radians(_FIELD_OF_VIEW / 2))  # half the view's height, one unit away
_NEAREST, _FARTHEST = 11, 30
_FINE, _COARSE = (40, 7), (24, 3)  # a heart's points around, and its rings


def sky_camera(three: Three) -> Camera:
    return three.PerspectiveCamera.new(_FIELD_OF_VIEW, 1, 1, 60)


class Sky:
    """Three draw calls: the glows, the hearts and the stars."""

    def __init__(self, stage: Stage, *, coarse: bool) -> None:
        three = stage.three
        self._stage = stage
        self._aspect = 0.0
        stage.scene.background = three.Color.new(_NIGHT)
        stage.scene.fog = three.Fog.new("#170a25", _NEAREST - 3, _FARTHEST + 4)
        stage.add(three.AmbientLight.new("#f4e6ff", 1.25))
        self._lamps = [stage.add(three.PointLight.new(lamp[0], 3.2, 0, 0)) for lamp in _LAMPS]
        glow = three.MeshBasicMaterial.new(
            map=stage.paint(128, 128, _paint_glow), transparent=True, fog=False, dithering=True
        )
        # Added over everything, as lit haze: drawn behind, it would turn far hearts into holes.
        glow.depthTest, glow.blending = False, three.AdditiveBlending
        self._glows = Batch(stage, three.PlaneGeometry.new(), glow)
        smooth = three.MeshPhongMaterial.new(specular="#777777", shininess=40)
        faceted = three.MeshPhongMaterial.new(specular="#777777", shininess=40, flatShading=True)
        heart = _heart_geometry(three, *(_COARSE if coarse else _FINE))
        self._hearts = Batch(stage, heart, smooth)
        self._stars = Batch(stage, three.OctahedronGeometry.new(0.55).scale(1, 1.4, 1), faceted)
        self._drifters = [_Drifter(number) for number in range(_HEARTS + _STARS)]

    def arrange(self, time: float) -> None:
        """Put everything where it is after `time` seconds."""
        stage = self._stage
        if (aspect := stage.width / stage.height) != self._aspect:
            self._fit(aspect)
        stage.camera.position.set(0.7 * sin(time * 0.13), 0.4 * sin(time * 0.19), 0)
        stage.camera.lookAt(0, 0, -_FARTHEST)
        for number, drifter in enumerate(self._drifters):
            # A narrow screen shows a slice of a wider sky, or the hearts would crowd it.
            drifter.add_to(self._stars if number < _STARS else self._hearts, time, max(aspect, 0.8))
        self._hearts.flush()
        self._stars.flush()

    def _fit(self, aspect: float) -> None:
        self._aspect = self._stage.camera.aspect = aspect
        self._stage.camera.updateProjectionMatrix()
        distance = _FARTHEST + 4
        reach = distance * _SPREAD
        size = reach * (2 + aspect * 0.7)
        for lamp, (colour, across, up) in zip(self._lamps, _LAMPS, strict=True):
            lamp.position.set(across * 12, up * 14, -3)
            x, y = across * reach * aspect, up * reach
            self._glows.add(x, y, -distance, size, size, 1, colour_of(colour), 0.36)
        self._glows.flush()


class _Drifter:
    """One heart or star. Steps of irrational size spread them evenly, with no pattern to see."""

    def __init__(self, number: int) -> None:
        nearness = number * 0.41421 % 1
        self._distance = _FARTHEST - nearness * (_FARTHEST - _NEAREST)
        self._across = (number * 0.75488 + 0.1) % 1 * 2 - 1
        self._height = number * 0.56984 % 1
        self._speed = 0.006 + 0.006 * nearness
        self._size = 0.5 + 0.34 * (number * 0.73205 % 1)
        self._phase = number * 2.4
        self._colour = colour_of(_COLOURS[number % len(_COLOURS)])

    def add_to(self, batch: Batch, time: float, aspect: float) -> None:
        reach = self._distance * _SPREAD
        rise = (self._height + time * self._speed) % 1 * 2 - 1
        turn = self._phase + time * 0.3
        sway = sin(turn * 0.7)
        # The margin keeps the leap from top to bottom out of sight.
        position = (self._across * reach * aspect + sway * 0.5, rise * (reach + 2), -self._distance)
        # It lingers face on and hurries past its edge, where it would not read as a heart.
        angles = (0.25 * sway, turn - 0.42 * sin(2 * turn), 0.35 * sin(turn * 0.9))
        batch.add_turned(position, angles, self._size, self._colour)


def _paint_glow(context: Pen) -> None:
    fade = context.createRadialGradient(64, 64, 0, 64, 64, 64)
    for step in range(9):
        fade.addColorStop(step / 8, f"rgba(255,255,255,{(1 - step / 8) ** 2.2:.3f})")
    context.fillStyle = fade
    context.fillRect(0, 0, 128, 128)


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
