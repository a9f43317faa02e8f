import json
from pathlib import Path
from zlib import crc32

import pytest

from pylib.merge_numbers import Drop, Undo, new_game
from pylib.merge_numbers.records import Records
from pylib.merge_numbers.saves import SAVE_FORMAT
from pylib.merge_numbers.session import MOST_WAITING, UNDO_DEPTH, Run, Session
from pylib.merge_numbers.state import LARGEST_COUNT, LARGEST_VALUE, stacked
from tests.unit.merge_numbers.boards import after, merged, reloaded
from tools.project import ROOT

VERSION_1 = (ROOT / "tests/saves/merge_numbers/merge-v1.json").read_text()
# Long games that version 1's code saved, each with a checksum of the past that it replayed.
LONG_GAMES = json.loads(Path(__file__).with_name("released_undo.json").read_text())


def test_a_version_1_save_opens_with_its_bests_and_undo_and_plays_on():
    session = SAVE_FORMAT.loads(VERSION_1)
    assert (session.game.score, session.status, len(session.run.past)) == (178, "playing", 15)
    assert session.bests == {("timed", "double"): 76, ("relaxed", "double"): 178}
    assert session.records.tops[session.game.mode] == 32
    first = after(reloaded(merged(session)), *[Undo()] * 16).game
    assert first.cells == json.loads(VERSION_1)["state"]["undo"]["from"]["cells"]


@pytest.mark.parametrize("case", LONG_GAMES)
def test_undo_goes_back_through_the_very_boards_of_version_1(case):
    past = reloaded(SAVE_FORMAT.loads(json.dumps(case["save"]))).run.past
    facts = [
        [game.cells, game.coming, game.score, game.moves_left, game.rows_pushed, game.random_state]
        for game in past
    ]
    assert (len(past), crc32(json.dumps(facts).encode())) == (case["steps"], case["checksum"])


def test_moves_that_lead_elsewhere_cost_only_the_undo():
    saved = json.loads(VERSION_1)
    saved["state"]["undo"]["moves"].pop()
    session = SAVE_FORMAT.loads(json.dumps(saved))
    assert (session.game.cells, session.run.past) == (saved["state"]["game"]["cells"], ())


def test_the_largest_save_is_within_the_limit():
    game = new_game(2**32 - 1, "relaxed", "plus-one")._replace(
        columns=stacked([LARGEST_VALUE] * 42, 0),
        coming=(LARGEST_VALUE,) * 6,
        score=LARGEST_COUNT,
        rows_pushed=LARGEST_COUNT,
    )
    run = Run(game, (game,) * UNDO_DEPTH)
    session = after(Session(run, Records(), (run,) * MOST_WAITING), Drop(0, 1))
    assert len(session.run.past) == UNDO_DEPTH
    assert len(SAVE_FORMAT.dumps(session)) < SAVE_FORMAT.size_limit
