"""Times a frame of the open Numbers board against placing each tile with its own calls.

Neither figure includes Three.js's render call, which is the same for both.
"""

import gc
from collections.abc import Callable
from time import perf_counter

from web.games.number_match.board_view import BoardView

_FRAMES = 20  # in a batch, since the page's clock is coarse
_BATCHES = 15
_TILES = 81


def measure() -> tuple[float, float]:
    gc.collect()
    board = next(
        thing
        for thing in gc.get_objects()
        if isinstance(thing, BoardView) and thing._stage.canvas.isConnected
    )
    frames = (_our_frame(board), _naive_frame(board))
    batches = [[_milliseconds(frame) for frame in frames] for _ in range(_BATCHES)]
    ours, naive = (sorted(times)[_BATCHES // 2] for times in zip(*batches, strict=True))
    board._stage.wake()
    return ours, naive


def _our_frame(board: BoardView) -> Callable[[], object]:
    def frame() -> None:
        if not board._motion.slides:
            board._motion.slide((row, row, -1.0) for row in range(9))  # as after a collapse
        board._step(1 / 60)

    return frame


def _naive_frame(board: BoardView) -> Callable[[], object]:
    """The loop of Three.js's own instancing examples, for the tiles alone, with no digits."""
    three = board._stage.three
    mesh, tile = three.InstancedMesh.new(three.BoxGeometry.new(), None, _TILES), three.Scene.new()

    def frame() -> None:
        for index in range(_TILES):
            tile.position.set(index % 9 + 0.5, -(index // 9) - 0.5, 0)
            tile.scale.set(1, 1, 1)
            tile.updateMatrix()
            mesh.setMatrixAt(index, tile.matrix)
        mesh.instanceMatrix.needsUpdate = True

    return frame


def _milliseconds(frame: Callable[[], object]) -> float:
    start = perf_counter()
    for _ in range(_FRAMES):
        frame()
    return (perf_counter() - start) * 1000 / _FRAMES
