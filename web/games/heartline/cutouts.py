"""The sky without a GPU. Three.js draws each heart and star once, and sky.css moves the copies."""

from math import ceil, sin, sqrt

from web.games.heartline.drifters import DRIFTERS, FOG, SPREAD, Drifter, Shapes, sky_camera
from web.shell.bridge import window
from web.shell.host import Host
from web.shell.page.dom import Element
from web.shell.three.stage import Stage

_ROOM = 2.5  # the side of a square that holds a drifter of size 1, however it is tilted
_TALLEST_SKY = 1800  # pixels
_SETTLING = 0.1  # seconds in which a new stage draws its own first frames, cheaply while empty
_SPARE = 1.25  # rows of unequal squares leave gaps

_Square = tuple[int, int, int]  # its left, top and side on the sheet, in pixels


def cut_out_sky(host: Host, sky: Element) -> None:
    sheet = sky["sheet"]
    height = min(
        max(window.innerHeight, window.outerHeight) * window.devicePixelRatio, _TALLEST_SKY
    )
    drifters = sorted(DRIFTERS, key=_share_of_sky)
    squares, side = _packed([ceil(_share_of_sky(drifter) * height) for drifter in drifters])
    sheet.set_style("width", f"{side}px")
    sheet.set_visible(True)
    stage = Stage(
        host,
        sheet,
        sky_camera(host.three),
        lambda _: False,
        lambda: None,
        highest_pixel_ratio=1,
        keeps_picture=True,
    )

    def draw() -> None:
        shapes = Shapes(stage)
        for drifter, square in zip(drifters, squares, strict=True):
            _pose(shapes, drifter, square, side)
        shapes.flush()
        stage.draw_now()
        stage.when_drawn(cut_all)

    def cut_all() -> None:
        for drifter, square in zip(drifters, squares, strict=True):
            sky.node.append(_cut(sky["cutout"].instantiate(), stage, drifter, square).node)
        sheet.set_visible(False)  # which shrinks the stage's buffer to nothing

    if stage.has_webgl:
        host.scope.after(_SETTLING, draw)


def _share_of_sky(drifter: Drifter) -> float:
    """The side of its square, as a share of the sky's height."""
    return _ROOM * drifter.size / (2 * drifter.distance * SPREAD)


def _packed(sides: list[int]) -> tuple[list[_Square], int]:
    """Rising sizes laid out in rows, and the side of a sheet that holds them."""
    width = ceil(sqrt(_SPARE * sum(side * side for side in sides)))
    squares: list[_Square] = []
    left = top = bottom = 0
    for side in sides:
        if left + side > width:
            left, top = 0, bottom
        squares.append((left, top, side))
        left, bottom = left + side, top + side
    return squares, max(width, bottom)


def _pose(shapes: Shapes, drifter: Drifter, square: _Square, sheet_side: int) -> None:
    left, top, side = square
    unit = 2 * drifter.distance * SPREAD / sheet_side  # of the world, in a pixel at its distance
    x, y = left + (side - sheet_side) / 2, (sheet_side - side) / 2 - top
    angles = (0.25 * sin(drifter.phase * 0.7), 0.5 * sin(drifter.phase), 0.0)
    position = (x * unit, y * unit, -drifter.distance)
    shapes.batch_of(drifter).add_turned(position, angles, side * unit / _ROOM, drifter.colour)


def _cut(cutout: Element, stage: Stage, drifter: Drifter, square: _Square) -> Element:
    left, top, side = square
    scale = stage.canvas.width / stage.width  # under 1 in a page that is zoomed out
    cutout.node.width = cutout.node.height = side
    pen = cutout.node.getContext("2d", willReadFrequently=True)
    pen.globalAlpha = 1 - _fog_at(drifter.distance)
    pen.drawImage(
        stage.canvas, left * scale, top * scale, side * scale, side * scale, 0, 0, side, side
    )
    lap = round(1 / drifter.speed)
    cutout.set_attribute(
        "style",
        f"--side: {_share_of_sky(drifter):.4f}; --across: {drifter.across:.3f}; --lap: {lap}; "
        f"--risen: {round(drifter.height * lap)}; --sway: {9 + lap % 7}; "
        f"z-index: {round(FOG[1] - drifter.distance)}",
    )
    return cutout


def _fog_at(distance: float) -> float:
    """As Three.js's own fog thickens."""
    share = (distance - FOG[0]) / (FOG[1] - FOG[0])
    return share * share * (3 - 2 * share)
