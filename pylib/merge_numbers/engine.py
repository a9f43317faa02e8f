"""Merge the Numbers as the driver and bots see it: a `Session`, and all that a player can do."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pylib.core import Field, RandomStream, Rules, Step
from pylib.core.rules import Moment
from pylib.merge_numbers.guidance import first_game, next_milestone
from pylib.merge_numbers.links import read_code
from pylib.merge_numbers.patch import patched
from pylib.merge_numbers.rules import Action, Drop, Event, NextRow, Wait, new_game
from pylib.merge_numbers.saves import SAVE_FORMAT
from pylib.merge_numbers.session import Challenge, Run, Session
from pylib.merge_numbers.state import COLUMNS, LAST_DAY, ROWS, Pace, Rule


class Pause(NamedTuple):
    paused: bool = True


class Undo(NamedTuple):
    """One move back, at the Relaxed pace."""


class Restart(NamedTuple):
    seed: int
    pace: Pace = "timed"
    rule: Rule = "double"


class Retry(NamedTuple):
    """Begin the daily run or the challenge again, with the same rows."""


class PlayDaily(NamedTuple):
    day: int  # a `date.toordinal()`
    pace: Pace = "timed"


class OpenChallenge(NamedTuple):
    code: str  # from a link. A bad one raises `DataError`


class PlayOwn(NamedTuple):
    """Put a daily run or a challenge aside, for one's own latest game or else a new one."""

    seed: int


class Continue(NamedTuple):
    """Go back to a game that a daily run or a challenge put aside."""

    place: int = 0  # among those that wait, the latest first


Switch = Restart | Retry | PlayDaily | OpenChallenge | PlayOwn | Continue
_Action = Action | Pause | Undo | Switch


class MergeRules(Rules[Session, _Action, Event]):
    actions = _Action
    formats = (SAVE_FORMAT,)

    def start(self, seed: int) -> Session:
        return Session(Run(first_game(seed)))

    def apply(self, state: Session, action: _Action) -> Step[Session, Event]:
        events: list[Event] = []
        match action:
            case Pause(paused):
                session = state.with_pause(paused)
            case Undo():
                session = state.undone()
            case Drop() | NextRow() | Wait():
                session, events = state.played(action)
            case _:
                session = _switched(state, action)
        is_tick = isinstance(action, Wait) and not events
        return Step(session, tuple(events), accepted=session != state, saves=not is_tick)

    def describe(self, state: Session) -> dict[str, Any]:
        game, challenge = state.game, state.run.challenge
        timed = game.mode.pace == "timed"
        return {
            "columns": COLUMNS,
            "rows": ROWS,
            "cells": game.cells,
            "score": game.score,
            "best": state.best,
            "status": state.status,
            **game.mode._asdict(),
            "secondsToNextRow": game.seconds_left if timed else None,
            "movesToNextRow": None if timed else game.moves_left,
            "nextRow": list(game.coming),
            "rowsPushed": game.rows_pushed,
            "started": game.started,
            "top": game.top,
            "bestTop": state.records.tops.get(game.mode, 0),
            "milestone": next_milestone(game),
            "goal": game.goal,
            "longestChain": game.longest_chain,
            "toBeat": challenge.to_beat if challenge else None,
            "isDaily": bool(challenge and challenge.day),
            "waiting": [run.game.score for run in state.waiting],
        }

    def patch(self, state: Session, changes: Mapping[str, object]) -> Session:
        return patched(state, changes)

    def progress(self, state: Session) -> str:
        """Tiles of the two rules do not compare, so the top tile is of the one in play."""
        tops = state.records.tops.items()
        if top := max((top for mode, top in tops if mode.rule == state.game.mode.rule), default=0):
            return f"Top tile: {top}"
        best = max(state.bests.values(), default=0)
        return f"Best score: {best:,}" if best else ""

    def last_daily(self, state: Session) -> int:
        return state.records.daily.day

    def passing(self, state: Session, moment: Moment, action: _Action | None) -> _Action | None:
        # No row may slip in ahead of a move that was aimed at the board as it stands.
        is_move = isinstance(action, Drop | NextRow)
        return Wait(moment.seconds) if state.is_on_the_clock and not is_move else None

    def hiding(self, state: Session) -> _Action | None:
        return Pause() if state.is_on_the_clock else None


def _switched(session: Session, action: Switch) -> Session:
    game, challenge = session.game, session.run.challenge
    match action:
        case Restart(seed, pace, rule):
            return session.restarted(new_game(seed, pace, rule))
        case Retry() if challenge and game.seed is not None:
            again = _daily_challenge(session, challenge.day, game.mode.pace)
            to_beat = max(challenge.to_beat, again.to_beat)
            return session.restarted(new_game(game.seed, *game.mode), Challenge(to_beat, again.day))
        case PlayDaily(day, pace):
            seed = RandomStream.from_text(f"merge {Field(day, 'day').integer(1, LAST_DAY)}").state
            return session.challenged(new_game(seed, pace), _daily_challenge(session, day, pace))
        case OpenChallenge(code):
            mode, score, seed = read_code(code)
            return session.challenged(new_game(seed, *mode), Challenge(score))
        case PlayOwn(seed) if challenge:
            own = (run for run in session.waiting if not run.challenge)
            return session.turned_to(next(own, session.restarted(new_game(seed, *game.mode)).run))
        case Continue(place) if 0 <= place < len(session.waiting):
            return session.turned_to(session.waiting[place])
    return session


def _daily_challenge(session: Session, day: int, pace: Pace) -> Challenge:
    """To beat one's own best of that day."""
    return Challenge(session.records.daily.on(day).bests.get(pace, 0), day)


RULES = MergeRules()
