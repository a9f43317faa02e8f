"""Applies a debug patch, keeping the game valid whatever the patch holds."""

from collections.abc import Mapping

from pylib.core import clamped_integer
from pylib.idle.achievements import reveal
from pylib.idle.amounts import MOST_COUNT, ZERO, exact, to_decimal
from pylib.idle.prices import generator_price
from pylib.idle.state import Game, note_purchase


@exact
def apply_patch(game: Game, changes: Mapping[str, object]) -> None:
    """Merge `resources`, `generators` and `multiplier`. Bad values are clamped or ignored."""
    for code, value in _members(changes.get("resources")).items():
        if code in game.resources and (amount := to_decimal(value)) is not None:
            game.resources[code] = max(amount, ZERO)
    for code, value in _members(changes.get("generators")).items():
        if code in game.config.generators:
            owned = game.generators.get(code, 0)
            if (count := clamped_integer(value, 0, MOST_COUNT, owned)) != owned:
                _set_owned(game, code, count)
    for multiplier in game.config.settings.multipliers:
        if str(multiplier) == str(changes.get("multiplier")):
            game.multiplier = multiplier
    reveal(game)


def _members(value: object) -> Mapping[str, object]:
    return value if isinstance(value, dict) else {}


def _set_owned(game: Game, code: str, count: int) -> None:
    """As if they had all been bought at today's prices."""
    game.generators.pop(code, None)
    game.spent.pop(code, None)
    if count:
        note_purchase(game, code, count, generator_price(game, code, count))
    else:
        game.paused.discard(code)
