"""What the player holds, by drag, tap or key. It holds tiles, not cells, so rows may move them."""

from functools import partial
from typing import Any, Protocol

from pylib.merge_numbers import COLUMNS, Game, Tile
from pylib.merge_numbers.queries import CELLS, are_pair, placed
from web.games.merge_numbers.board import Board
from web.games.merge_numbers.pointer import Pointer
from web.games.merge_numbers.stand_in import StandIn
from web.shell.bridge import DomEvent
from web.shell.host import Host
from web.shell.page.grid_mirror import GridMirror
from web.shell.page.keys import key_of
from web.shell.three.top_down import Point

_REACTION_SECONDS = 0.45  # for this long, a target that a row has lifted counts where it was


class Table(Protocol):
    """The game, as the hand knows it."""

    def reach(self) -> bool:
        """Bring the picture up to date, and say whether a tile may be taken."""

    def picked_up(self, tile: Tile) -> None: ...
    def aimed(self, tile: Tile | None, target: Tile | None) -> None: ...
    def dropped(self, tile: Tile, onto: Tile | None) -> None: ...


class Hand:
    def __init__(self, host: Host, table: Table) -> None:
        self._table = table
        self._scope = host.scope
        self.grid = GridMirror(host, "Board", COLUMNS, self._on_cell)
        self.board = Board(host, self.grid.element, lambda: self._pointer.cancel())
        self._pointer = Pointer(host.scope, host.root["surface"], self)
        self._tiles: dict[int, Tile] = {}
        self._before_row: dict[int, Tile] = {}
        self._rows_pushed = 0
        self._selected: Tile | None = None
        self._is_keyed = False  # the selected tile is then held over the cursor
        self._pressed: Tile | None = None
        self._finger: Point | None = None  # in the world, once a press has become a drag
        self._aim: object = None
        self._stand_in = StandIn(host, self.grid, self.board)
        host.scope.listen(self.grid.element.node, "focusin", lambda _: self._on_cursor())
        host.scope.listen(host.root.node, "keydown", self._on_key)

    def follow(self, game: Game) -> None:
        """Keep hold of a tile that is still there, and let go of one that is not."""
        before, self._tiles = self._tiles, placed(game.columns)
        if game.rows_pushed > self._rows_pushed and (self._selected or self._pressed):
            self._before_row = dict(before)
            self._scope.after(_REACTION_SECONDS, partial(self._forget, self._before_row))
        self._rows_pushed = game.rows_pushed
        if self._selected not in self._tiles.values():
            self._selected = None
        if self._pressed and self._pressed not in self._tiles.values():
            self._pointer.cancel()
        self._keep_cursor_on(before.get(self.grid.cursor))
        self.aim_again()

    def aim_again(self) -> None:
        self._aim = None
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
        self._pressed = self._aimed_at(place, self._selected) or self._tile_falling_at(place)
        self._is_keyed = False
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
            self._table.dropped(tile, self._aimed_at(self.board.camera.to_world(*point), tile))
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
            tile, self._is_keyed = self._tiles.get(cell), True
            if tile and not self._selected:
                self._table.picked_up(tile)
            self._choose(tile)

    def _on_cursor(self) -> None:
        if self._selected:
            self._draw()

    def _keep_cursor_on(self, tile: Tile | None) -> None:
        cell = next((cell for cell, now in self._tiles.items() if tile and now.id == tile.id), None)
        if cell is not None and cell != self.grid.cursor:
            self.grid.move_cursor(cell, focus=self.grid.has_focus())

    def _forget(self, before_row: dict[int, Tile]) -> None:
        before_row.clear()
        self._draw()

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

    def _aimed_at(self, place: Point, held: Tile | None) -> Tile | None:
        cell = self.board.camera.cell_at(*place, CELLS)
        if cell is None:
            return None
        lifted = self._before_row.get(cell)
        is_meant = are_pair(held, lifted) and lifted in self._tiles.values()
        return lifted if is_meant else self._tiles.get(cell)

    def _tile_falling_at(self, place: Point) -> Tile | None:
        identity = self.board.tile_drawn_at(*place)
        return next((tile for tile in self._tiles.values() if tile.id == identity), None)

    def _target(self) -> Tile | None:
        held, under = self._selected or self._pressed, None
        if self._finger:
            under = self._aimed_at(self._finger, held)
        elif self._selected and self._pressed:
            under = self._pressed
        elif self._is_keyed:
            under = self._tiles.get(self.grid.cursor)
        return under if are_pair(held, under) else None

    def _draw(self) -> None:
        lifted, target = self._selected or self._pressed, self._target()
        if self._aim != (lifted, target):
            self._aim = lifted, target
            self._table.aimed(lifted, target)
        self.board.lift(lifted, self._finger, target)
        self._stand_in.draw(self._tiles, lifted, target, self._finger)
