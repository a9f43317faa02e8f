"""All that a player has: the round in play, the unfinished ones on the shelf, and a record."""

from datetime import date
from typing import NamedTuple

from pylib.number_match.board import Cells, Status, status_of
from pylib.number_match.goals import goals_of
from pylib.number_match.ids import HIGHEST_LEVEL, level_of
from pylib.number_match.record import Record
from pylib.number_match.rounds import Round


class Game(NamedTuple):
    round: Round
    selected: int | None = None
    shelf: tuple[Round, ...] = ()  # the most recent first
    record: Record = Record()
    today: date = date.max  # until it is set, no day lies ahead

    @property
    def cells(self) -> Cells:
        return self.round.cells

    @property
    def status(self) -> Status:
        return status_of(self.cells)

    @property
    def deal(self) -> str:
        return self.round.deal

    @property
    def score(self) -> int:
        return goals_of(self.round).score

    @property
    def stars(self) -> int:
        """From 1 to 3 once the board is cleared, and 0 until then."""
        return goals_of(self.round).stars

    @property
    def can_undo(self) -> bool:
        return self.round.turn > 0

    @property
    def can_redo(self) -> bool:
        return self.round.turn < len(self.round.steps)

    @property
    def next_level(self) -> int:
        """Where to go after a win. Someone else's deal from higher up skips no level."""
        return min((level_of(self.deal) or HIGHEST_LEVEL) + 1, self.record.level)
