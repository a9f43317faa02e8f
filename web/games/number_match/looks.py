"""The palette, and the shapes of the board with their light and shadow baked into textures."""

from web.shell.bridge import Gradient, Material, Pen, Texture
from web.shell.three.batches import Batch, Colour, colour_of
from web.shell.three.stage import Stage

TILE = colour_of("#efebe9")
INK = colour_of("#4e4e4e")
BLUE = colour_of("#64b5f6")
INK_ON_BLUE = colour_of("#0b2a44")
PALE_BLUE = colour_of("#d6ebfc")
DEEP_BLUE = colour_of("#2b87d8")
BLUSH = colour_of("#f0c4ba")
GHOST = colour_of("#d9d9d9")
DOT = colour_of("#d9d7d5")
SPARKS = (BLUE, BLUE, DEEP_BLUE, colour_of("#bfb4ad"))
CONFETTI = (BLUE, DEEP_BLUE, colour_of("#f2c879"), colour_of("#f0a99a"), colour_of("#9ad0b5"))
INK_ON_TINT = colour_of("#2e2826")
# A picture's colours, by the letters of shapes.json, as in pictures.css. Blue is for the selection,
# and grey would look disabled.
TINTS = {
    ord(tint[0]): colour_of(tint[1:])
    for tint in (
        *("r#f28b82", "o#f7b267", "y#f9dc7c", "g#93cc8e", "t#86d3c6"),
        *("v#c3a6e3", "p#f8c1d0", "b#c9a07c", "w#fdfdfd"),
    )
}

KEY_SIDE = 0.9  # of a cell
FACE_RISE = 0.035  # how far the middle of a key's face is above the middle of its cell
_PIXELS = 256
_RADIUS = 54
# A key's texture multiplies its colour. Its face is this grey, which the material's colour
# cancels, so the face shows the exact colour and the rim can still be brighter.
_FACE = "#ebebeb"


def colours_of(tint: int) -> tuple[Colour, Colour]:
    """A tile's own colour, and its digit's."""
    return (TINTS[tint], INK_ON_TINT) if tint in TINTS else (TILE, INK)


def make_keys(stage: Stage) -> Batch:
    """Each copy is a key with its shadow under it."""
    three = stage.three
    material = _material(stage, stage.paint(_PIXELS, _PIXELS, _paint_key))
    material.color.setScalar(1 / colour_of(_FACE)[0])
    keys = Batch(stage, three.BoxGeometry.new(KEY_SIDE, KEY_SIDE, 0.2), material, order=5)
    shadow = _material(stage, stage.paint(64, 64, _paint_blur), color="#5c4a40", opacity=0.3)
    keys.add_layer(three.PlaneGeometry.new(1.22, 1.22).translate(0, -0.055, -0.1), shadow, order=1)
    return keys


def make_dots(stage: Stage) -> Batch:
    return _flat(stage, stage.paint(32, 32, lambda pen: _fill(pen, "#fff", 8, 8, 16, 16, 8)), 0)


def make_glows(stage: Stage) -> Batch:
    return _flat(stage, stage.paint(64, 64, _paint_blur), 2)


def make_lines(stage: Stage) -> Batch:
    return _flat(stage, None, 3)


def make_rings(stage: Stage) -> Batch:
    return _flat(stage, stage.paint(_PIXELS, _PIXELS, _paint_ring), 6)


def _flat(stage: Stage, texture: Texture | None, order: int) -> Batch:
    return Batch(stage, stage.three.PlaneGeometry.new(1, 1), _material(stage, texture), order)


def _material(
    stage: Stage, texture: Texture | None, color: str = "#fff", opacity: float = 1
) -> Material:
    material = stage.three.MeshBasicMaterial.new(
        transparent=True, depthWrite=False, color=color, opacity=opacity
    )
    if texture:
        material.map = texture
    return material


def _fill(pen: Pen, style: str | Gradient, *box: float) -> None:
    pen.fillStyle = style
    pen.beginPath()
    pen.roundRect(*box)
    pen.fill()


def _fade(pen: Pen, top: float, bottom: float, *colours: str) -> Gradient:
    gradient = pen.createLinearGradient(0, top, 0, bottom)
    for place, colour in enumerate(colours):
        gradient.addColorStop(place / (len(colours) - 1), colour)
    return gradient


def _paint_key(pen: Pen) -> None:
    _fill(pen, _fade(pen, 0, 256, "#cfcdcb", "#a9a5a2"), 1, 1, 254, 254, _RADIUS)  # the outline
    _fill(pen, _fade(pen, 190, 250, "#d6d4d2", "#c3c0bd"), 5, 5, 246, 246, _RADIUS - 4)  # the side
    _fill(pen, _fade(pen, 5, 232, "#fff", "#f8f8f8"), 5, 5, 246, 226, _RADIUS - 4)  # the lit rim
    _fill(pen, _FACE, 13, 16, 230, 209, _RADIUS - 11)


def _paint_ring(pen: Pen) -> None:
    pen.strokeStyle, pen.lineWidth = "#fff", 18
    pen.roundRect(10, 10, 236, 236, _RADIUS - 2)
    pen.stroke()


def _paint_blur(pen: Pen) -> None:
    # The shape is drawn out of sight and only its shadow lands: Safari has no canvas filters.
    pen.shadowColor, pen.shadowBlur, pen.shadowOffsetX = "#fff", 7, 64
    _fill(pen, "#fff", 10 - 64, 10, 44, 44, 11)
