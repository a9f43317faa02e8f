"""The save: each game as it stands and as it stood before its last moves, and the records."""

from functools import lru_cache
from typing import Any

from pylib.core import Field, RandomStream, SaveFormat
from pylib.merge_numbers.migrations import from_version_1
from pylib.merge_numbers.records import Daily, Records
from pylib.merge_numbers.session import MOST_WAITING, UNDO_DEPTH, Challenge, Run, Session
from pylib.merge_numbers.state import (
    CELLS,
    COLUMNS,
    LARGEST_VALUE,
    LAST_DAY,
    LONGEST_WAIT,
    PACES,
    RULES,
    Game,
    Mode,
    stacked,
)


def _encode(session: Session) -> dict[str, Any]:
    bests, tops, daily, has_chained = session.records
    return {
        **_encode_run(session.run),
        "waiting": [_encode_run(run) for run in session.waiting],
        "bests": [
            {**mode._asdict(), "score": score, "top": tops.get(mode, 0)}
            for mode, score in bests.items()
        ],
        "daily": daily._asdict(),
        "hasChained": has_chained,
    }


def _encode_run(run: Run) -> dict[str, Any]:
    challenge = run.challenge
    return {
        "game": _encode_game(run.game),
        "past": [_encode_game(game) for game in run.past],
        "bestBefore": run.best_before,
        "challenge": challenge and {"toBeat": challenge.to_beat, "day": challenge.day},
    }


@lru_cache((MOST_WAITING + 2) * UNDO_DEPTH)  # every move saves, and only one game is new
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
        "started": game.started,
        "longestChain": game.longest_chain,
        "seed": game.seed,
    }


def _decode(saved: Field) -> Session:
    run, waiting = _decode_run(saved), saved["waiting"].items(MOST_WAITING)
    session = Session(run, _decode_records(saved), tuple(map(_decode_run, waiting)))
    return session.holding(run.game, run.past).reopened()


def _decode_records(saved: Field) -> Records:
    modes = {_decode_mode(entry): entry for entry in saved["bests"].items(len(PACES) * len(RULES))}
    daily = saved["daily"]
    day, streak = (daily[name].integer(0, LAST_DAY) for name in ("day", "streak"))
    scores = {pace: score.integer() for pace in PACES if (score := daily["bests"].get(pace))}
    return Records(
        bests={mode: entry["score"].integer() for mode, entry in modes.items()},
        tops={mode: entry["top"].integer(0, LARGEST_VALUE) for mode, entry in modes.items()},
        daily=Daily(day, streak, scores),
        has_chained=saved["hasChained"].boolean(),
    )


def _decode_run(saved: Field) -> Run:
    challenge = saved.get("challenge")
    return Run(
        _decode_game(saved["game"]),
        tuple(map(_decode_game, saved["past"].items(UNDO_DEPTH))),
        saved["bestBefore"].integer(),
        _decode_challenge(challenge) if challenge else None,
    )


def _decode_challenge(saved: Field) -> Challenge:
    return Challenge(saved["toBeat"].integer(), saved["day"].integer(0, LAST_DAY))


def _decode_mode(saved: Field) -> Mode:
    return Mode(saved["pace"].one_of(PACES), saved["rule"].one_of(RULES))


def _decode_game(saved: Field) -> Game:
    cells = [cell.integer(0, LARGEST_VALUE) for cell in saved["cells"].items(CELLS, CELLS)]
    coming = saved["coming"].items(COLUMNS, COLUMNS)
    over, seed = saved["over"].boolean(), saved.get("seed")
    return Game(
        mode=_decode_mode(saved),
        columns=stacked(cells, first_id=0),
        coming=tuple(value.integer(1, LARGEST_VALUE) for value in coming),
        random_state=saved["random"].integer(0, RandomStream.LARGEST_STATE),
        next_id=CELLS,
        seconds_left=saved["secondsLeft"].number(0, LONGEST_WAIT),
        moves_left=saved["movesLeft"].integer(0 if over else 1, LONGEST_WAIT),
        score=saved["score"].integer(),
        rows_pushed=saved["rowsPushed"].integer(),
        over=over,
        started=saved["started"].boolean(),
        longest_chain=saved["longestChain"].integer(0, CELLS),
        seed=seed.integer(0, RandomStream.LARGEST_STATE) if seed else None,
    )


SAVE_FORMAT = SaveFormat("merge", _encode, _decode, migrations=[from_version_1])
