"""What a player has achieved: levels, dailies and bests."""

from datetime import date
from typing import NamedTuple

from pylib.number_match.goals import goals_of, is_clean
from pylib.number_match.ids import HIGHEST_LEVEL, day_of, level_of, puzzle_of
from pylib.number_match.rounds import Round
from pylib.number_match.shapes import SHAPES

MOST_DAYS = 2000  # the latest dailies, for the streak and so that each counts once
MOST_BESTS = 4000  # the latest


class Best(NamedTuple):
    puzzle: str  # a level, a shape or a day: "7", "CAT" or "2027-03-14"
    stars: int = 0
    score: int = 0


class Record(NamedTuple):
    level: int = 1  # the first that has not been cleared
    cleared: int = 0
    unaided: int = 0  # cleared with no hint, no rewind and no added rows
    dailies: int = 0
    days: tuple[int, ...] = ()  # the ordinals of the dailies cleared, oldest win first
    bests: tuple[Best, ...] = ()  # the latest win first

    @property
    def stars(self) -> int:
        """In all. Each level and day that is cleared has its first, even with no `Best`."""
        further = sum(best.stars - (best.puzzle not in SHAPES) for best in self.bests)
        return self.level - 1 + len(self.days) + further

    def has_cleared(self, day: date) -> bool:
        return day.toordinal() in self.days

    def streak(self, today: date) -> int:
        """Dailies cleared in a row, up to today or, while today's is open, up to yesterday."""
        days = set(self.days)
        day = last = today.toordinal() - (not self.has_cleared(today))
        while day in days:
            day -= 1
        return last - day

    def best(self, puzzle: str) -> Best:
        """What was cleared before scores were kept has one star."""
        if best := next((best for best in self.bests if best.puzzle == puzzle), None):
            return best
        if day := day_of(puzzle):
            return Best(puzzle, int(self.has_cleared(day)))
        return Best(puzzle, int(puzzle.isdecimal() and int(puzzle) < self.level))

    def with_win(self, won: Round, today: date) -> "Record":
        """Winning a round again, after Undo, can raise its best but is not counted again."""
        day, level = day_of(won.deal), level_of(won.deal) or 0
        record = self
        if not (won.win or (day and self.has_cleared(day))):
            record = self._replace(cleared=self.cleared + 1, unaided=self.unaided + is_clean(won))
        if level > self.level or (day and day > today):
            return record  # a link from further on skips nothing
        if day and not self.has_cleared(day):
            days = (*self.days, day.toordinal())[-MOST_DAYS:]
            record = record._replace(dailies=self.dailies + 1, days=days)
        advances = level == self.level < HIGHEST_LEVEL
        return record._replace(level=self.level + advances, bests=self._bests_with(won))

    def _bests_with(self, won: Round) -> tuple[Best, ...]:
        old, goals = self.best(puzzle_of(won.deal)), goals_of(won)
        best = Best(old.puzzle, max(old.stars, goals.stars), max(old.score, goals.score))
        return (best, *(other for other in self.bests if other != old))[:MOST_BESTS]
