"""The save: the game as it stands, the best scores, and undo as a list of moves."""

from typing import Any

from pylib.core import Field, RandomStream, SaveFormat
from pylib.merge_numbers.rules import Drop, NextRow
from pylib.merge_numbers.session import UNDO_DEPTH, Session
from pylib.merge_numbers.state import (
    COLUMNS,
    LARGEST_VALUE,
    PACES,
    ROWS,
    RULES,
    Game,
    Mode,
    stacked,
)

_CELLS = COLUMNS * ROWS
_LONGEST_WAIT = 1000  # in seconds or moves: wide, so that retuning never refuses a save


def _encode(session: Session) -> dict[str, Any]:
    bests = [{**mode._asdict(), "score": score} for mode, score in session.bests.items()]
    saved = {"game": _encode_game(session.game), "bests": bests, "bestBefore": session.best_before}
    if session.past:
        moves = [list(step.action) for step in session.past]  # [] is "Next row"
        saved["undo"] = {"from": _encode_game(session.past[0].before), "moves": moves}
    return saved


def _encode_game(game: Game) -> dict[str, Any]:
    return {
        **game.mode._asdict(),
        "cells": game.cells,
        "coming": game.coming,
        "random": game.random_state,
        "secondsLeft": float(game.seconds_left),
        "movesLeft": game.moves_left,
        "score": game.score,
        "rowsPushed": game.rows_pushed,
        "over": game.over,
    }


def _decode(saved: Field) -> Session:
    entries = saved["bests"].items(len(PACES) * len(RULES))
    bests = {_decode_mode(entry): entry["score"].integer() for entry in entries}
    game = _decode_game(saved["game"])
    session = Session(game, bests, saved["bestBefore"].integer()).holding(game)
    if undo := saved.get("undo"):
        replayed = _replay(undo)
        # After a retuning the moves may lead elsewhere. Then the game stays, and undo starts anew.
        if _encode_game(replayed.game) == _encode_game(game):
            session = session.holding(replayed.game, replayed.past)
    return session.with_pause(True)


def _replay(undo: Field) -> Session:
    session = Session(_decode_game(undo["from"]), {})
    for move in undo["moves"].items(UNDO_DEPTH):
        cells = [cell.integer(0, _CELLS - 1) for cell in move.items(2)]
        session, _ = session.played(Drop(*cells) if len(cells) == 2 else NextRow())
    return session


def _decode_mode(saved: Field) -> Mode:
    return Mode(saved["pace"].one_of(PACES), saved["rule"].one_of(RULES))


def _decode_game(saved: Field) -> Game:
    cells = [cell.integer(0, LARGEST_VALUE) for cell in saved["cells"].items(_CELLS, _CELLS)]
    coming = saved["coming"].items(COLUMNS, COLUMNS)
    over = saved["over"].boolean()
    return Game(
        mode=_decode_mode(saved),
        columns=stacked(cells, first_id=0),
        coming=tuple(value.integer(1, LARGEST_VALUE) for value in coming),
        random_state=saved["random"].integer(0, RandomStream.LARGEST_STATE),
        next_id=_CELLS,
        seconds_left=saved["secondsLeft"].number(0, _LONGEST_WAIT),
        moves_left=saved["movesLeft"].integer(0 if over else 1, _LONGEST_WAIT),
        score=saved["score"].integer(),
        rows_pushed=saved["rowsPushed"].integer(),
        over=over,
    )


SAVE_FORMAT = SaveFormat("merge", _encode, _decode, size_limit=100_000)
