import re
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib import number_match as rules
from pylib.core import RandomStream
from pylib.number_match import Command, OpenDeal, Tap, goals, positions
from pylib.number_match.board import tiles_left
from pylib.number_match.goals import goals_of
from tests.unit.number_match.playing import after, game_with, opened, stuck, won
from tools.bots.number_match import players
from tools.project import WEB


@pytest.mark.parametrize(
    ("board", "pair", "points"),
    [
        ("1372", (1, 2), 10),
        ("13..72", (1, 4), 10 + 2 * 5),
        ("123 ...... 4.5 ...... 681", (1, 19), 10 + 5),  # a column
        ("1234564.. ..6123", (6, 11), 10 + 4 * 5),  # round a row's end
        (".92345678 23451.", (1, 13), 10 + 2 * 5),  # first and last
        ("12....... .......83", (1, 16), 10 + 8 * 5),  # 14 gaps
        ("37....... 124", (0, 1), 10 + 10 + 3),  # a row closes, with three tiles left
    ],
)
def test_what_a_pair_scores(board, pair, points):
    game, event = rules.play(after(game_with(board), pair[0]), Tap(pair[1]))
    assert game.score == event.points == points
    assert after(game, Command.UNDO).score == 0
    assert after(game, Command.UNDO, *pair).score == after(game, Command.UNDO, Command.REDO).score


@settings(max_examples=25)
@given(st.integers(0, 1000))
def test_once_stuck_no_adding_undoing_or_choosing_changes_the_final_score(seed):
    game, stream = stuck(), RandomStream(seed)
    final = game.score + 5 * tiles_left(game.cells)
    game = after(game, Command.ADD_ROWS)
    while game.status != "won":
        if game.status == "stuck":
            game = after(game, Command.ADD_ROWS)
        else:
            pair = stream.choice(rules.legal_moves(game.cells))
            game = after(game, *pair, Command.UNDO, *pair)
    assert game.score == final


def test_the_target_is_shown_as_lost_once_added_rows_have_put_it_out_of_reach():
    assert goals_of(stuck().round).lost == (False, False, False)
    game = after(stuck(), Command.ADD_ROWS)
    final, target = won(game).score, goals_of(game.round).target
    assert game.round.position.final_score() == final < target
    assert goals_of(game.round).lost == (False, True, True)
    enough = game.round.position._replace(score=game.score + target - final)
    assert not goals_of(game.round._replace(positions=(enough,), turn=0)).lost[1]


def test_reset_takes_back_the_score_and_added_rows_but_not_a_hint():
    game = after(stuck(), Command.ADD_ROWS, Command.RESET)
    assert (game.score, goals_of(won(game).round).bonus) == (0, 2 * 54)
    assert goals_of(won(after(game, Command.TAKE_HINT, Command.RESET)).round).bonus == 0


@pytest.mark.parametrize(
    ("level", "score", "presses", "helped", "stars"),
    [
        (1, 238, 0, False, 3),  # with 52 for the clean finish, the target of 290
        (1, 237, 0, False, 2),
        (1, 290, 0, True, 2),
        (1, 289, 1, False, 1),
        (13, 830, 1, False, 3),
        (13, 830, 2, False, 2),
        (18, 0, 2, False, 2),
    ],
)
def test_the_stars_terms(level, score, presses, helped, stars):
    game = opened(rules.level_deal(level, 1))
    end = positions.Position(b"", b"", score, presses)
    assert game.stars == 0
    assert goals_of(game.round._replace(positions=(end,), helped=helped)).stars == stars


def test_a_best_only_ever_rises():
    helped = won(after(opened("1-K3F9Q"), Command.TAKE_HINT))
    clean = won(after(helped, OpenDeal(helped.deal)))
    assert (clean.round.win.best, clean.score) == (helped.score, helped.score + 52)
    again = won(after(clean, OpenDeal(clean.deal), Command.TAKE_HINT))
    assert again.record.bests == (rules.Best("1", clean.stars, clean.score),)
    assert again.stars < clean.stars


def test_looking_ahead_clearly_outscores_ordinary_play():
    usual, careful = (
        mean(players.played(rules.level_deal(6, seed), player).score for seed in range(8))
        for player in (players.ordinary, players.looking_ahead)
    )
    assert careful > 1.2 * usual


def test_the_page_states_the_points_of_the_rules():
    page = (WEB / "games/number_match/scoring.html").read_text("utf-8")
    stated = re.findall(r"\d+", page[page.index("<dl>") : page.index("</dl>")])
    pair = [positions.PAIR_POINTS, positions.MOST_GAPS, positions.GAP_POINTS]
    assert list(map(int, stated)) == [*pair, 1, positions.ROW_POINTS, goals.CLEAN_POINTS]
