"""What the player holds, by drag, tap or key. It holds tiles, not cells, so rows may move them."""

from typing import Any, Protocol

from pylib.merge_numbers import COLUMNS, ROWS, Game, Tile
from pylib.merge_numbers.queries import are_pair, placed
from web.games.merge_numbers.board import Board
from web.games.merge_numbers.pointer import Pointer
from web.games.merge_numbers.stand_in import StandIn
from web.shell.bridge import DomEvent
from web.shell.host import Host
from web.shell.page.grid_mirror import GridMirror
from web.shell.page.keys import key_of
from web.shell.three.top_down import Point

_CELLS = COLUMNS * ROWS


class Table(Protocol):
    """The game, as the hand knows it."""

    def reach(self) -> bool:
        """Bring the picture up to date, and say whether a tile may be taken."""

    def picked_up(self, tile: Tile) -> None: ...
    def dropped(self, tile: Tile, onto: Tile | None) -> None: ...


class Hand:
    def __init__(self, host: Host, table: Table) -> None:
        self._table = table
        self.grid = GridMirror(host, "Board", COLUMNS, self._on_cell)
        self.board = Board(host, self.grid.element, lambda: self._pointer.cancel())
        self._pointer = Pointer(host.scope, host.root["surface"], self)
        self._tiles: dict[int, Tile] = {}
        self._selected: Tile | None = None
        self._pressed: Tile | None = None
        self._finger: Point | None = None  # in the world, once a press has become a drag
        self._stand_in = StandIn(host, self.grid, self.board.stage)
        host.scope.listen(host.root.node, "keydown", self._on_key)

    def follow(self, game: Game) -> None:
        """Keep hold of a tile that is still there, and let go of one that is not."""
        self._tiles = placed(game.columns)
        if self._selected not in self._tiles.values():
            self._selected = None
        if self._pressed and self._pressed not in self._tiles.values():
            self._pointer.cancel()
        self._draw()

    def empty(self) -> None:
        self._selected = None
        self._pointer.cancel()
        self._draw()

    def cell_of(self, tile: Tile | None) -> int | None:
        return next((cell for cell, other in self._tiles.items() if other == tile), None)

    def state(self) -> dict[str, Any]:
        return {
            "selected": self.cell_of(self._selected),
            "held": self.cell_of(self._pressed),
            "target": self.cell_of(self._target()),
        }

    def press(self, point: Point) -> None:
        if not self._table.reach():
            return
        self.board.camera.align()  # once for the whole drag, because it forces a layout
        place = self.board.camera.to_world(*point)
        self._pressed = self._tile_at(place) or self._tile_falling_at(place)
        if self._pressed and not self._selected:
            self._table.picked_up(self._pressed)
        self._draw()

    def drag(self, point: Point) -> None:
        if self._pressed:
            self._selected, self._finger = None, self.board.camera.to_world(*point)
            self._draw()

    def drop(self, point: Point) -> None:
        tile, self._pressed, self._selected, self._finger = self._pressed, None, None, None
        if tile:
            self._table.dropped(tile, self._tile_at(self.board.camera.to_world(*point)))
        self._draw()

    def tap(self) -> None:
        tile, self._pressed = self._pressed, None
        self._choose(tile)

    def let_go(self) -> None:
        self._pressed = self._finger = None
        self._draw()

    def _on_cell(self, cell: int) -> None:
        self._pointer.cancel()
        if self._table.reach():
            tile = self._tiles.get(cell)
            if tile and not self._selected:
                self._table.picked_up(tile)
            self._choose(tile)

    def _on_key(self, event: DomEvent) -> None:
        if key_of(event) == "escape":
            self.empty()

    def _choose(self, tile: Tile | None) -> None:
        """The first tap selects, and the second drops onto another tile or deselects."""
        first = self._selected
        self._selected = None if first else tile
        self._draw()
        if first and tile and tile != first:
            if not are_pair(first, tile):
                self.board.shake(tile)
            self._table.dropped(first, tile)

    def _tile_at(self, place: Point) -> Tile | None:
        cell = self.board.camera.cell_at(*place, _CELLS)
        return None if cell is None else self._tiles.get(cell)

    def _tile_falling_at(self, place: Point) -> Tile | None:
        identity = self.board.tile_drawn_at(*place)
        return next((tile for tile in self._tiles.values() if tile.id == identity), None)

    def _target(self) -> Tile | None:
        under = self._tile_at(self._finger) if self._finger else None
        return under if are_pair(self._pressed, under) else None

    def _draw(self) -> None:
        lifted, target = self._selected or self._pressed, self._target()
        self.board.lift(lifted, self._finger, target)
        self._stand_in.draw(self._tiles, lifted, target, self._finger)
