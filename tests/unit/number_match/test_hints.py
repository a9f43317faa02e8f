from hypothesis import given, settings
from hypothesis import strategies as st

from pylib import number_match as rules
from pylib.core import RandomStream
from pylib.number_match import Command, hints
from pylib.number_match.deals import dealt
from pylib.number_match.solver import Solver
from tests.unit.number_match.playing import after, brute_force_winnable, game_with, opened, won

# Digits come in twos, so that counting alone cannot settle the question.
even_boards = (
    st.lists(st.integers(0, 9), min_size=1, max_size=9)
    .flatmap(lambda digits: st.permutations(digits * 2))
    .map(bytes)
    .filter(any)
)


def strayed(level, seed, moves):
    game, stream = opened(rules.level_deal(level, seed)), RandomStream(seed)
    for _ in range(moves):
        game = after(game, *stream.choice(rules.legal_moves(game.cells) or [()]))
    return game


@settings(max_examples=120)
@given(even_boards)
def test_the_verdict_is_that_of_brute_force(cells):
    game = game_with(cells)
    verdict = rules.Adviser().hint(game).verdict
    assert verdict == ("winnable" if brute_force_winnable(cells) else "dead")
    assert verdict == "dead" or won(game).status == "won"


def test_after_straying_hints_lead_to_a_win_or_to_the_last_winnable_turn():
    verdicts = []
    for seed in range(40):
        game = strayed(5, seed, 10)
        hint = rules.Adviser().hint(game)
        verdicts.append(hint.verdict)
        if hint.verdict == "dead":
            one_later = after(game, rules.Rewind(hint.rewind + 1))
            assert rules.Adviser().hint(one_later).verdict != "winnable"
            game = after(game, rules.Rewind(hint.rewind))
            assert after(game, Command.REDO_ALL).cells == strayed(5, seed, 10).cells != game.cells
        won(game)
    assert set(verdicts) == {"winnable", "dead"}


def test_the_deals_own_line_needs_no_search_in_any_order(monkeypatch):
    monkeypatch.setattr(hints, "Solver", None)
    game = opened("18-K3F9Q")
    open_now = [pair for pair in dealt(game.deal).line if pair in rules.legal_moves(game.cells)]
    won(after(game, *open_now[-1], *open_now[-2]))


def test_an_undecided_hint_is_a_legal_move_and_no_more(monkeypatch):
    monkeypatch.setattr(hints, "_BUDGET", 5)
    game = game_with(opened("13-K3F9Q").cells)
    hint = rules.Adviser().hint(game)
    assert hint == rules.Hint("undecided", hint.pair, None)
    assert hint.pair in rules.legal_moves(game.cells)


def test_an_undecided_hint_offers_the_last_turn_known_to_be_winnable(monkeypatch):
    monkeypatch.setattr(hints, "_BUDGET", 5)
    monkeypatch.setattr(hints, "_REWIND_BUDGET", 5)
    game = opened("13-K3F9Q")
    line = dealt(game.deal).line
    game = after(game, *line[0], *line[1])
    game = after(game, *next(pair for pair in rules.legal_moves(game.cells) if pair not in line))
    hint = rules.Adviser().hint(game)
    assert (hint.verdict, hint.rewind) == ("undecided", 2)


def test_added_rows_can_make_a_dead_board_winnable():
    game = game_with("1.......2")
    assert rules.Adviser().hint(game) == rules.Hint("dead", None, None)
    assert won(after(game, Command.ADD_ROWS)).status == "won"


def test_thinking_yields_after_every_position():
    game = game_with(opened("13-K3F9Q").cells)
    *pauses, hint = rules.Adviser().think(game)
    assert hint.verdict == "winnable"
    assert set(pauses) == {None} and len(pauses) >= 40


def test_the_solver_clears_nearly_all_nine_row_deals_unaided():
    solved = 0
    for seed in range(25):
        solver = Solver(dealt(rules.level_deal(12, seed)).cells)
        assert sum(1 for _ in solver.search(10_000)) <= 10_000
        solved += solver.verdict == "winnable"
    assert solved >= 24
