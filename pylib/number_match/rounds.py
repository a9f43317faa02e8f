"""One deal being played: every position that it has been through, and the steps between them."""

from typing import Literal, NamedTuple

from pylib.number_match import board
from pylib.number_match.board import COLUMNS, Cells, Pair
from pylib.number_match.deals import dealt
from pylib.number_match.ids import shape_of
from pylib.number_match.positions import Position, opening

# A step is three hexadecimal digits: one of these two, or twice a tile's index for its pairing
# with the next tile in reading order, plus one for its pairing with the next one down. Rows that
# were added in a new order are spelled out, as in "(2198)".
ADD_ROWS = "ffe"
RESET = "fff"
LONGEST_HISTORY = 30_000  # characters of steps. Past it, the oldest tenth can no longer be undone

Origin = Literal["own", "link", "given up"]


class Win(NamedTuple):
    """How things stood when a round was last won."""

    best: int  # the score to beat, or 0
    is_first: bool  # of all the player's wins


class Round(NamedTuple):
    deal: str
    dealt: Cells  # what Reset returns to
    positions: tuple[Position, ...]  # one more than there are steps
    steps: tuple[str, ...] = ()
    turn: int = 0  # the position in play; the steps after it can be redone
    helped: bool = False  # by Hint or Rewind, which no undoing takes back
    origin: Origin = "own"
    win: Win | None = None

    @property
    def position(self) -> Position:
        return self.positions[self.turn]

    @property
    def cells(self) -> Cells:
        return self.position.cells

    @property
    def size(self) -> int:
        return sum(map(len, self.steps))

    def board(self, turn: int) -> Cells:
        return self.positions[turn].cells

    def pair(self, turn: int) -> Pair | None:
        """The pair that the step from that turn's board clears, if it clears one."""
        step = self.steps[turn]
        return None if step[0] == "(" else _pair_of(self.board(turn), step)

    def extended(self, step: str, position: Position) -> "Round":
        """One step on. Whatever could have been redone is dropped."""
        steps = (*self.steps[: self.turn], step)
        positions = (*self.positions[: self.turn + 1], position)
        while sum(map(len, steps)) > LONGEST_HISTORY:
            tenth = len(steps) // 10 + 1
            steps, positions = steps[tenth:], positions[tenth:]
        return self._replace(positions=positions, steps=steps, turn=len(steps))


def new_round(deal_id: str, origin: Origin = "own") -> Round:
    cells = dealt(deal_id).cells
    return Round(deal_id, cells, (as_dealt(deal_id, cells),), origin=origin)


def as_dealt(deal_id: str, cells: Cells) -> Position:
    shape = shape_of(deal_id)
    return opening(cells, shape.tints if shape else b"")


def pair_step(cells: Cells, pair: Pair) -> str:
    path = board.path_between(cells, pair)
    return f"{2 * pair[path == 'loop'] + (path == 'column'):03x}"


def rows_step(cells: Cells, longer: Cells) -> str:
    copies = "".join(map(str, board.copies_in(longer, cells)))
    return ADD_ROWS if longer == board.with_added_rows(cells) else f"({copies})"


def after_step(position: Position, step: str, start: Position) -> Position | None:
    """The position that a saved step leads to, or None if it cannot be played."""
    cells = position.cells
    if step == RESET:
        return start
    if step == ADD_ROWS or step[0] == "(":
        live = cells.replace(b"\0", b"")
        copies = live if step == ADD_ROWS else bytes(map(int, step[1:-1]))
        is_fair = board.status_of(cells) == "stuck" and sorted(copies) == sorted(live)
        longer = board.with_added_rows(cells, copies)
        return position.with_rows(longer) if longer and is_fair else None
    pair = _pair_of(cells, step)
    return position.without(pair) if pair and board.can_pair(cells, pair) else None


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
