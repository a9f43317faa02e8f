"""The shapes, materials and lights that make a tile look like a boiled sweet."""

from collections.abc import Callable

from web.shell.bridge import Geometry, Material, Pen, Three
from web.shell.three.batches import Batch, upload
from web.shell.three.stage import Stage

SIDE = 0.91  # of a cell
DEPTH = 0.5
FACE_RISE = 0.035  # the top face sits this far up the screen, which shows a lip below it
_CORNER = 0.2
_DOME = 0.55
_TEXTURE = 128
_SPREAD = 1.5  # a shadow is painted on a square this many cells wide


def add_lights(stage: Stage) -> None:
    stage.add(stage.three.AmbientLight.new(0xFFFFFF, 1.35))
    sun = stage.add(stage.three.DirectionalLight.new(0xFFFFFF, 2.25))
    sun.position.set(-0.42, 0.75, 1)


def tile_batch(stage: Stage) -> Batch:
    """Each copy is a cube, the soft shadow under it and the window that it reflects."""
    three = stage.three
    batch = Batch(stage, _cube(three), three.MeshStandardMaterial.new(roughness=0.2))
    shadow = three.PlaneGeometry.new(_SPREAD, _SPREAD).translate(0.03, -0.07, -DEPTH / 2)
    sheen = three.PlaneGeometry.new(SIDE, SIDE).translate(0, 0, DEPTH / 2 + 0.01)
    for geometry, paint, order in ((shadow, _paint_shadow, 1), (sheen, _paint_sheen, 3)):
        layer = batch.add_layer(geometry, _decal(stage, paint), order)
        layer.material.vertexColors = False  # neither takes the tile's colour
    return batch


def _cube(three: Three) -> Geometry:
    """A rounded box, leaning back a little, whose flat top is lit as if it were domed."""
    cube = three.RoundedBoxGeometry.new(SIDE, SIDE - FACE_RISE, DEPTH, 3, _CORNER)
    attributes = cube.attributes
    places, normals = (
        part.array.to_py().tolist() for part in (attributes.position, attributes.normal)
    )
    lean = FACE_RISE / (DEPTH / 2)
    for axis in (0, 1):
        pairs = zip(normals[axis::3], places[axis::3], strict=True)
        normals[axis::3] = [normal + _DOME * place for normal, place in pairs]
    places[1::3] = [y + lean * z for y, z in zip(places[1::3], places[2::3], strict=True)]
    upload(attributes.position, places)
    upload(attributes.normal, normals)
    return cube


def _decal(stage: Stage, paint: Callable[[Pen], None]) -> Material:
    texture = stage.paint(_TEXTURE, _TEXTURE, paint)
    return stage.three.MeshBasicMaterial.new(map=texture, transparent=True, depthWrite=False)


def _paint_shadow(pen: Pen) -> None:
    # The shape lies off the canvas, so that only its blurred shadow lands on it.
    pen.shadowColor, pen.shadowBlur, pen.shadowOffsetX = "#0b2c6690", 9, _TEXTURE
    scale = _TEXTURE / _SPREAD
    side = (SIDE - 0.04) * scale
    start = (_TEXTURE - side) / 2
    pen.roundRect(start - _TEXTURE, start, side, side, (_CORNER - 0.02) * scale)
    pen.fill()


def _paint_sheen(pen: Pen) -> None:
    glare = pen.createLinearGradient(0, 7, 0, 58)
    glare.addColorStop(0, "#ffffffa8")
    glare.addColorStop(0.45, "#ffffff30")
    glare.addColorStop(1, "#ffffff00")
    pen.fillStyle = glare
    pen.roundRect(11, 7, 106, 60, 21)
    pen.fill()
    pen.beginPath()
    pen.fillStyle = "#ffffffe6"
    pen.ellipse(26, 19, 10, 5, -0.6, 0, 7)
    pen.fill()
