"""An orthographic camera that looks straight down on a board which CSS has laid out.

One world unit is one cell. The board's top left corner is the origin, x runs right, y runs up
and z towards the player, so a cell's centre is (column + 0.5, -row - 0.5).
"""

import math

from web.shell.bridge import Three
from web.shell.page.dom import Element

Point = tuple[float, float]
_HEIGHT = 20  # of the camera: things between z = -20 and 20 are drawn


class TopDownCamera:
    """`view` is the stage's container. `board` is as wide as `columns` square cells."""

    def __init__(self, three: Three, view: Element, board: Element, columns: int) -> None:
        self.node = three.OrthographicCamera.new(0, 1, 0, -1, 0, 2 * _HEIGHT)
        self.node.position.z = _HEIGHT
        self.node.updateMatrixWorld()
        self.cell_pixels = 1.0
        self.left = self.right = self.top = self.bottom = 0.0  # what is in view, in world units
        self._view = view
        self._board = board
        self._columns = columns
        self._origin = (0.0, 0.0)
        self._raycaster = three.Raycaster.new()
        self._table = three.Plane.new(three.Vector3.new(0, 0, 1), 0)
        self._pointer = three.Vector2.new()
        self._hit = three.Vector3.new()
        self.align()

    def align(self) -> None:
        """Follow the board after a resize or a scroll."""
        view = self._view.node.getBoundingClientRect()
        board = self._board.node.getBoundingClientRect()
        before = self.left, self.right, self.top, self.bottom
        self._origin = x, y = board.left, board.top
        self.cell_pixels = size = max(board.width, 1) / self._columns
        self.left, self.top = (view.left - x) / size, (y - view.top) / size
        self.right = self.left + max(view.width, 1) / size
        self.bottom = self.top - max(view.height, 1) / size
        if before != (edges := (self.left, self.right, self.top, self.bottom)):
            node = self.node
            node.left, node.right, node.top, node.bottom = edges
            node.updateProjectionMatrix()

    def to_world(self, client_x: float, client_y: float) -> Point:
        """Where the ray under a pointer meets the table, as of the last `align()`."""
        left, top = self.to_viewport(self.left, self.top)
        right, bottom = self.to_viewport(self.right, self.bottom)
        across, down = (client_x - left) / (right - left), (client_y - top) / (bottom - top)
        self._raycaster.setFromCamera(self._pointer.set(2 * across - 1, 1 - 2 * down), self.node)
        self._raycaster.ray.intersectPlane(self._table, self._hit)
        return self._hit.x, self._hit.y

    def to_viewport(self, x: float, y: float) -> Point:
        return self._origin[0] + x * self.cell_pixels, self._origin[1] - y * self.cell_pixels

    def pick(self, client_x: float, client_y: float, cells: int) -> int | None:
        """The cell under a pointer. The ray meets whole cells, so no gap between tiles is dead."""
        self.align()
        return self.cell_at(*self.to_world(client_x, client_y), cells)

    def cell_at(self, x: float, y: float, cells: int) -> int | None:
        index = math.floor(-y) * self._columns + math.floor(x)
        return index if 0 <= x < self._columns and 0 <= index < cells else None

    def centre(self, index: int) -> Point:
        row, column = divmod(index, self._columns)
        return column + 0.5, -row - 0.5

    def points(self, cells: int) -> list[Point]:
        """The viewport position of each cell's centre, for `getGameState()`."""
        self.align()
        return [self.to_viewport(*self.centre(index)) for index in range(cells)]
