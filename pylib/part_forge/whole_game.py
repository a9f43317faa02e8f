"""A whole board as a save, for bots. The page never loads this."""

from pylib.core import Field, SaveFormat
from pylib.core.records import from_json, to_json
from pylib.part_forge.state import TOP_LEVEL, Game


def _decode(field: Field) -> Game:
    game: Game = from_json(Game, field)
    for level in (game.best - 1, game.next_level, *(part.level for part in game.parts)):
        Field(level, "a level").integer(0, TOP_LEVEL)
    return game


FORMAT = SaveFormat("part-forge", to_json, _decode)
