"""Rings, and the settings that make high tiles precious: squares of art/trims.svg, in one call."""

from web.shell.bridge import DomEvent, Pen, document, to_js
from web.shell.host import Host
from web.shell.three.batches import Batch, Colour
from web.shell.three.stage import Stage

RING = 0  # the other squares are `looks.trim_of`'s
_SQUARES = 4
_PIXELS = 256
_CELLS_WIDE = 1.5

# A flat quad has no use for its depth, so that entry of its matrix names the square.
_VERTEX_SHADER = f"""
varying vec2 place; varying vec4 tint;
void main() {{
  place = vec2((uv.x + instanceMatrix[2][2]) / {_SQUARES}.0, uv.y);
  tint = color;
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
}}"""
_FRAGMENT_SHADER = """
uniform sampler2D atlas; varying vec2 place; varying vec4 tint;
void main() {
  gl_FragColor = tint * texture2D(atlas, place, -0.5);
  #include <colorspace_fragment>
}"""


class Trims:
    """Each frame: `add` every trim, then `flush`."""

    def __init__(self, host: Host, stage: Stage) -> None:
        pens: list[Pen] = []
        atlas = stage.paint(_SQUARES * _PIXELS, _PIXELS, pens.append)
        material = stage.three.ShaderMaterial.new(
            uniforms=to_js({"atlas": {"value": atlas}}),
            vertexShader=_VERTEX_SHADER,
            fragmentShader=_FRAGMENT_SHADER,
            transparent=True,
            depthWrite=False,
        )
        quad = stage.three.PlaneGeometry.new(_CELLS_WIDE, _CELLS_WIDE)
        self._batch = Batch(stage, quad, material, order=4)

        def paint(_: DomEvent) -> None:
            pens[0].drawImage(image, 0, 0)
            atlas.needsUpdate = True
            stage.redraw()

        image = document.createElement("img")
        host.scope.listen(image, "load", paint)
        image.src = host.art["trims.svg"]

    def add(
        self, square: int, x: float, y: float, z: float, scale: float, tint: Colour, opacity: float
    ) -> None:
        self._batch.add(x, y, z, scale, scale, square, tint, opacity)

    def flush(self) -> None:
        self._batch.flush()
