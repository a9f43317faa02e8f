"""Applies a debug patch, keeping the game valid whatever the patch holds."""

from collections.abc import Mapping
from dataclasses import replace

from pylib.core import clamped_integer, clamped_number
from pylib.part_forge.placement import kept_inside
from pylib.part_forge.state import TOP_LEVEL, Board, Game, Part, PartId

_LARGEST_NUMBER = 10**15
_MOST_PARTS = 5000
_LONGEST_ID = 64


def patched(game: Game, changes: Mapping[str, object]) -> Game:
    """Merge `score`, `nextLevel` and `parts`. Bad values are clamped or ignored."""
    game = replace(
        game,
        score=clamped_integer(changes.get("score"), 0, _LARGEST_NUMBER, game.score),
        next_level=clamped_integer(changes.get("nextLevel"), 0, TOP_LEVEL, game.next_level),
    )
    entries = changes.get("parts")
    return _with_parts(game, entries[:_MOST_PARTS]) if isinstance(entries, list) else game


def _with_parts(game: Game, entries: list[object]) -> Game:
    described = [entry for entry in entries if isinstance(entry, dict)]
    wanted_ids = [_valid_id(entry.get("id")) for entry in described]
    numbers = (int(text) for text in map(str, wanted_ids) if text.isdecimal() and len(text) < 16)
    next_id = max(game.next_id, max(numbers, default=0) + 1)
    parts: dict[str, Part] = {}  # by the id's text, because 7 and "7" look alike in the page
    for entry, part_id in zip(described, wanted_ids, strict=True):
        if part_id is None or str(part_id) in parts:
            part_id, next_id = next_id, next_id + 1
        parts[str(part_id)] = _part(part_id, entry, game.board)
    still_there = any(part.id == game.selected_id for part in parts.values())
    selected_id = game.selected_id if still_there else None
    return replace(game, parts=tuple(parts.values()), selected_id=selected_id, next_id=next_id)


def _valid_id(value: object) -> PartId | None:
    if type(value) is int and 0 <= value < _LARGEST_NUMBER:
        return value
    return value if isinstance(value, str) and 0 < len(value) <= _LONGEST_ID else None


def _part(part_id: PartId, entry: Mapping[str, object], board: Board) -> Part:
    level = clamped_integer(entry.get("level"), 0, TOP_LEVEL, 0)
    x = clamped_number(entry.get("x"), 0, board.width, board.width / 2)
    y = clamped_number(entry.get("y"), 0, board.height, board.height / 2)
    return kept_inside(Part(part_id, level, x, y), board)
