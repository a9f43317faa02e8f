"""What outlives a game: each mode's best score and top tile, and the daily's streak."""

from collections.abc import Mapping
from typing import NamedTuple

from pylib.merge_numbers.state import Game, Mode, Pace


class Daily(NamedTuple):
    """The latest daily run that was played."""

    day: int = 0  # a `date.toordinal()`
    streak: int = 0
    bests: Mapping[Pace, int] = {}

    def on(self, day: int) -> "Daily":
        """As it stands on a day, before any more play. A streak lives through the next day."""
        if day == self.day:
            return self
        return Daily(day, self.streak if day == self.day + 1 else 0)

    def noting(self, game: Game, day: int) -> "Daily":
        today, pace = self.on(day), game.mode.pace
        if day < self.day or game.score <= today.bests.get(pace, 0):
            return self
        return Daily(day, today.streak + (not today.bests), {**today.bests, pace: game.score})


class Records(NamedTuple):
    bests: Mapping[Mode, int] = {}
    tops: Mapping[Mode, int] = {}
    daily: Daily = Daily()
    has_chained: bool = False  # until then, the game points a chain out

    def noting(self, game: Game, day: int) -> "Records":
        """`day` is 0, unless the game is a daily run."""
        if not game.score:
            return self
        return Records(
            _raised(self.bests, game.mode, game.score),
            _raised(self.tops, game.mode, game.top),
            self.daily.noting(game, day) if day else self.daily,
            self.has_chained or game.longest_chain > 0,
        )


def _raised(records: Mapping[Mode, int], mode: Mode, value: int) -> Mapping[Mode, int]:
    return {**records, mode: value} if value > records.get(mode, 0) else records
