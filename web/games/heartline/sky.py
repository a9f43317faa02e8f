"""The sky's scene: hearts and stars that rise through plum fog, lit pink and blue."""

from math import sin

from web.games.heartline.drifters import DRIFTERS, FARTHEST, FOG, LAMPS, SPREAD, Shapes
from web.shell.bridge import Pen
from web.shell.three.batches import Batch, colour_of
from web.shell.three.stage import Stage

_NIGHT = "#0f0719"


class Sky:
    """Three draw calls: the glows, the hearts and the stars."""

    def __init__(self, stage: Stage) -> None:
        three = stage.three
        self._stage = stage
        self._aspect = 0.0
        stage.scene.background = three.Color.new(_NIGHT)
        stage.scene.fog = three.Fog.new("#170a25", *FOG)
        glow = three.MeshBasicMaterial.new(
            map=stage.paint(128, 128, _paint_glow), transparent=True, fog=False, dithering=True
        )
        # Added over everything, as lit haze: drawn behind, it would turn far hearts into holes.
        glow.depthTest, glow.blending = False, three.AdditiveBlending
        self._glows = Batch(stage, three.PlaneGeometry.new(), glow)
        self._shapes = Shapes(stage)

    def arrange(self, time: float) -> None:
        """Put everything where it is after `time` seconds."""
        stage = self._stage
        if (aspect := stage.width / stage.height) != self._aspect:
            self._fit(aspect)
        stage.camera.position.set(0.7 * sin(time * 0.13), 0.4 * sin(time * 0.19), 0)
        stage.camera.lookAt(0, 0, -FARTHEST)
        for drifter in DRIFTERS:
            # A narrow screen shows a slice of a wider sky, or the hearts would crowd it.
            drifter.add_to(self._shapes.batch_of(drifter), time, max(aspect, 0.8))
        self._shapes.flush()

    def _fit(self, aspect: float) -> None:
        self._aspect = self._stage.camera.aspect = aspect
        self._stage.camera.updateProjectionMatrix()
        distance = FARTHEST + 4
        reach = distance * SPREAD
        size = reach * (2 + aspect * 0.7)
        for colour, across, up in LAMPS:
            x, y = across * reach * aspect, up * reach
            self._glows.add(x, y, -distance, size, size, 1, colour_of(colour), 0.36)
        self._glows.flush()


def _paint_glow(context: Pen) -> None:
    fade = context.createRadialGradient(64, 64, 0, 64, 64, 64)
    for step in range(9):
        fade.addColorStop(step / 8, f"rgba(255,255,255,{(1 - step / 8) ** 2.2:.3f})")
    context.fillStyle = fade
    context.fillRect(0, 0, 128, 128)
