from contextlib import suppress
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from pylib import number_match as rules
from pylib.core import DataError
from pylib.number_match import Command, NewGame, OpenDeal, PlayLevel
from pylib.number_match.rounds import MOST_STEPS, RESET, Round
from pylib.number_match.state import MOST_DAYS, SHELF_ROUNDS, Record
from tests.fuzz import mutations
from tests.unit.number_match.playing import after, game_with, opened, won
from tools.project import ROOT

(FORMAT,) = rules.SAVE_FORMATS
SAVE = (ROOT / "tests/saves/number_match/numbers-v1.json").read_text("utf-8")
# A number picks one of the legal moves.
choices = st.lists(st.integers(0, 30) | st.sampled_from(Command), max_size=60)


def chosen(game, choice):
    if isinstance(choice, Command):
        return after(game, choice)
    moves = rules.legal_moves(game.cells)
    game = after(game, rules.Tap(None))
    return after(game, *moves[choice % len(moves)]) if moves else after(game, Command.ADD_ROWS)


@given(st.integers(0, 20), choices)
def test_undo_and_redo_retrace_every_step_and_the_save_is_exact(seed, script):
    game = rules.new_game(seed)
    seen = [game.cells]
    for choice in script:
        game = chosen(game, choice)
        seen[game.round.turn :] = [game.cells]
    assert FORMAT.loads(FORMAT.dumps(game)) == game
    for cells in reversed(seen[:-1]):
        game = after(game, Command.UNDO)
        assert game.cells == cells
    assert not game.can_undo
    for cells in seen[1:]:
        game = after(game, Command.REDO)
        assert game.cells == cells


def test_reset_replays_the_deal_and_can_be_undone():
    start = opened("7-K3F9Q")
    played = chosen(chosen(start, 0), 0)
    reset = after(played, Command.RESET)
    assert (reset.deal, reset.cells) == (start.deal, start.cells)
    assert after(reset, Command.UNDO).cells == played.cells
    assert after(reset, Command.RESET) == reset


def test_a_win_counts_once_and_unlocks_the_next_level():
    game = won(rules.new_game(1))
    assert (game.record, game.next_level) == (Record(level=2, cleared=1, unaided=1), 2)
    assert won(after(game, Command.UNDO)).record == game.record
    game = won(after(game, PlayLevel(99, 5), Command.TAKE_HINT))
    assert game.deal.startswith("2-")
    assert game.record == Record(level=3, cleared=2, unaided=1)


def test_a_link_from_a_higher_level_skips_none():
    game = won(opened("7-K3F9Q"))
    assert (game.record.level, game.next_level) == (1, 1)


def test_a_daily_counts_once_and_a_streak_needs_every_day():
    game = rules.new_game(1)
    for day in ("2027-03-11", "2027-03-13", "2027-03-14", "2027-03-14"):
        game = won(after(game, OpenDeal(day)))
    assert (game.record.dailies, game.record.cleared, game.record.level) == (3, 3, 1)
    assert [game.record.streak(date(2027, 3, day)) for day in (12, 14, 15, 16)] == [1, 2, 2, 0]


def test_other_deals_leave_the_game_in_progress_on_the_shelf():
    mine = chosen(rules.new_game(1), 0)
    away = after(chosen(after(mine, OpenDeal("7-K3F9Q")), 0), OpenDeal("2027-03-14"))
    assert after(away, PlayLevel(1, 99)).round == mine.round
    assert after(away, OpenDeal("7-K3F9Q")).round.turn == 1
    fresh = after(mine, NewGame(2), NewGame(3))
    assert fresh.cells != mine.round.dealt
    assert fresh.shelf == (mine.round,)


def test_a_full_shelf_gives_up_untouched_deals_first():
    mine = chosen(rules.new_game(1), 0)
    game = after(mine, *(OpenDeal(rules.level_deal(9, seed)) for seed in range(20)))
    assert len(game.shelf) == SHELF_ROUNDS
    assert mine.round in game.shelf


def test_past_the_most_steps_only_the_oldest_are_forgotten():
    game = game_with("1155")
    long = Round(game.deal, game.cells, (game.cells,) * (MOST_STEPS + 1), RESET * MOST_STEPS)
    game = after(game._replace(round=long._replace(turn=MOST_STEPS)), 0, 1)
    assert game.round.turn == MOST_STEPS * 9 // 10 + 1
    assert FORMAT.loads(FORMAT.dumps(game)) == game


def test_the_largest_save_takes_under_a_fifth_of_a_mebibyte():
    def largest(number, steps):
        boards = (b"\1" * 900,) * (steps + 1)
        return Round(f"9999-{number:05}", b"\1" * 126, boards, RESET * steps, steps)

    days = (date.max.toordinal(),) * MOST_DAYS
    game = rules.Game(largest(0, MOST_STEPS), record=Record(9999, 10**9, 10**9, 10**9, days))
    sizes = []
    for number in range(1, 30):
        steps = MOST_STEPS if number > 27 else MOST_STEPS // SHELF_ROUNDS
        game = game.switched_to(largest(number, steps))
        sizes.append(2 * len(FORMAT.dumps(game)))
    assert 0.15 * 2**20 < max(sizes) < 0.2 * 2**20


@settings(max_examples=150)
@given(mutations(SAVE))
def test_play_goes_on_after_any_accepted_mutation(text):
    game = None
    with suppress(DataError):
        game = FORMAT.loads(text)
    for choice in (0, *Command, 1, 2) if game else ():
        game = chosen(game, choice)
    if game:
        game = after(game, *(OpenDeal(shelved.deal) for shelved in game.shelf))
        hint = rules.Adviser().hint(after(game, Command.RESET))
        assert hint.verdict != "undecided"
        assert FORMAT.loads(FORMAT.dumps(game)) == game
