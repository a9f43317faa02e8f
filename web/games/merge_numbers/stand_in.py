"""The board as plain elements: for screen readers always, and for the eye without WebGL."""

from functools import cache

from pylib.merge_numbers import Tile
from pylib.merge_numbers.queries import CELLS, are_pair
from web.games.merge_numbers.board import Board
from web.games.merge_numbers.looks import numeral, paint_chip, paint_face, put_at
from web.shell.host import Host
from web.shell.page.grid_mirror import Cell, GridMirror
from web.shell.three.top_down import Point

_EMPTY = Cell("", "empty")


@cache
def _cell(value: int, is_equal: bool, is_target: bool, is_lifted: bool) -> Cell:
    look = "target" if is_target else "equal" if is_equal else "tile"
    return Cell(numeral(value), f"{value}, a match" if is_equal else str(value), look, is_lifted)


class StandIn:
    def __init__(self, host: Host, grid: GridMirror, board: Board) -> None:
        self._ghost = host.root["ghost"]
        self._grid = grid
        self._board = board
        self._shown: tuple[dict[int, Tile], Tile | None, Tile | None] = ({}, None, None)
        host.scope.listen(board.stage.canvas, "webglcontextlost", lambda _: self._paint_grid())

    def draw(
        self, tiles: dict[int, Tile], lifted: Tile | None, target: Tile | None, finger: Point | None
    ) -> None:
        self._draw_ghost(lifted, finger)
        if self._shown != (tiles, lifted, target) or not tiles:
            self._shown = tiles, lifted, target
            self._draw_grid()

    def _draw_ghost(self, tile: Tile | None, finger: Point | None) -> None:
        shown = finger is not None and not self._board.stage.has_webgl
        self._ghost.set_visible(shown)
        if shown and finger and tile:
            paint_chip(self._ghost, tile.value, self._board.rule)
            put_at(self._ghost, finger[0], -finger[1])

    def _draw_grid(self) -> None:
        tiles, lifted, target = self._shown
        cells = [_EMPTY] * CELLS
        for cell, tile in tiles.items():
            equal = are_pair(lifted, tile)
            cells[cell] = _cell(tile.value, equal, tile == target, tile == lifted)
        self._grid.update(cells)
        self._paint_grid()

    def _paint_grid(self) -> None:
        if not self._board.stage.has_webgl:
            for cell, tile in self._shown[0].items():
                paint_face(self._grid.cell(cell), tile.value, self._board.rule)
