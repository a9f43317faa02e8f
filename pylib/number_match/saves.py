"""The save holds each round's first position and its steps. Loading replays them."""

import re
from datetime import date
from typing import get_args

from pylib.core import DataError, Field, SaveFormat
from pylib.number_match.board import MOST_CELLS, Cells
from pylib.number_match.ids import HIGHEST_LEVEL, checked_id, level_of
from pylib.number_match.positions import Position, opening
from pylib.number_match.record import MOST_BESTS, MOST_DAYS, Best, Record
from pylib.number_match.rounds import LONGEST_HISTORY, Origin, Round, Win, after_step, as_dealt
from pylib.number_match.shelf import SHELF_ROUNDS
from pylib.number_match.state import Game

_DIGITS = "0123456789"
_TO_TEXT = bytes.maketrans(bytes(range(10)), _DIGITS.encode())
_STEP = r"[0-9a-f]{3}|\([1-9]+\)"
_LONGEST_ID = 20
_LARGEST_COUNT = 10**9
_LAST_DAY = date.max.toordinal()


def _encode(game: Game) -> dict[str, object]:
    return {
        "round": _encode_round(game.round),
        "selected": game.selected,
        "shelf": [_encode_round(shelved) for shelved in game.shelf],
        "record": game.record._asdict(),
        "today": game.today.toordinal(),
    }


def _encode_round(played: Round) -> dict[str, object]:
    start = played.positions[0]
    return {
        "deal": played.deal,
        "dealt": _text(played.dealt),
        "start": start._asdict() | {"cells": _text(start.cells), "tints": _text(start.tints)},
        "steps": "".join(played.steps),
        "turn": played.turn,
        "helped": played.helped,
        "origin": played.origin,
        "win": played.win and played.win._asdict(),
    }


def _text(cells: bytes) -> str:
    return cells.translate(_TO_TEXT).decode()


def _decode(state: Field) -> Game:
    played = _decode_round(state["round"])
    selected = None
    if field := state.get("selected"):
        selected = field.integer(0, len(played.cells) - 1)
        if not played.cells[selected]:
            field.fail("must be a tile that is on the board")
    shelf = tuple(map(_decode_round, state["shelf"].items(SHELF_ROUNDS)))
    if len({other.deal for other in (played, *shelf)}) <= len(shelf):
        state["shelf"].fail("holds a deal twice")
    today = date.fromordinal(state["today"].integer(1, _LAST_DAY))
    return Game(played, selected, shelf, _decode_record(state["record"]), today)


def _decode_round(field: Field) -> Round:
    deal = field["deal"].text(_LONGEST_ID)
    try:
        deal = checked_id(deal)
    except DataError:
        field["deal"].fail("is not a deal ID")
    dealt, positions = _decode_cells(field["dealt"]), [_decode_position(field["start"])]
    steps = tuple(re.findall(_STEP, field["steps"].text(LONGEST_HISTORY)))
    if "".join(steps) != field["steps"].value:
        field["steps"].fail("must be groups of three hexadecimal digits, or digits in brackets")
    start = as_dealt(deal, dealt)
    for turn, step in enumerate(steps):
        position = after_step(positions[-1], step, start)
        positions.append(position or field["steps"].fail(f"cannot be played past step {turn}"))
    turn, helped = field["turn"].integer(0, len(steps)), field["helped"].boolean()
    origin, won = field["origin"].one_of(get_args(Origin)), field.get("win")
    win = Win(_count(won["best"]), won["is_first"].boolean()) if won else None
    return Round(deal, dealt, tuple(positions), steps, turn, helped, origin, win)


def _decode_position(field: Field) -> Position:
    if not re.fullmatch("[-+0a-z]*", tints := field["tints"].text(MOST_CELLS)):
        field["tints"].fail("must be small letters, signs and zeros")
    start = opening(_decode_cells(field["cells"]), tints.replace("0", "\0").encode())
    return start._replace(score=_count(field["score"]), presses=_count(field["presses"]))


def _decode_cells(field: Field) -> Cells:
    text = field.text(MOST_CELLS)
    if text.strip(_DIGITS):
        field.fail("must be digits")
    return bytes(map(int, text))


def _decode_record(field: Field) -> Record:
    cleared, unaided, dailies = (_count(field[name]) for name in ("cleared", "unaided", "dailies"))
    days = tuple(day.integer(1, _LAST_DAY) for day in field["days"].items(MOST_DAYS))
    bests = tuple(
        Best(puzzle.text(_LONGEST_ID), stars.integer(1, 3), _count(score))
        for puzzle, stars, score in (best.items(3, 3) for best in field["bests"].items(MOST_BESTS))
    )
    return Record(field["level"].integer(1, HIGHEST_LEVEL), cleared, unaided, dailies, days, bests)


def _count(field: Field) -> int:
    """Clamped below what loading accepts, so that playing on can never make a save unreadable."""
    return min(field.integer(), _LARGEST_COUNT)


def _add_scores(state: Field) -> object:
    """Version 1 had no scores, and did not say whose a deal was. A locked level's was a link."""
    reached = state["record"]["level"].integer()

    def with_scores(played: Field) -> object:
        is_link = (level_of(played["deal"].text(_LONGEST_ID)) or 0) > reached
        return _members(played) | {
            "start": {"cells": played["start"].value, "tints": "", "score": 0, "presses": 0},
            "origin": "link" if is_link else "own",
            "win": {"best": 0, "is_first": False} if played["counted"].boolean() else None,
        }

    return _members(state) | {
        "round": with_scores(state["round"]),
        "shelf": [with_scores(shelved) for shelved in state["shelf"].items(SHELF_ROUNDS)],
        "record": _members(state["record"]) | {"bests": []},
        "today": _LAST_DAY,
    }


def _members(field: Field) -> dict[str, object]:
    return {name: member.value for name, member in field.entries(100).items()}


SAVE_FORMAT = SaveFormat("numbers", _encode, _decode, [_add_scores])
