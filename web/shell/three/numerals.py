"""Numbers on a board, any length, in one draw call: a quad for each digit, cut from one atlas."""

from web.shell.bridge import Pen, document, to_js, window
from web.shell.three.batches import Batch, Colour
from web.shell.three.stage import Stage

_SIDE = 4  # the atlas is a square of 4 × 4 cells
_CELL = 256  # pixels: more than a digit covers on any screen, so it is only ever scaled down
_FONT_SHARE = 0.875  # of a cell; the rest keeps neighbours from bleeding in
_LINE_HEIGHT = 0.92

# A flat quad has no use for its depth, so that entry of its matrix names the glyph.
_VERTEX_SHADER = f"""
varying vec2 place; varying vec4 ink;
void main() {{
  float glyph = instanceMatrix[2][2], row = floor((glyph + 0.5) / {_SIDE}.0);
  place = (uv + vec2(glyph - row * {_SIDE}.0, {_SIDE - 1}.0 - row)) / {_SIDE}.0;
  ink = color;
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
}}"""
# The bias picks a finer mipmap than the default, which blurs text.
_FRAGMENT_SHADER = """
uniform sampler2D atlas; varying vec2 place; varying vec4 ink;
void main() {
  gl_FragColor = vec4(ink.rgb, ink.a * texture2D(atlas, place, -0.6).a);
  #include <colorspace_fragment>
}"""

_Layout = tuple[float, list[tuple[float, float, float]]]  # the width; each glyph's x, y and index


class Numerals:
    """Each frame: `add` every number, then `flush`. `glyphs` are up to 16 characters."""

    def __init__(
        self, stage: Stage, weight: int = 700, glyphs: str = "0123456789", order: int = 10
    ) -> None:
        if len(glyphs) > _SIDE * _SIDE:
            raise ValueError(f"the atlas holds {_SIDE * _SIDE} glyphs")
        self._glyphs = glyphs
        self._advances: dict[str, float] = {}
        self._layouts: dict[str, _Layout] = {}
        atlas = stage.paint_text(_SIDE * _CELL, _SIDE * _CELL, lambda pen: self._paint(pen, weight))
        material = stage.three.ShaderMaterial.new(
            uniforms=to_js({"atlas": {"value": atlas}}),
            vertexShader=_VERTEX_SHADER,
            fragmentShader=_FRAGMENT_SHADER,
            transparent=True,
            depthWrite=False,
        )
        self.batch = Batch(stage, stage.three.PlaneGeometry.new(1, 1), material, order)

    def add(
        self,
        text: str,
        x: float,
        y: float,
        z: float,
        size: float,
        colour: Colour,
        opacity: float = 1.0,
        widest: float = 1e9,
    ) -> None:
        """Centre `text`, which may hold line breaks. The font `size` shrinks to fit `widest`."""
        width, glyphs = self._layouts.get(text) or self._lay_out(text)
        if size * width > widest:
            size = widest / width
        side = size / _FONT_SHARE
        for across, up, glyph in glyphs:
            self.batch.add(x + across * size, y + up * size, z, side, side, glyph, colour, opacity)

    def flush(self) -> None:
        self.batch.flush()

    def _lay_out(self, text: str) -> _Layout:
        lines = text.split("\n")
        widths = [sum(self._advances[glyph] for glyph in line) for line in lines]
        placed = []
        for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
            pen, up = -width / 2, ((len(lines) - 1) / 2 - number) * _LINE_HEIGHT
            for glyph in line:
                advance = self._advances[glyph]
                placed.append((pen + advance / 2, up, float(self._glyphs.index(glyph))))
                pen += advance
        layout = self._layouts[text] = (max(widths), placed)
        return layout

    def _paint(self, pen: Pen, weight: int) -> None:
        pixels = _CELL * _FONT_SHARE
        family = window.getComputedStyle(document.body).getPropertyValue("font-family")
        self._layouts.clear()
        pen.font = f"{weight} {pixels}px {family}"
        pen.textAlign = "center"
        zero = pen.measureText("0")
        # Centred by the ink, since fonts put their digits at different heights in a line.
        baseline = (_CELL + zero.actualBoundingBoxAscent - zero.actualBoundingBoxDescent) / 2
        for index, glyph in enumerate(self._glyphs):
            row, column = divmod(index, _SIDE)
            pen.fillText(glyph, (column + 0.5) * _CELL, row * _CELL + baseline)
            self._advances[glyph] = pen.measureText(glyph).width / pixels
