"""Version 1 stored undo as moves, so its tuning lives on here, to replay them once."""

from typing import Any

from pylib.core import Field, RandomStream
from pylib.merge_numbers.merging import are_pair, merges
from pylib.merge_numbers.state import (
    CELLS,
    COLUMNS,
    LARGEST_VALUE,
    RULES,
    cells_of,
    placed,
    stacked,
    value_at,
)

_Game = dict[str, Any]  # as JSON
_PRESSURES = (  # from this row on: the moves between rows, and the weights of the dealt values
    (80, 1, (1, 1, 1, 1, 1, 1, 1, 1)),
    (60, 1, (2, 2, 2, 2, 2, 2, 1, 1)),
    (42, 2, (2, 2, 3, 3, 2, 2, 1)),
    (30, 3, (2, 3, 3, 3, 2, 1)),
    (20, 3, (2, 3, 3, 3, 2)),
    (12, 3, (3, 3, 3, 2, 1)),
    (7, 4, (3, 3, 3, 2)),
    (3, 5, (3, 4, 3, 1)),
    (0, 6, (4, 4, 2)),
)
_NEW_FIELDS = {"started": True, "longestChain": 0, "seed": None}


def from_version_1(saved: Field) -> dict[str, Any]:
    game, undo = _members(saved["game"]), saved.get("undo")
    *past, last = _replay(undo) if undo else [game]
    if any(last.get(name) != game.get(name) for name in ("cells", "score", "random")):
        past = []  # the moves lead elsewhere, which costs only the undo
    return {
        "game": game | _NEW_FIELDS,
        "past": [earlier | _NEW_FIELDS for earlier in past],
        "bestBefore": saved["bestBefore"].value,
        "waiting": [],
        "bests": [_members(best) | {"top": 0} for best in saved["bests"].items(4)],
        "daily": {"day": 0, "streak": 0, "bests": {}},
        "hasChained": False,
    }


def _members(saved: Field) -> dict[str, Any]:
    return {name: member.value for name, member in saved.entries(100).items()}


def _replay(undo: Field) -> list[_Game]:
    start = undo["from"]
    game = _members(start) | {"rule": start["rule"].one_of(RULES)}
    for name in ("random", "movesLeft", "score", "rowsPushed"):
        game[name] = start[name].integer()
    for name, count in (("cells", CELLS), ("coming", COLUMNS)):
        game[name] = [each.integer(0, LARGEST_VALUE) for each in start[name].items(count, count)]
    games = [game]
    for move in undo["moves"].items(100):
        games.append(_after(games[-1], [cell.integer(0, CELLS - 1) for cell in move.items(2)]))
    return games


def _after(game: _Game, move: list[int]) -> _Game:
    """A move is two cells, or none for "Next row"."""
    game, due = dict(game), len(move) < 2
    if not due:
        columns = stacked(game["cells"], 0)
        gone, kept = map(placed(columns).get, move)
        if gone and kept and are_pair(gone, kept):
            chain = merges(columns, game["rule"], gone, kept)
            game["cells"] = cells_of(chain[-1].columns)
            game["score"] += sum(merge.grown.value * (1 + 2 * merge.link) for merge in chain)
            game["movesLeft"] -= 1
            due = game["movesLeft"] <= 0
    while not any(game["cells"][:COLUMNS]) and (due or not _has_pair(game["cells"])):
        _push_row(game)
        due = False
    return game


def _has_pair(cells: list[int]) -> bool:
    return any(value and cells.count(value) > 1 for value in cells)


def _push_row(game: _Game) -> None:
    game["cells"] = game["cells"][COLUMNS:] + game["coming"]
    game["rowsPushed"] += 1
    _, game["movesLeft"], weights = next(row for row in _PRESSURES if row[0] <= game["rowsPushed"])
    stream = RandomStream(game["random"])
    values = [value_at(step + 1, game["rule"]) for step in range(len(weights))]
    game["coming"] = [stream.weighted(values, weights) for _ in range(COLUMNS)]
    game["random"] = stream.state
