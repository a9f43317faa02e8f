from itertools import permutations

import pytest
from hypothesis import given

from pylib import number_match as rules
from pylib.number_match import Command, Tap
from pylib.number_match.board import FAMILY
from pylib.number_match.patch import patched
from pylib.number_match.sight_lines import SightLines
from tests.unit.number_match.playing import after, boards, brute_force_moves, cells_of, game_with


@given(boards)
def test_every_statement_of_the_rule_agrees_with_brute_force(cells):
    expected = brute_force_moves(cells)
    assert rules.legal_moves(cells) == expected
    assert sorted(SightLines([FAMILY[digit] for digit in cells]).opening) == expected
    game = game_with(cells)
    cells, expected = game.cells, brute_force_moves(game.cells)  # its empty rows have collapsed
    assert game.status == ("playing" if expected else "stuck" if any(cells) else "won")
    live = [index for index, digit in enumerate(cells) if digit]
    for one, other in permutations(live[:6] + live[6:][-6:], 2):
        _, event = rules.play(after(game, one), Tap(other))
        assert (event.kind == "matched") == (tuple(sorted((one, other))) in expected)


@given(boards)
def test_lines_of_sight_stay_true_as_pairs_leave(cells):
    sight, rest = SightLines([FAMILY[digit] for digit in cells]), bytearray(cells)
    moves = sight.opening
    while moves:
        first, second = pair = moves[len(moves) // 2]
        rest[first] = rest[second] = 0
        moves = sight.take(pair, moves)
        assert sorted(moves) == brute_force_moves(rest)


@pytest.mark.parametrize(
    ("board", "pair", "kind", "path"),
    [
        ("2377", (1, 2), "matched", "row"),
        ("25..54", (1, 4), "matched", "row"),
        ("213456789 4.3456789 593", (1, 19), "matched", "column"),
        ("1234564.. ..6123", (6, 11), "matched", "wrap"),
        (".92345678 23451", (1, 13), "matched", "loop"),
        ("213456789 569456788", (1, 11), "blocked", None),  # a diagonal
        ("23431", (1, 3), "blocked", None),
        ("123456784 123123123 612", (8, 18), "blocked", None),  # a live row lies between
        ("1232", (1, 2), "mismatched", None),
    ],
)
def test_each_path(board, pair, kind, path):
    game, event = rules.play(after(game_with(board), pair[1]), Tap(pair[0]))
    assert (event.kind, event.pair, event.path) == (kind, pair, path)
    assert game.selected is None
    assert (game.cells == cells_of(board)) == (kind != "matched")


@pytest.mark.parametrize("cell", [0, 1, None, 99, -1])
def test_the_same_tile_or_no_tile_deselects(cell):
    game, event = rules.play(after(game_with("1.23"), 0), Tap(cell))
    assert (game.selected, event.kind) == (None, "deselected")


def test_empty_rows_collapse():
    game, event = rules.play(after(game_with("12....... ....3.... ....7.... 45"), 13), Tap(22))
    assert (game.cells, event.rows) == (cells_of("12....... 45"), (1, 2))


def test_rows_are_added_after_the_last_live_tile_and_only_when_stuck():
    game = game_with("1.2.1.2.5 5..")
    assert rules.play(game, Command.ADD_ROWS) == (game, rules.Event("not-stuck"))
    game = after(game, 8, 9)
    assert game.status == "stuck"
    assert after(game, Command.ADD_ROWS).cells[:7] == cells_of("1.2.1.2")
    assert sorted(after(game, Command.ADD_ROWS).cells[7:]) == [1, 1, 2, 2]


@pytest.mark.parametrize(("gaps", "kind", "length"), [(0, "added", 900), (1, "full", 451)])
def test_the_board_stops_at_900_cells(gaps, kind, length):
    game, event = rules.play(game_with("." * gaps + "12" * 225), Command.ADD_ROWS)
    assert (event.kind, len(game.cells)) == (kind, length)


def test_a_patch_leaves_no_empty_row():
    assert game_with("1........ ......... 9........ ..").cells == cells_of("1........ 9........")


def test_a_patch_clamps_or_ignores_bad_values():
    game = rules.new_game(0)
    assert patched(game, {"cells": "123", "status": "won"}) is game
    changed = patched(game, {"cells": [3, -1, 12, "7", None, 2.9, *[1] * 1000]})
    assert (changed.cells[:6], len(changed.cells)) == (bytes([3, 0, 9, 0, 0, 2]), 900)
