from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from pylib.core import DataError, RandomStream
from pylib.merge_numbers import (
    COLUMNS,
    ROWS,
    Drop,
    Merged,
    NextRow,
    RowPushed,
    Wait,
    legal_drops,
    new_game,
    play,
)
from pylib.merge_numbers.guidance import next_milestone
from pylib.merge_numbers.merging import chain_of
from pylib.merge_numbers.patch import patched
from pylib.merge_numbers.saves import SAVE_FORMAT
from pylib.merge_numbers.session import Run, Session
from pylib.merge_numbers.state import PACES, RULES
from tests.fuzz import mutations, odd_values
from tests.unit.merge_numbers.boards import columns_of
from tools.project import ROOT

SAVES = [path.read_text() for path in sorted((ROOT / "tests/saves/merge_numbers").iterdir())]
seeds, paces = st.integers(0, 2**32 - 1), st.sampled_from(PACES)
games = st.builds(new_game, seeds, paces, st.sampled_from(RULES))


def numbers_from(seed):
    """One seed, not a list, because Hypothesis fills long lists slowly and mostly with zeros."""
    stream = RandomStream(seed)
    return [stream.below(10_000) for _ in range(100)]


choices = seeds.map(numbers_from)


def action_for(game, choice):
    drops, (number, kind) = legal_drops(game), divmod(choice, 10)
    if kind < 7 and drops:
        return drops[number % len(drops)]
    return [NextRow(), Wait(number / 100), Drop(number % 50 - 4, number % 43)][kind % 3]


def turns(game, choices):
    for choice in choices:
        before, action = game, action_for(game, choice)
        game, events = play(before, action)
        yield before, action, game, events


@given(games, choices)
def test_no_tile_floats_doubles_or_leaves_the_board(game, choices):
    for _, _, after, _ in turns(game, choices):
        cells = after.cells
        assert all(cells[index + COLUMNS] for index in range(COLUMNS * (ROWS - 1)) if cells[index])
        ids = [tile.id for column in after.columns for tile in column]
        assert len(ids) == len(set(ids)) == sum(map(bool, cells))
        assert after.over or legal_drops(after)
        assert after.over or (after.seconds_left > 0 and after.moves_left > 0)
        assert next_milestone(after) > after.top


@given(st.builds(new_game, seeds, paces), choices)
def test_under_double_the_sum_changes_only_by_the_rows_that_arrive(game, choices):
    for before, _, after, events in turns(game, choices):
        rows = [event.columns for event in events if isinstance(event, RowPushed)]
        arrived = sum(column[0].value for columns in rows for column in columns)
        assert sum(after.cells) == sum(before.cells) + arrived


@given(games, choices)
def test_a_merge_leaves_no_fresh_pair_and_scores_what_its_events_say(game, choices):
    def stacked_pairs(columns):
        pairs = (column[height : height + 2] for column in columns for height in range(ROWS))
        return {pair for pair in pairs if len(pair) == 2 and pair[0].value == pair[1].value}

    for before, action, after, events in turns(game, choices):
        chain = [event for event in events if isinstance(event, Merged)]
        assert after.score - before.score == sum(event.points for event in chain)
        if chain:
            assert chain == chain_of(before, *map(before.tile_at, action))  # the preview
            assert stacked_pairs(chain[-1].columns) <= stacked_pairs(before.columns)


def play_on(session, choices):
    """Where it ends must save, and load to a session that saves the same."""
    for choice in choices:
        session, _ = session.with_pause(False).played(action_for(session.game, choice))
        session = session.undone() if choice % 11 == 0 else session
    text = SAVE_FORMAT.dumps(session)
    assert SAVE_FORMAT.dumps(SAVE_FORMAT.loads(text)) == text
    return session


@given(games, choices, choices)
def test_a_loaded_game_goes_on_exactly_as_the_saved_one(game, early, late):
    session = play_on(Session(Run(game)), early[:30])
    loaded = SAVE_FORMAT.loads(SAVE_FORMAT.dumps(session))
    assert not loaded.is_on_the_clock
    one, other = (SAVE_FORMAT.dumps(play_on(each, late)) for each in (session, loaded))
    assert one == other


@given(st.sampled_from(SAVES).flatmap(mutations), choices)
def test_an_accepted_mutation_plays_on(text, choices):
    session = None
    with suppress(DataError):
        session = SAVE_FORMAT.loads(text)
    if session:
        play_on(session, choices[:30])


@given(games, odd_values, odd_values, odd_values | st.lists(odd_values, min_size=42, max_size=42))
def test_any_patch_plays_on(game, score, seconds, cells):
    changes = {"score": score, "secondsToNextRow": seconds, "cells": cells}
    play_on(patched(Session(Run(game)), changes), range(1, 20))


def test_a_patch_drops_floating_tiles_and_clamps():
    changes = {"cells": [2, -4, "x", 0, 0, 0, 2, *[0] * 35], "score": -5, "secondsToNextRow": -1}
    game = patched(Session(Run(new_game(1)._replace(score=9))), changes).game
    assert columns_of(game.cells) == [[2, 2], [], [], [], [], []]
    assert (game.score, game.seconds_left) == (0, 0)
