"""All that a player has: the round in play, the unfinished ones on the shelf, and a record."""

from datetime import date
from typing import NamedTuple

from pylib.number_match.board import Cells, Status, status_of
from pylib.number_match.deals import HIGHEST_LEVEL, day_of, level_of
from pylib.number_match.rounds import MOST_STEPS, Round

SHELF_ROUNDS = 12
SHELF_STEPS = MOST_STEPS
MOST_DAYS = 2000  # the latest dailies, for the streak and so that each counts once


class Record(NamedTuple):
    level: int = 1  # the first that has not been cleared
    cleared: int = 0
    unaided: int = 0  # cleared with no hint and no added rows
    dailies: int = 0
    days: tuple[int, ...] = ()  # the ordinals of the dailies cleared, oldest win first

    def has_cleared(self, day: date) -> bool:
        return day.toordinal() in self.days

    def streak(self, today: date) -> int:
        """Dailies cleared in a row, up to today or, while today's is open, up to yesterday."""
        days = set(self.days)
        day = last = today.toordinal() - (not self.has_cleared(today))
        while day in days:
            day -= 1
        return last - day

    def with_win(self, won: Round) -> "Record":
        record = self._replace(cleared=self.cleared + 1, unaided=self.unaided + (not won.helped))
        if day := day_of(won.deal):
            if self.has_cleared(day):
                return self
            days = (*self.days, day.toordinal())[-MOST_DAYS:]
            return record._replace(dailies=self.dailies + 1, days=days)
        advances = level_of(won.deal) == self.level < HIGHEST_LEVEL
        return record._replace(level=self.level + advances)


class Game(NamedTuple):
    round: Round
    selected: int | None = None
    shelf: tuple[Round, ...] = ()  # the most recent first
    record: Record = Record()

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
    def can_undo(self) -> bool:
        return self.round.turn > 0

    @property
    def can_redo(self) -> bool:
        return self.round.turn < len(self.round.boards) - 1

    @property
    def next_level(self) -> int:
        """Where to go after a win. Someone else's deal from higher up skips no level."""
        return min((level_of(self.deal) or HIGHEST_LEVEL) + 1, self.record.level)

    def switched_to(self, wanted: Round, *, keep_untouched: bool = True) -> "Game":
        """Play another round. The one in play goes on the shelf, unless it is finished."""
        keep = self.status != "won" and (keep_untouched or self.round.steps)
        rounds = [self.round, *self.shelf] if keep else self.shelf
        shelf = [other for other in rounds if other.deal != wanted.deal]
        while len(shelf) > SHELF_ROUNDS or sum(len(r.boards) - 1 for r in shelf) > SHELF_STEPS:
            untouched = [other for other in shelf[1:] if not other.steps]
            shelf.remove((untouched or shelf)[-1])
        return Game(wanted, None, tuple(shelf), self.record)
