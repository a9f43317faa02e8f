"""What surrounds a game: the pause, undo, and each mode's best score."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pylib.merge_numbers.rules import Action, Drop, Event, NextRow, Wait, play
from pylib.merge_numbers.state import Game, Mode

UNDO_DEPTH = 100  # a reload replays this many moves


class PastMove(NamedTuple):
    before: Game
    action: Drop | NextRow


class Session(NamedTuple):
    game: Game
    bests: Mapping[Mode, int]
    best_before: int = 0  # this mode's best when the game began
    paused: bool = False
    past: tuple[PastMove, ...] = ()

    @property
    def status(self) -> Literal["playing", "paused", "over"]:
        return "over" if self.game.over else "paused" if self.paused else "playing"

    @property
    def is_on_the_clock(self) -> bool:
        return self.status == "playing" and self.game.mode.pace == "timed"

    @property
    def best(self) -> int:
        return self.bests.get(self.game.mode, 0)

    @property
    def is_record(self) -> bool:
        return self.best_before < self.game.score == self.best

    def played(self, action: Action) -> tuple["Session", list[Event]]:
        if self.paused:
            return self, []
        game, events = play(self.game, action)
        past = self.past
        if game.mode.pace == "relaxed" and game != self.game and not isinstance(action, Wait):
            past = (*past, PastMove(self.game, action))[-UNDO_DEPTH:]
        return self.holding(game, past), events

    def undone(self) -> "Session":
        """One move back, with the same rows to come. A best score stays."""
        if not self.past:
            return self
        return self._replace(game=self.past[-1].before, past=self.past[:-1], paused=False)

    def restarted(self, game: Game) -> "Session":
        return Session(game, self.bests, self.bests.get(game.mode, 0))

    def with_pause(self, paused: bool) -> "Session":
        return self._replace(paused=paused and not self.game.over)

    def holding(self, game: Game, past: tuple[PastMove, ...] = ()) -> "Session":
        bests = {**self.bests, game.mode: game.score} if game.score > self.best else self.bests
        return self._replace(game=game, bests=bests, past=past)
