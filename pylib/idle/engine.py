"""An idle game as the driver and bots see it. Unlike `play`, a step leaves its game alone."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pylib.core import Rules, Step
from pylib.core.entries import Changes, Entries, OnDamage, entry_name, read_entry
from pylib.core.rules import Moment
from pylib.idle import save_history
from pylib.idle.actions import Action
from pylib.idle.amounts import spelled
from pylib.idle.config.definitions import Config
from pylib.idle.flows import rates_of
from pylib.idle.patch import apply_patch
from pylib.idle.rules import Report, catch_up, new_game, play
from pylib.idle.save_history import LATEST, is_due
from pylib.idle.saves import save_format
from pylib.idle.state import Game


class CatchUp(NamedTuple):
    """Time passes until this many milliseconds since 1970."""

    clock: int


class SetClock(NamedTuple):
    """No time passes. A game starts with its clock at 0."""

    clock: int


_Action = Action | CatchUp | SetClock


class IdleRules(Rules[Game, _Action, Report]):
    actions = _Action

    def __init__(self, config: Config) -> None:
        self.config = config
        self.formats = (save_format(config),)

    def start(self, seed: int) -> Game:
        return new_game(self.config, seed)

    def apply(self, state: Game, action: _Action) -> Step[Game, Report]:
        game = state.copy()
        match action:
            case SetClock(game.clock):
                return Step(state, accepted=False)
            case SetClock(clock):
                game.clock = clock
                return Step(game)
            case CatchUp(clock):
                passed, period = catch_up(game, clock), self.config.settings.latest_save_seconds
                return Step(game, (passed,), saves=is_due(period, state, game))
        report = play(game, action)
        return Step(game, (report,)) if report else Step(state, accepted=False)

    def describe(self, state: Game) -> dict[str, Any]:
        return {
            "resources": {code: spelled(amount) for code, amount in state.resources.items()},
            "rates": {code: spelled(rate) for code, rate in rates_of(state).net.items()},
            "generators": dict.fromkeys(self.config.generators, 0) | state.generators,
            "multiplier": state.multiplier,
            "clicks": state.tallies.get("clicks", 0),
            "items": dict(state.items),
            "artifacts": dict(state.artifacts),
            "active": list(state.active),
            "equipment": {code: list(worn) for code, worn in state.equipment.items()},
            "points": dict(state.points),
            "achieved": list(state.achieved),
        }

    def patch(self, state: Game, changes: Mapping[str, object]) -> Game:
        apply_patch(game := state.copy(), changes)
        return game

    def dump(self, state: Game, before: Game | None = None) -> dict[str, str]:
        return {entry_name(self.formats[0], LATEST): self.formats[0].dumps(state)}

    def load(self, entries: Entries, on_damage: OnDamage | None = None) -> Game | None:
        """The latest save or, failing that, the newest good one in the history."""
        history = save_history.stored(entries, self.formats[0])
        labels = (LATEST, *(entry.label for entry in history))
        games = (read_entry(entries, self.formats[0], label, on_damage) for label in labels)
        return next(filter(None, games), None)

    def progress(self, state: Game) -> str:
        points = sum(state.points.values())
        if 0 < points < 10_000:
            return f"{points:,} prestige point{'s' * (points > 1)}"
        found = sum(map(bool, state.earned.values()))
        return f"{found} of {len(state.earned)} resources" if state.tallies else ""

    def changes(self, state: Game, before: Game | None, stored: Entries) -> Changes:
        changes = super().changes(state, before, stored)
        if before and is_due(self.config.settings.scheduled_save_seconds, before, state):
            changes |= save_history.added(stored, self.formats[0], "scheduled", state)
        return changes

    def label(self, name: str) -> str:
        label = name.partition(":")[2]
        return f"Manual Save {label.removeprefix('manual-')}" if label.startswith("manual-") else ""

    def passing(self, state: Game, moment: Moment, action: _Action | None) -> _Action:
        """The time so far passes at the old rates, before any action changes them."""
        return CatchUp(moment.clock) if state.clock or state.played else SetClock(moment.clock)
