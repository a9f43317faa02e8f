import json

from pylib.merge_numbers import Drop, NextRow, Wait, legal_drops, new_game
from pylib.merge_numbers.saves import SAVE_FORMAT
from pylib.merge_numbers.session import UNDO_DEPTH, PastMove, Session
from pylib.merge_numbers.state import LARGEST_COUNT, LARGEST_VALUE, PACES, RULES, Mode, stacked
from tools.project import ROOT

SAVED = (ROOT / "tests/saves/merge_numbers/merge-v1.json").read_text()


def merged(session):
    return session.played(legal_drops(session.game)[0])[0]


def test_undo_takes_back_merges_and_rows_but_not_the_best():
    start = Session(new_game(3, "relaxed"), {})
    once = merged(start)
    twice, _ = once.played(NextRow())
    refused, _ = twice.played(Drop(0, 1))
    assert refused.undone().game == once.game
    assert twice.undone().undone().undone().game == start.game
    assert twice.undone().undone().best == once.game.score > 0


def test_timed_has_no_undo():
    session = merged(Session(new_game(3), {}))
    assert session.undone() == session


def test_undo_reopens_a_finished_game():
    session = Session(new_game(3, "relaxed"), {})
    while session.status != "over":
        session, _ = session.played(NextRow())
    assert session.undone().status == "playing"


def test_nothing_happens_while_paused():
    session = Session(new_game(3), {}).with_pause(True)
    for action in (Wait(99), NextRow(), legal_drops(session.game)[0]):
        assert session.played(action) == (session, [])


def test_each_mode_has_its_own_best():
    session = Session(new_game(3), {})
    modes = [Mode(pace, rule) for pace in PACES for rule in RULES]
    for mode in modes:
        session = session.restarted(new_game(3, *mode))
        assert (session.best, session.is_record) == (0, False)
        session = merged(session)
        assert session.is_record
    assert set(session.bests) == set(modes)
    assert not merged(session.restarted(new_game(3))).is_record  # equalled, not beaten


def test_the_released_save_opens_with_its_undo():
    session = SAVE_FORMAT.loads(SAVED)
    assert (session.game.score, session.status, len(session.past)) == (178, "paused", 15)
    assert session.bests == {("timed", "double"): 76, ("relaxed", "double"): 178}
    assert session.past[0].before.score == 0


def test_moves_that_lead_elsewhere_cost_only_the_undo():
    saved = json.loads(SAVED)
    saved["state"]["undo"]["moves"].pop()
    session = SAVE_FORMAT.loads(json.dumps(saved))
    assert (session.game.cells, session.past) == (saved["state"]["game"]["cells"], ())


def test_the_largest_save_is_under_five_thousand_characters():
    game = new_game(2**32 - 1, "relaxed", "plus-one")._replace(
        columns=stacked([LARGEST_VALUE] * 42, 0),
        coming=(LARGEST_VALUE,) * 6,
        seconds_left=1 / 3,
        score=LARGEST_COUNT,
        rows_pushed=LARGEST_COUNT,
    )
    bests = {Mode(pace, rule): LARGEST_COUNT for pace in PACES for rule in RULES}
    past = (PastMove(game, Drop(40, 41)),) * UNDO_DEPTH
    session, _ = Session(game, bests, LARGEST_COUNT, past=past).played(Drop(0, 1))
    assert len(session.past) == UNDO_DEPTH
    assert len(SAVE_FORMAT.dumps(session)) < 5000
