"""Merge the Numbers as the driver and bots see it: a `Session`, with its pause and undo."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pylib.core import Rules, Step
from pylib.core.entries import Entries, OnDamage
from pylib.core.rules import Moment
from pylib.merge_numbers.patch import patched
from pylib.merge_numbers.rules import Action, Drop, Event, NextRow, Wait, new_game
from pylib.merge_numbers.saves import SAVE_FORMAT
from pylib.merge_numbers.session import Session
from pylib.merge_numbers.state import COLUMNS, ROWS, Pace, Rule


class Pause(NamedTuple):
    paused: bool = True


class Undo(NamedTuple):
    """One move back, at the Relaxed pace."""


class Restart(NamedTuple):
    seed: int
    pace: Pace = "timed"
    rule: Rule = "double"


_Action = Action | Pause | Undo | Restart


class MergeRules(Rules[Session, _Action, Event]):
    actions = _Action
    formats = (SAVE_FORMAT,)

    def start(self, seed: int) -> Session:
        return Session(new_game(seed), {})

    def apply(self, state: Session, action: _Action) -> Step[Session, Event]:
        events: list[Event] = []
        match action:
            case Pause(paused):
                session = state.with_pause(paused)
            case Undo():
                session = state.undone()
            case Restart(seed, pace, rule):
                session = state.restarted(new_game(seed, pace, rule))
            case _:
                session, events = state.played(action)
        is_tick = isinstance(action, Wait) and not events
        return Step(session, tuple(events), accepted=session != state, saves=not is_tick)

    def describe(self, state: Session) -> dict[str, Any]:
        game = state.game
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
        }

    def patch(self, state: Session, changes: Mapping[str, object]) -> Session:
        return patched(state, changes)

    def load(self, entries: Entries, on_damage: OnDamage | None = None) -> Session | None:
        """A game with a clock comes back paused."""
        session = super().load(entries, on_damage)
        return session and session.with_pause(session.game.mode.pace == "timed")

    def progress(self, state: Session) -> str:
        best = max(state.bests.values(), default=0)
        return f"Best score: {best:,}" if best else ""

    def passing(self, state: Session, moment: Moment, action: _Action | None) -> _Action | None:
        # No row may slip in ahead of a move that was aimed at the board as it stands.
        is_move = isinstance(action, Drop | NextRow)
        return Wait(moment.seconds) if state.is_on_the_clock and not is_move else None

    def hiding(self, state: Session) -> _Action | None:
        return Pause() if state.is_on_the_clock else None


RULES = MergeRules()
