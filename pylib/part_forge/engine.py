"""Part Forge as the driver and bots see it. The page keeps only BEST, as a plain number."""

from collections.abc import Mapping
from typing import Any

from pylib.core import Rules, Step
from pylib.core.entries import Changes, Entries, OnDamage, read_entry
from pylib.part_forge.patch import patched
from pylib.part_forge.rules import Action, Event, SetBest, new_game, play, read_best
from pylib.part_forge.state import PART_TYPES, Board, Game

_BEST = "part-forge-best"
_PHONE = Board(width=360, height=560, tile=62)


class PartForgeRules(Rules[Game, Action, Event]):
    actions = Action

    def start(self, seed: int) -> Game:
        return new_game(_PHONE, seed)

    def apply(self, state: Game, action: Action) -> Step[Game, Event]:
        game, event = play(state, action)
        return Step(game, () if event is None else (event,), accepted=game != state)

    def describe(self, state: Game) -> dict[str, Any]:
        return {
            "score": state.score,
            "best": state.best,
            "nextLevel": state.next_level,
            "selectedId": state.selected_id,
            "parts": [part._asdict() for part in state.parts],
        }

    def patch(self, state: Game, changes: Mapping[str, object]) -> Game:
        return patched(state, changes)

    def dump(self, state: Game, before: Game | None = None) -> dict[str, str]:
        from pylib.part_forge.whole_game import FORMAT

        return {FORMAT.name: FORMAT.dumps(state)}

    def load(self, entries: Entries, on_damage: OnDamage | None = None) -> Game | None:
        if _BEST in entries:
            return new_game(_PHONE, 0, read_best(entries[_BEST]))
        if not entries:
            return None
        from pylib.part_forge.whole_game import FORMAT

        return read_entry(entries, FORMAT, on_damage=on_damage)

    def progress(self, state: Game) -> str:
        return f"Best: {PART_TYPES[state.best - 1].name}, level {state.best}"

    def changes(self, state: Game, before: Game | None, stored: Entries) -> Changes:
        """Only a BEST that rose in this tab is written, and never over a higher one."""
        to_beat = max(before.best if before else 1, read_best(stored.get(_BEST)))
        return {_BEST: str(state.best)} if state.best > to_beat else {}

    def sharing(self, stored: Entries) -> Action:
        return SetBest(read_best(stored.get(_BEST)))


RULES = PartForgeRules()
