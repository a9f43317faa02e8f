from pylib.merge_numbers import (
    RULES,
    Drop,
    NextRow,
    Pause,
    Restart,
    Undo,
    Wait,
    legal_drops,
    new_game,
)
from pylib.merge_numbers.guidance import milestones, next_milestone, plainest_chain
from pylib.merge_numbers.merging import chain_of
from pylib.merge_numbers.session import Run, Session
from pylib.merge_numbers.state import PACES, Mode
from tests.unit.merge_numbers.boards import SPARE, after, cell, game_of, merged, reloaded


def test_undo_takes_back_merges_and_rows_but_not_the_best():
    start = Session(Run(new_game(3, "relaxed")))
    once = merged(start)
    twice = after(once, NextRow(), Drop(0, 1))
    assert after(twice, Undo()).game == once.game
    back = after(twice, Undo(), Undo(), Undo())
    assert back.game == start.game
    assert back.best == once.game.score > 0


def test_timed_has_no_undo():
    assert not RULES.step(merged(RULES.start(3)), Undo()).accepted


def test_undo_reopens_a_finished_game():
    session = after(RULES.start(3), Restart(3, "relaxed"), *[NextRow()] * 9)
    assert (session.status, after(session, Undo()).status) == ("over", "playing")


def test_nothing_happens_while_paused():
    session = after(RULES.start(3), Pause())
    for action in (Wait(99), NextRow(), legal_drops(session.game)[0]):
        assert session.played(action) == (session, [])


def test_the_clock_waits_for_the_first_move():
    start = RULES.start(3)
    for still in (
        start,
        reloaded(start),
        after(start, Drop(0, 1)),
        after(merged(start), Restart(4)),
    ):
        assert (still.status, still.is_on_the_clock) == ("playing", False)
    for running in (
        merged(start),
        after(start, NextRow()),
        RULES.patch(start, {"secondsToNextRow": start.game.seconds_left}),
    ):
        assert running.is_on_the_clock


def test_only_a_game_with_a_running_clock_comes_back_paused():
    timed, relaxed = (merged(after(RULES.start(3), Restart(3, pace))) for pace in PACES)
    assert reloaded(timed).status == "paused"
    assert reloaded(relaxed).status == reloaded(after(relaxed, Pause())).status == "playing"


def test_a_win_pauses_and_the_game_goes_on():
    won = after(Session(Run(game_of([1024], [1024], SPARE))), Drop(cell(0, 0), cell(1, 0)))
    assert (won.status, won.game.top) == ("paused", 2048)
    assert merged(after(won, Pause(False))).is_on_the_clock


def test_each_mode_has_its_own_best_and_top_tile():
    session, tops = RULES.start(3), {}
    for mode in (Mode(pace, rule) for pace in PACES for rule in ("double", "plus-one")):
        session = after(session, Restart(3, *mode))
        assert (session.best, session.is_record) == (0, False)
        tops[mode] = 100 + len(tops)
        session = merged(RULES.patch(session, {"cells": [tops[mode], *[1] * 5, *[0] * 36]}))
        assert session.is_record
    session = merged(after(session, Restart(3)))
    assert session.bests.keys() == tops.keys()
    assert reloaded(session).records.tops == tops


def test_a_best_that_is_only_equalled_is_no_record():
    first = merged(after(RULES.start(3), Restart(3)))
    assert first.is_record
    assert not merged(after(first, Restart(3))).is_record


def test_a_first_game_opens_with_a_chain_to_point_out():
    for seed in range(0, 3000, 100):
        session = RULES.start(seed)
        gone, target = plainest_chain(session.game)
        assert len(chain_of(session.game, gone, target)) >= 3
    assert not session.records.has_chained
    cells = {session.game.tile_at(index): index for index in range(42)}
    assert after(session, Drop(cells[gone], cells[target]), Restart(1)).records.has_chained
    assert plainest_chain(game_of([1], [1])) is None


def test_the_milestones_hold_the_next_tile_and_the_goal():
    assert milestones(game_of([16])) == milestones(game_of([1024])) == [2**n for n in range(4, 12)]
    assert milestones(game_of([2048])) == [2**n for n in range(5, 13)]
    assert milestones(game_of([4], rule="plus-one")) == [4, 5, 6, 7, 8, 9, 10, 15]
    assert [next_milestone(game_of([top])) for top in (1, 5, 64, 2048)] == [2, 8, 128, 4096]
