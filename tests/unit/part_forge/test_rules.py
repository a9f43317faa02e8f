from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.part_forge import (
    AddPart,
    Board,
    Merged,
    Mismatched,
    Reset,
    Resize,
    Tap,
    new_game,
    play,
)
from pylib.part_forge.patch import patched
from pylib.part_forge.rules import read_best
from tests.fuzz import odd_values

PHONE = Board(368, 620, 62)
SMALLEST = [Board(298, 280, 62), Board(346, 298, 74)]
seeds = st.integers(0, 2**32 - 1)


def with_parts(*parts, **changes):
    entries = [
        {"id": number, "level": level, "x": x, "y": y}
        for number, (level, x, y) in enumerate(parts, 1)
    ]
    return patched(new_game(PHONE, 1), {"parts": entries, **changes})


def tap(game, *ids):
    for part_id in ids:
        game, event = play(game, Tap(part_id))
    return game, event


@pytest.mark.parametrize(
    ("level", "made", "points"), [(0, 1, 20), (3, 4, 50), (6, 7, 80), (7, 7, 80)]
)
def test_a_merge(level, made, points):
    game, event = tap(with_parts((level, 50, 60), (level, 101, 200)), 1, 2)
    assert event == Merged(game.parts[0])
    assert [part[1:] for part in game.parts] == [(made, 75.5, 130)]
    assert (game.score, game.best, game.next_level, game.selected_id) == (
        points,
        made + 1,
        made,
        None,
    )


def test_the_next_part_follows_the_latest_merge_down_and_best_does_not():
    game, _ = tap(with_parts((4, 50, 50), (4, 150, 50), (0, 50, 150), (0, 150, 150)), 1, 2, 3, 4)
    game, _ = play(game, AddPart())
    assert (game.next_level, game.parts[-1].level, game.best) == (1, 1, 6)
    game, _ = play(game, Reset())
    assert (game.score, game.next_level, game.best) == (0, 0, 6)


def test_a_mismatch_moves_the_selection_only():
    before = with_parts((0, 50, 50), (1, 150, 50))
    game, event = tap(before, 1, 2)
    assert (event, game.selected_id, game.parts, game.score) == (Mismatched(), 2, before.parts, 0)


@given(seeds, st.sampled_from([PHONE, *SMALLEST]))
def test_six_bolts_start_apart_and_clear_of_the_edges(seed, board):
    parts = new_game(board, seed).parts
    assert [part.level for part in parts] == [0] * 6
    assert all(
        42 <= part.x <= board.width - 42 and 42 <= part.y <= board.height - 42 for part in parts
    )
    assert all(max(abs(a.x - b.x), abs(a.y - b.y)) >= board.tile for a, b in combinations(parts, 2))


def test_a_resize_moves_only_the_parts_that_would_be_outside():
    game, _ = play(with_parts((0, 41, 41), (0, 320, 570)), Resize(Board(300, 280, 62)))
    assert [(part.x, part.y) for part in game.parts] == [(41, 41), (260, 240)]


@pytest.mark.parametrize("stored", [None, "", "0", "9", "-2", "3.5", "NaN", "٣", "9" * 50])
def test_junk_best_reads_as_one(stored):
    assert read_best(stored) == 1


@given(
    st.lists(st.dictionaries(st.sampled_from(["id", "level", "x", "y"]), odd_values) | odd_values)
)
def test_any_patch_leaves_a_valid_game(parts):
    game, _ = play(patched(new_game(PHONE, 1), {"parts": parts}), AddPart())
    assert len({str(part.id) for part in game.parts}) == len(game.parts)
    assert all(
        0 <= part.level <= 7 and 40 <= part.x <= 328 and 40 <= part.y <= 580 for part in game.parts
    )
