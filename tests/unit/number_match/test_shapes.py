import hashlib
from statistics import mean

import pytest

from pylib import number_match as rules
from pylib.core import DataError
from pylib.number_match import SHAPES, Command, PlayShape
from tests.unit.number_match.playing import after, moved, opened, won
from tools.bots.number_match import players


def test_each_shape_is_dealt_as_drawn_and_can_be_won():
    assert len({shape.tints for shape in SHAPES.values()}) >= 24
    for name, shape in SHAPES.items():
        rows = [shape.tints[start : start + 9] for start in range(0, len(shape.tints), 9)]
        assert len(rows) <= 9 and all(len(row) == 9 and any(row) for row in rows), name
        for seed in range(3):
            game = after(rules.new_game(0), PlayShape(name, seed))
            assert list(map(bool, game.cells)) == list(map(bool, shape.tints))
            assert after(moved(game), Command.RESET).round.position.tints == shape.tints
            assert won(game).record.best(name).stars >= 2


def test_a_shapes_id_gives_the_same_board_in_every_release():
    boards = b"|".join(opened(f"{name.lower()}-k3f9q").cells for name in sorted(SHAPES))
    assert hashlib.sha256(boards).hexdigest()[:16] == "5f55331bf366f24d"


def test_the_grades_are_those_of_the_ordinary_player():
    deals = {"easy": [], "medium": [], "hard": []}
    for name, shape in SHAPES.items():
        deals[shape.grade] += [f"{name}-{seed:05}" for seed in range(10)]
    for grade, group in deals.items():
        games = (players.played(deal, players.ordinary) for deal in group)
        assert players.grade(mean(not game.round.position.presses for game in games)) == grade


def test_an_unknown_shape_is_refused():
    with pytest.raises(DataError, match="no shape is called 'DODO'"):
        after(rules.new_game(0), PlayShape("DODO", 1))
