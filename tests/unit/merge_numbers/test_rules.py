from itertools import pairwise

import pytest

from pylib.core import DataError
from pylib.merge_numbers import (
    Drop,
    Ended,
    Merged,
    NextRow,
    Refused,
    RowPushed,
    Wait,
    legal_drops,
    new_game,
    play,
)
from pylib.merge_numbers.state import PRESSURES, stacked
from tests.unit.merge_numbers.boards import cell, cells_of, columns_of

SPARE = [99, 99]  # a pair, so that no row arrives for want of one
FULL = [1, 2, 4, 8, 16, 32, 64]
FIRST = PRESSURES[0]


def game_of(*columns, pace="timed", rule="double", **fields):
    game = new_game(1, pace, rule)
    return game._replace(columns=stacked(cells_of(*columns), 100), next_id=200, **fields)


def drop(game, source, target):
    return play(game, Drop(cell(*source), cell(*target)))


def kinds(events):
    return [type(event) for event in events]


@pytest.mark.parametrize(("rule", "grown"), [("double", 8), ("plus-one", 5)])
def test_a_merge_reaches_any_equal_tile_and_the_column_falls(rule, grown):
    game = game_of([4, 1, 2], SPARE, [], [], [], [16, 4, 32], rule=rule)
    game, events = drop(game, (0, 0), (5, 1))
    assert game.cells == cells_of([1, 2], SPARE, [], [], [], [16, grown, 32])
    assert (game.score, kinds(events)) == (grown, [Merged])


@pytest.mark.parametrize("target", [cell(0, 0), cell(1, 0), cell(0, 1), -1, -6, 42, 48])
def test_any_other_drop_changes_nothing(target):
    game = game_of([2], [4], [2], seconds_left=3)
    after, events = play(game, Drop(cell(0, 0), target))
    assert (after, kinds(events)) == (game, [Refused])


@pytest.mark.parametrize(
    ("before", "source", "target", "after"),
    [
        pytest.param([[2], [4, 2]], (0, 0), (1, 1), [[], [8]], id="onto the tile below"),
        pytest.param([[2], [2, 4, 1]], (0, 0), (1, 0), [[], [8, 1]], id="under the tile above"),
        pytest.param([[8, 1, 8], [1]], (0, 1), (1, 0), [[16], [2]], id="by a fall"),
        pytest.param([[2, 4, 2], []], (0, 0), (0, 2), [[8], []], id="within one column"),
        pytest.param([[2], [4, 2, 4]], (0, 0), (1, 1), [[], [8, 4]], id="the lower pair first"),
        pytest.param([[2], [2, 8, 8]], (0, 0), (1, 0), [[], [4, 8, 8]], id="a resting pair stays"),
        pytest.param([[1, 8, 8], [1]], (0, 0), (1, 0), [[8, 8], [2]], id="so does one that falls"),
        pytest.param([[4, 4, 1, 4], [1]], (0, 2), (1, 0), [[4, 8], [2]], id="onto a resting pair"),
        pytest.param([[2], [2], [4]], (0, 0), (1, 0), [[], [4], [4]], id="never sideways"),
    ],
)
def test_chains(before, source, target, after):
    game, _ = drop(game_of(*before, SPARE), source, target)
    assert game.cells == cells_of(*after, SPARE)


def test_chains_in_two_columns_go_lowest_first_into_the_lower_tile():
    game = game_of([64, 8, 1, 8], [2, 1], SPARE)
    _, (_, first, second) = drop(game, (0, 2), (1, 1))
    assert (first.grown.id, first.grown.value) == (game.columns[1][0].id, 4)
    assert (second.grown.id, second.grown.value) == (game.columns[0][1].id, 16)


def test_the_chain_bonus_grows():
    game, events = drop(game_of([1], [8, 4, 2, 1], SPARE), (0, 0), (1, 3))
    assert [event.points for event in events] == [2, 4 * 3, 8 * 5, 16 * 7]
    assert game.score == 166


