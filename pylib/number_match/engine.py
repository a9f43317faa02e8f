"""Numbers as the driver and bots see it."""

from collections.abc import Mapping
from typing import Any

from pylib.core import Rules, Step
from pylib.core.rules import Moment
from pylib.number_match.actions import Action, Event, SetDay
from pylib.number_match.board import COLUMNS, tiles_left
from pylib.number_match.patch import patched
from pylib.number_match.rules import new_game, play
from pylib.number_match.saves import SAVE_FORMAT
from pylib.number_match.state import Game
from pylib.number_match.titles import title_of


class NumbersRules(Rules[Game, Action, Event]):
    actions = Action
    formats = (SAVE_FORMAT,)

    def start(self, seed: int) -> Game:
        return new_game(seed)

    def apply(self, state: Game, action: Action) -> Step[Game, Event]:
        game, event = play(state, action)
        return Step(game, (event,) if event else (), accepted=game != state)

    def describe(self, state: Game) -> dict[str, Any]:
        return {
            "columns": COLUMNS,
            "cells": list(state.cells),
            "selected": state.selected,
            "status": state.status,
            "deal": state.deal,
            "turn": state.round.turn,
            "score": state.score,
            "stars": state.stars,
            "level": state.record.level,
            "cleared": state.record.cleared,
        }

    def patch(self, state: Game, changes: Mapping[str, object]) -> Game:
        return patched(state, changes)

    def progress(self, state: Game) -> str:
        record = state.record
        if record.cleared:
            return f"Level {record.level} · {record.stars:,} ★"
        left = tiles_left(state.cells)
        return f"{title_of(state.deal, state.today)} · {left} left" if state.round.steps else ""

    def last_daily(self, state: Game) -> int:
        return max(state.record.days, default=0)

    def passing(self, state: Game, moment: Moment, action: Action | None) -> Action | None:
        return None if state.today.toordinal() == moment.day else SetDay(moment.day)


RULES = NumbersRules()
