"""The line under the board."""

import pytest

from pylib import number_match as rules
from tests.unit.number_match.playing import after, game_with, stuck
from web.games.number_match import words


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (0, 10, "Diagonals don’t count."),
        (20, 0, "Diagonals don’t count."),
        (2, 10, "Diagonals don’t count."),
        (0, 2, "Other numbers stand between that 1 and 9."),
        (0, 8, "Other numbers stand between that 1 and 1."),  # 8 apart, like a diagonal
        (1, 11, "2 and 3 aren’t equal"),
    ],
)
def test_a_wrong_pair_is_told_why(first, second, expected):
    game = after(game_with("129345551 413232323 239232"), first)
    assert words.message_for(*rules.play(game, rules.Tap(second))).startswith(expected)


def test_a_hint_on_a_stuck_board_says_what_to_do():
    for game, expected in [(stuck(), "free. Add rows"), (game_with("12" * 226), "Undo or Reset")]:
        assert expected in words.message_for_hint(game, rules.Adviser().hint(game))