def test_a_chain_is_one_move_and_ends_before_the_row():
    game = game_of([1], [4, 2, 1], SPARE, pace="relaxed", moves_left=2)
    after, events = drop(game, (0, 0), (1, 2))
    assert (after.moves_left, kinds(events)) == (1, [Merged] * 3)
    after, events = drop(game._replace(moves_left=1), (0, 0), (1, 2))
    assert (after.moves_left, kinds(events)) == (FIRST.moves, [Merged] * 3 + [RowPushed])


def test_the_previewed_row_arrives_and_does_not_chain():
    game = game_of([2], [1], coming=(2, 1, 4, 4, 1, 2), seconds_left=1)
    game, events = play(game, NextRow())
    assert columns_of(game.cells) == [[2, 2], [1, 1], [4], [4], [1], [2]]
    assert (game.seconds_left, game.score, kinds(events)) == (FIRST.seconds, 0, [RowPushed])


def test_rows_arrive_until_there_is_a_pair():
    game = game_of([64], [64], coming=(1, 2, 4, 8, 16, 32))
    game, events = drop(game, (0, 0), (1, 0))
    assert kinds(events) == [Merged, RowPushed, RowPushed]
    assert legal_drops(game)


def test_the_timer_brings_one_row_however_long_the_wait():
    game, events = play(game_of(SPARE), Wait(FIRST.seconds - 1))
    assert (game.seconds_left, events) == (1, [])
    assert kinds(play(game, Wait(1))[1]) == kinds(play(game, Wait(1e9))[1]) == [RowPushed]


@pytest.mark.parametrize("seconds", [-5, float("nan")])
def test_time_never_runs_back(seconds):
    game = game_of(SPARE, seconds_left=3)
    assert play(game, Wait(seconds)) == (game, [])


def test_relaxed_has_no_clock():
    game = game_of(SPARE, pace="relaxed")
    assert play(game, Wait(1e9)) == (game, [])


@pytest.mark.parametrize(
    ("left", "after"), [(2, 2 + FIRST.refund), (FIRST.seconds - 0.1, FIRST.seconds)]
)
def test_a_merge_refunds_time_but_never_past_full(left, after):
    game, _ = drop(game_of([1], [2, 1], SPARE, seconds_left=left), (0, 0), (1, 1))
    assert game.seconds_left == pytest.approx(after)


@pytest.mark.parametrize("action", [NextRow(), Wait(99)])
def test_a_row_due_over_a_full_column_ends_the_game(action):
    game = game_of(FULL, SPARE)
    assert not play(game, Wait(1))[0].over
    after, events = play(game, action)
    assert (after.over, after.cells, kinds(events)) == (True, game.cells, [Ended])
    assert legal_drops(after) == []
    assert drop(after, (1, 0), (1, 1)) == (after, [])


def test_the_last_move_can_save_the_game():
    game = game_of(FULL, [64], SPARE, pace="relaxed", moves_left=1)
    assert not drop(game, (0, 6), (1, 0))[0].over
    assert drop(game, (1, 0), (0, 6))[0].over


def test_the_pressure_only_rises():
    for early, late in pairwise(PRESSURES):
        assert early.from_row < late.from_row
        assert early.seconds > late.seconds > early.refund > late.refund > 0
        assert early.moves >= late.moves
        assert len(early.weights) <= len(late.weights)
    assert PRESSURES[-1].moves == 1


@pytest.mark.parametrize(
    ("rule", "early", "late"), [("double", {1, 2, 4}, 128), ("plus-one", {1, 2, 3}, 8)]
)
def test_the_dealt_values_widen(rule, early, late):
    games = [new_game(seed, rule=rule) for seed in range(20)]
    assert {value for game in games for value in game.cells} == {0, *early}
    rows = [play(game._replace(rows_pushed=500), NextRow())[0].coming for game in games]
    assert max(map(max, rows)) == late


def test_a_misspelt_mode_is_refused_by_name():
    with pytest.raises(DataError, match="pace must be one of timed, relaxed"):
        new_game(1, pace="Timed")
    with pytest.raises(DataError, match="rule must be one of double, plus-one"):
        new_game(1, rule="plus_one")
