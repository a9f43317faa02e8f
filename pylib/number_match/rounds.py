"""One deal being played: every board that it has been through, and the steps between them."""

from typing import NamedTuple

from pylib.number_match import board
from pylib.number_match.board import COLUMNS, Cells, Pair
from pylib.number_match.deals import dealt

# A step is three hexadecimal digits: one of these, or twice a tile's index for its pairing with
# the next tile in reading order, plus one for its pairing with the next one down.
ADD_ROWS = "ffe"
RESET = "fff"
STEP_LENGTH = 3
MOST_STEPS = 10_000  # storage is finite, so past this the oldest tenth can no longer be undone


class Round(NamedTuple):
    deal: str
    dealt: Cells  # what Reset returns to
    boards: tuple[Cells, ...]  # one more than there are steps
    steps: str = ""
    turn: int = 0  # the board in play; the steps after it can be redone
    helped: bool = False  # by a hint or by added rows
    counted: bool = False  # its win is in the statistics

    @property
    def cells(self) -> Cells:
        return self.boards[self.turn]

    def step(self, turn: int) -> str:
        """The step that leads on from that turn's board."""
        return self.steps[turn * STEP_LENGTH : (turn + 1) * STEP_LENGTH]

    def pair(self, turn: int) -> Pair | None:
        """The pair that the step from that turn's board clears, if it clears one."""
        return _pair_of(self.boards[turn], self.step(turn))

    def extended(self, step: str, cells: Cells) -> "Round":
        """One step on. Whatever could have been redone is dropped."""
        first = MOST_STEPS // 10 if self.turn >= MOST_STEPS else 0
        boards = (*self.boards[first : self.turn + 1], cells)
        steps = self.steps[first * STEP_LENGTH : self.turn * STEP_LENGTH] + step
        return self._replace(boards=boards, steps=steps, turn=len(boards) - 1)


def new_round(deal_id: str) -> Round:
    cells = dealt(deal_id).cells
    return Round(deal_id, cells, (cells,))


def step_for(cells: Cells, pair: Pair) -> str:
    path = board.path_between(cells, pair)
    return f"{2 * pair[path == 'loop'] + (path == 'column'):03x}"


def after_step(cells: Cells, step: str, dealt_cells: Cells) -> Cells | None:
    """The board that a saved step leads to, or None if it cannot be played."""
    if step == RESET:
        return dealt_cells
    if step == ADD_ROWS:
        return board.with_added_rows(cells) if board.status_of(cells) == "stuck" else None
    pair = _pair_of(cells, step)
    return board.without(cells, pair)[0] if pair and board.can_pair(cells, pair) else None


def _pair_of(cells: Cells, step: str) -> Pair | None:
    start, is_down = divmod(int(step, 16), 2)
    if start >= len(cells):
        return None
    stride = COLUMNS if is_down else 1
    ahead = cells[start + COLUMNS :: COLUMNS] if is_down else cells[start + 1 :] + cells[:start]
    gap = len(ahead) - len(ahead.lstrip(b"\0"))
    if gap == len(ahead):
        return None
    return board.ordered(start, (start + (gap + 1) * stride) % len(cells))
