import json
import re
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib import number_match as rules
from pylib.core import DataError
from pylib.number_match import Best, Command, OpenDeal, PlayLevel, Record, SetDay
from pylib.number_match.positions import opening
from pylib.number_match.record import MOST_BESTS, MOST_DAYS
from pylib.number_match.rounds import LONGEST_HISTORY, RESET, Round
from pylib.number_match.titles import title_of
from tests.fuzz import mutations
from tests.unit.number_match.playing import after, cells_of, game_with, moved, opened, stuck, won
from tools.project import ROOT

(FORMAT,) = rules.SAVE_FORMATS
RELEASED, SAVE = (
    (ROOT / f"tests/saves/number_match/numbers-v{version}.json").read_text("utf-8")
    for version in (1, 2)
)
STEPWISE = [command for command in Command if command != Command.REDO_ALL]
# A number picks one of the legal moves.
choices = st.lists(st.integers(0, 30) | st.sampled_from(STEPWISE), max_size=60)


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


def figures(game):
    return game.record.level, game.record.cleared, game.record.unaided


def test_a_win_counts_once_and_unlocks_the_next_level():
    game = won(rules.new_game(1))
    assert (figures(game), game.next_level) == ((2, 1, 1), 2)
    assert won(after(game, Command.UNDO)).record == game.record
    game = won(after(game, PlayLevel(99, 5), Command.TAKE_HINT))
    assert game.deal.startswith("2-")
    assert figures(game) == (3, 2, 1)


@pytest.mark.parametrize(
    ("ways_on", "unaided"),
    [
        ([], 1),
        ([Command.TAKE_HINT], 1),  # which has no pair to show
        ([Command.UNDO, Command.TAKE_HINT], 0),
        ([rules.Rewind(0)], 0),
        ([Command.TAKE_HINT, rules.Rewind(0)], 0),
    ],
)
def test_a_stuck_board_is_won_unaided_unless_a_pair_was_hinted_or_it_was_rewound(ways_on, unaided):
    assert figures(won(after(stuck(), *ways_on, Command.RESET)))[1:] == (1, unaided)


@pytest.mark.parametrize("deal", ["1-K3F9Q", "7-K3F9Q", "2027-03-14"])
def test_only_the_very_first_win_is_called_the_first(deal):
    game = won(opened(deal))
    assert game.round.win.is_first
    for again in ([Command.UNDO], [Command.UNDO, Command.REDO], [OpenDeal(deal)]):
        assert not won(after(game, *again)).round.win.is_first


def test_a_link_from_a_higher_level_skips_none():
    game = won(opened("7-K3F9Q"))
    assert (game.record.level, game.next_level, game.record.bests) == (1, 1, ())


def test_a_daily_counts_once_and_a_streak_needs_every_day():
    game = rules.new_game(1)
    for day in ("2027-03-11", "2027-03-13", "2027-03-14", "2027-03-14"):
        game = won(after(game, OpenDeal(day)))
    assert (game.record.dailies, game.record.cleared, game.record.level) == (3, 3, 1)
    assert [game.record.streak(date(2027, 3, day)) for day in (12, 14, 15, 16)] == [1, 2, 2, 0]


def test_a_day_to_come_is_no_daily_until_it_comes():
    eve, day = date(2027, 3, 13), date(2027, 3, 14)
    game = won(after(rules.new_game(1), SetDay(eve.toordinal()), OpenDeal("2027-03-14")))
    assert (game.record.cleared, game.record.dailies, game.record.bests) == (1, 0, ())
    titles = [title_of(game.deal, today) for today in (eve, day, date(2028, 3, 14))]
    assert titles == ["14 Mar 2027", "Daily, 14 Mar", "14 Mar 2027"]
    assert won(after(game, SetDay(day.toordinal()), OpenDeal(game.deal))).record.dailies == 1


def test_past_the_longest_history_only_the_oldest_steps_are_forgotten():
    game, steps = moved(opened("HEART-K3F9Q")), LONGEST_HISTORY // 3
    start = game.round.positions[0]
    long = game.round._replace(positions=(start,) * (steps + 1), steps=(RESET,) * steps, turn=steps)
    game = moved(game._replace(round=long))
    assert (game.round.turn, game.score > 0) == (steps * 9 // 10, True)
    assert FORMAT.loads(FORMAT.dumps(game)) == game


def test_the_largest_save_takes_under_half_a_mebibyte():
    def largest(number, steps):
        positions = (opening(b"\1" * 900),) * (steps + 1)
        return Round(f"9999-{number:05}", b"\1" * 126, positions, (RESET,) * steps, steps)

    days, bests = (date.max.toordinal(),) * MOST_DAYS, (Best("9999-12-31", 3, 9999),) * MOST_BESTS
    game = rules.new_game(0)._replace(record=Record(9999, 10**9, 10**9, 10**9, days, bests))
    sizes = []
    for number in range(1, 30):
        game = after(game, OpenDeal(f"1-{number:05}"))
        game = game._replace(round=largest(number, LONGEST_HISTORY // (3 if number > 27 else 36)))
        sizes.append(2 * len(FORMAT.dumps(game)))
    assert 0.3 * 2**20 < max(sizes) < 0.5 * 2**20


def test_a_released_save_keeps_its_levels_statistics_and_boards():
    game = FORMAT.loads(RELEASED)
    assert (*figures(game), game.record.dailies, game.record.days) == (2, 2, 1, 1, (739974,))
    puzzles = ("1", "2", date.fromordinal(739974).isoformat())
    assert [game.record.best(puzzle).stars for puzzle in puzzles] == [1, 0, 1]
    assert (game.selected, game.round.turn, game.can_redo) == (16, 16, True)
    assert [(other.deal, other.origin) for other in game.shelf] == [("7-K3F9Q", "link")]


def test_released_added_rows_replay_in_order_even_where_they_led_nowhere():
    save = json.loads(RELEASED)
    save["state"]["selected"] = None
    save["state"]["round"] |= {"start": "1298", "steps": "ffeffe", "turn": 2}
    game = FORMAT.loads(json.dumps(save))
    assert (game.cells, game.status) == (cells_of("1298" * 4), "stuck")
    assert FORMAT.loads(FORMAT.dumps(game)) == game
    assert won(after(game, Command.ADD_ROWS)).status == "won"


def test_a_save_cannot_add_other_digits_than_those_left():
    text = FORMAT.dumps(after(game_with("1298"), Command.ADD_ROWS))
    with pytest.raises(DataError, match="cannot be played past step 0"):
        FORMAT.loads(re.sub(r"\(\d+\)", "(5555)", text))


@settings(max_examples=150)
@given(mutations(SAVE) | mutations(RELEASED))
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
