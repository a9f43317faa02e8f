"""Part Forge as the driver and bots see it. The page keeps only BEST, as a plain number."""

from collections.abc import Mapping
from typing import Any

from pylib.core import Field, Rules, SaveFormat, Step
from pylib.core.entries import Changes, Entries, OnDamage, read_entry
from pylib.core.records import from_json, to_json
from pylib.part_forge.patch import patched
from pylib.part_forge.rules import Action, Event, SetBest, new_game, play, read_best
from pylib.part_forge.state import PART_TYPES, TOP_LEVEL, Board, Game

_BEST = "part-forge-best"
_PHONE = Board(width=360, height=560, tile=62)


def _decode(field: Field) -> Game:
    game: Game = from_json(Game, field)
    for level in (game.best - 1, game.next_level, *(part.level for part in game.parts)):
        Field(level, "a level").integer(0, TOP_LEVEL)
    return game


_WHOLE_GAME = SaveFormat("part-forge", to_json, _decode)  # for bots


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
        return {_WHOLE_GAME.name: _WHOLE_GAME.dumps(state)}

    def load(self, entries: Entries, on_damage: OnDamage | None = None) -> Game | None:
        if _BEST in entries:
            return new_game(_PHONE, 0, read_best(entries[_BEST]))
        return read_entry(entries, _WHOLE_GAME, on_damage=on_damage)

    def progress(self, state: Game) -> str:
        return f"Best: {PART_TYPES[state.best - 1].name}, level {state.best}"

    def changes(self, state: Game, before: Game | None, stored: Entries) -> Changes:
        """Only a BEST that rose in this tab is written, and never over a higher one."""
        to_beat = max(before.best if before else 1, read_best(stored.get(_BEST)))
        return {_BEST: str(state.best)} if state.best > to_beat else {}

    def sharing(self, stored: Entries) -> Action:
        return SetBest(read_best(stored.get(_BEST)))


RULES = PartForgeRules()
