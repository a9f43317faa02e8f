"""What surrounds a game: the pause, undo, the records, and the games that wait their turn."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pylib.merge_numbers.merging import Merged
from pylib.merge_numbers.records import Records
from pylib.merge_numbers.rules import Action, Event, play
from pylib.merge_numbers.state import Game, Mode

UNDO_DEPTH = 100
MOST_WAITING = 5


class Challenge(NamedTuple):
    """What makes a game a daily run, or the answer to a link."""

    to_beat: int
    day: int = 0  # a daily's `date.toordinal()`


class Run(NamedTuple):
    """A game, with all that goes along when it is put aside."""

    game: Game
    past: tuple[Game, ...] = ()
    best_before: int = 0  # this mode's best when the game began
    challenge: Challenge | None = None

    @property
    def is_under_way(self) -> bool:
        return not self.game.over and (self.game.started or self.game.score > 0)

    def is_old_daily(self, today: int) -> bool:
        return self.challenge is not None and self.challenge.day not in {0, today}


class Session(NamedTuple):
    run: Run
    records: Records = Records()
    waiting: tuple[Run, ...] = ()  # the latest first
    paused: bool = False

    @property
    def game(self) -> Game:
        return self.run.game

    @property
    def bests(self) -> Mapping[Mode, int]:
        return self.records.bests

    @property
    def best(self) -> int:
        return self.bests.get(self.game.mode, 0)

    @property
    def is_record(self) -> bool:
        return self.run.best_before < self.game.score == self.best

    @property
    def status(self) -> Literal["playing", "paused", "over"]:
        return "over" if self.game.over else "paused" if self.paused else "playing"

    @property
    def is_on_the_clock(self) -> bool:
        return self.status == "playing" and self.game.mode.pace == "timed" and self.game.started

    def played(self, action: Action) -> tuple["Session", list[Event]]:
        """A win pauses the game, so that it can be enjoyed."""
        game, events = (self.game, []) if self.paused else play(self.game, action)
        if game is self.game:
            return self, events
        past = (*self.run.past, self.game)[-UNDO_DEPTH:] if game.mode.pace == "relaxed" else ()
        won = any(isinstance(event, Merged) and event.wins for event in events)
        return self.holding(game, past).with_pause(won), events

    def undone(self) -> "Session":
        """One move back, with the same rows to come. Records stay."""
        past = self.run.past
        return self.holding(past[-1], past[:-1]).with_pause(False) if past else self

    def with_pause(self, paused: bool) -> "Session":
        return self._replace(paused=paused and not self.game.over)

    def reopened(self) -> "Session":
        """As a player comes back to it: a running clock waits for them, and nothing else does."""
        return self.with_pause(self.with_pause(False).is_on_the_clock)

    def holding(self, game: Game, past: tuple[Game, ...] = ()) -> "Session":
        challenge = self.run.challenge
        records = self.records.noting(game, challenge.day if challenge else 0)
        return self._replace(run=self.run._replace(game=game, past=past), records=records)

    def restarted(self, game: Game, challenge: Challenge | None = None) -> "Session":
        run = Run(game, (), self.bests.get(game.mode, 0), challenge)
        return self._replace(run=run, paused=False)

    def challenged(self, game: Game, challenge: Challenge) -> "Session":
        """Begin a new game, unless one with its rows is under way. The present one waits."""
        for run in (self.run, *self.waiting):
            if run.is_under_way and (run.game.seed, run.game.mode) == (game.seed, game.mode):
                own = run.challenge or challenge
                both = Challenge(max(own.to_beat, challenge.to_beat), own.day or challenge.day)
                return self.turned_to(run._replace(challenge=both), leaving=run)
        return self.turned_to(self.restarted(game, challenge).run)

    def turned_to(self, run: Run, leaving: Run | None = None) -> "Session":
        """Play `run`. The present game takes its place, or that of `leaving`, among the waiting."""
        gone = leaving or run
        waiting = [each for each in (self.run, *self.waiting) if each.is_under_way and each != gone]
        if len(waiting) > MOST_WAITING:
            waiting.remove(min(waiting[1:], key=lambda each: each.game.score))
        return self._replace(run=run, waiting=tuple(waiting)).reopened()
