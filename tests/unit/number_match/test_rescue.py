import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pylib import number_match as rules
from pylib.core import RandomStream
from pylib.number_match import Command, hints
from pylib.number_match.board import MOST_CELLS
from pylib.number_match.rescue import _Redeal, rescued
from tests.unit.number_match.playing import (
    after,
    brute_force_moves,
    cells_of,
    game_with,
    stuck,
    won,
)
from tools.bots.number_match import players


def stuck_board(digits):
    """Takes tiles off until no move is left. One at a time, so that odd counts are tried too."""
    cells = bytearray(digits)
    while moves := rules.legal_moves(bytes(cells)):
        cells[moves[0][1]] = 0
    return game_with(bytes(cells)).cells


stuck_boards = (
    st.sampled_from([4, 12, 40, 120])
    .flatmap(lambda size: st.lists(st.integers(0, 9), min_size=size // 4, max_size=size))
    .filter(any)
    .map(stuck_board)
)


@settings(max_examples=120)
@given(stuck_boards)
@example(cells_of("1298"))
@example(cells_of("6747"))
@example(cells_of("12" * (MOST_CELLS // 4)))
@example(cells_of("1........ 2........" * 44))
def test_every_stuck_board_can_be_cleared_after_adding_the_same_digits(cells):
    game, event = rules.play(game_with(cells), Command.ADD_ROWS)
    kept, live = cells.rstrip(b"\0"), cells.replace(b"\0", b"")
    copies = game.cells.removeprefix(kept)
    assert sorted(copies) == sorted(live)
    assert (event.kind, event.reordered) == ("added", copies != live)
    rest = bytearray(game.cells)
    moves_of = brute_force_moves if len(live) < 12 else rules.legal_moves
    for pair in rescued(cells).line:
        assert pair in moves_of(bytes(rest))
        rest[pair[0]] = rest[pair[1]] = 0
    assert not any(rest)


def test_the_order_is_kept_where_it_clears_readily_and_the_board_decides():
    assert after(game_with("1.......2"), Command.ADD_ROWS).cells == cells_of("1.......2 12")
    longer = after(game_with("1298"), Command.ADD_ROWS).cells
    rescued.cache_clear()
    assert after(game_with("1298"), Command.ADD_ROWS).cells == longer != cells_of("1298" * 2)


def test_hint_and_rewind_know_the_line_after_a_reload(monkeypatch):
    save = rules.SAVE_FORMATS[0]
    game = save.loads(save.dumps(after(stuck(18), Command.ADD_ROWS)))
    rescued.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(hints, "Solver", None)
        assert won(game).status == "won"
    added = game.round.turn
    while game.status == "playing":
        game = after(game, *rules.legal_moves(game.cells)[-1])
    assert rules.Adviser().hint(game).rewind >= added


@pytest.mark.parametrize(("level", "share"), [(8, 0.9), (13, 0.8)])
def test_three_presses_usually_save_an_ordinary_player(level, share):
    games = (players.played(rules.level_deal(level, seed), players.ordinary) for seed in range(150))
    helped = [game for game in games if game.round.position.presses]
    saved = [game for game in helped if game.status == "won" and game.round.position.presses <= 3]
    assert len(saved) >= share * len(helped) > 0


def test_the_largest_board_weighs_no_more_pairs_than_one_of_a_hundred_tiles_may(monkeypatch):
    weighed, weigh = [], _Redeal._obscurity
    monkeypatch.setattr(_Redeal, "_obscurity", lambda *given: weighed.append(1) or weigh(*given))
    _Redeal(cells_of("12" * (MOST_CELLS // 4)), RandomStream(1)).deal()
    assert MOST_CELLS // 2 <= len(weighed) <= 100 * 40
