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
from pylib.merge_numbers.dealing import dealt
from pylib.merge_numbers.tuning import MERGE_REFUND, PRESSURES, THIN_SECONDS
from tests.unit.merge_numbers.boards import SPARE, cell, cells_of, columns_of, drop, game_of

FULL = [1, 2, 4, 8, 16, 32, 64]
FIRST = PRESSURES[0]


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


@pytest.mark.parametrize(("column", "left"), [([1], 1), ([2, 1], 2), ([8, 4, 2, 1], 4)])
def test_a_drop_costs_a_move_and_each_link_gives_one_back(column, left):
    game = game_of([1], column, SPARE, pace="relaxed", moves_left=2)
    after, events = drop(game, (0, 0), (1, len(column) - 1))
    assert after.moves_left == left
    assert [event.refund for event in events] == [0] + [1] * (len(column) - 1)


def test_a_chain_on_the_last_move_holds_the_row_off():
    game = game_of([1], [2, 1], SPARE, pace="relaxed", moves_left=1)
    assert kinds(drop(game, (0, 0), (1, 1))[1]) == [Merged, Merged]
    after, events = drop(game, (1, 1), (0, 0))
    assert (after.moves_left, kinds(events)) == (FIRST.moves, [Merged, RowPushed])


def test_the_previewed_row_arrives_and_does_not_chain():
    game = game_of([2], [1], coming=(2, 1, 4, 4, 1, 2), seconds_left=1)
    game, events = play(game, NextRow())
    assert columns_of(game.cells) == [[2, 2], [1, 1], [4], [4], [1], [2]]
    assert (game.seconds_left, game.score, kinds(events)) == (THIN_SECONDS, 0, [RowPushed])


def test_only_a_thin_board_hurries_the_next_row():
    pairs = [[1, 2]] * 6
    assert play(game_of(*pairs), NextRow())[0].seconds_left == THIN_SECONDS < FIRST.seconds
    assert play(game_of(*pairs[1:], [1, 2, 4]), NextRow())[0].seconds_left == FIRST.seconds
    assert play(game_of(*pairs, rows_pushed=500), NextRow())[0].seconds_left < THIN_SECONDS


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


@pytest.mark.parametrize("left", [2, FIRST.seconds])
def test_each_link_gives_back_time_even_past_full(left):
    game, events = drop(game_of([1], [4, 2, 1], SPARE, seconds_left=left), (0, 0), (1, 2))
    assert [event.refund for event in events] == [MERGE_REFUND, FIRST.refund, FIRST.refund]
    assert game.seconds_left == pytest.approx(left + MERGE_REFUND + 2 * FIRST.refund)


def test_a_game_remembers_its_longest_chain():
    game, _ = drop(
        game_of([1], [4, 2, 1], [32, 16], [16], [64], [64], pace="relaxed"), (4, 0), (5, 0)
    )
    assert game.longest_chain == 0
    game, _ = drop(game, (0, 0), (1, 2))
    assert game.longest_chain == drop(game, (3, 0), (2, 1))[0].longest_chain == 3


@pytest.mark.parametrize(
    ("rule", "column"), [("double", [2048, 1024, 512, 256]), ("plus-one", [15, 14, 13, 12])]
)
def test_each_new_top_tile_is_marked_and_the_goal_wins_once(rule, column):
    def marks(column):
        game = game_of(column[-1:], column, [1, 1], rule=rule)
        _, events = drop(game, (0, 0), (1, len(column) - 1))
        return [(event.is_new_top, event.wins) for event in events]

    assert marks(column[1:]) == [(False, False), (False, False), (True, True)]
    assert marks(column[2:]) == [(False, False), (True, False)]
    assert marks(column)[-2:] == [(False, False), (True, False)]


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
        assert early.seconds >= late.seconds
        assert early.refund >= late.refund >= MERGE_REFUND
        assert early.moves >= late.moves
        assert len(early.weights) <= len(late.weights)
    assert PRESSURES[-1].moves == 1


def dealt_over(*columns, **fields):
    games = (game_of(*columns, random_state=seed, **fields) for seed in range(40))
    return {value for game in games for value in dealt(game).coming}


def test_doubles_deals_widen_with_the_rows_whatever_the_board():
    assert dealt_over([1]) == dealt_over([4096]) == {1, 2, 4, 8, 16}
    assert dealt_over([1], rows_pushed=50) == {1, 2, 4, 8, 16, 32, 64}


def test_plus_ones_deals_follow_the_top_tile_and_retire_a_value_once_it_is_gone():
    assert dealt_over([2, 6], rule="plus-one") == {1, 2, 3, 4}
    assert dealt_over([12], rule="plus-one") == {6, 7, 8, 9}
    assert dealt_over([12, 4], rule="plus-one") == {4, 5, 6, 7, 8, 9}
    assert dealt_over([12], rule="plus-one", rows_pushed=50) == {4, 5, 6, 7, 8, 9}


def test_a_misspelt_mode_is_refused_by_name():
    with pytest.raises(DataError, match="pace must be one of timed, relaxed"):
        new_game(1, pace="Timed")
    with pytest.raises(DataError, match="rule must be one of double, plus-one"):
        new_game(1, rule="plus_one")
