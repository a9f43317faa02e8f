"""The daily run, challenge links, and the games that they put aside."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.core import DataError, RandomStream
from pylib.merge_numbers import (
    RULES,
    Continue,
    NextRow,
    OpenChallenge,
    PlayDaily,
    PlayOwn,
    Restart,
    Retry,
    RowPushed,
    Undo,
    play,
)
from pylib.merge_numbers.links import challenge_code
from pylib.merge_numbers.session import MOST_WAITING, Challenge
from tests.unit.merge_numbers.boards import after, merged, reloaded
from tools.bots.merge_numbers import best_of_a_few, best_of_all

DAY = date(2027, 3, 14).toordinal()
LINK = "relaxed_plus-one_1234_00c0ffee"
NEW = RULES.start(1)
OWN = merged(merged(after(NEW, Restart(5, "relaxed"))))
TO_THE_END = [NextRow()] * 9


def rows_dealt(game, choose):
    rows, stream = [], RandomStream(1)
    while not game.over and len(rows) < 20:
        game, events = play(game, choose(game, stream))
        pushed = (event for event in events if isinstance(event, RowPushed))
        rows += ([column[0].value for column in event.columns] for event in pushed)
    return rows


def test_the_daily_deals_everyone_the_same_rows_however_they_play():
    one = rows_dealt(after(NEW, PlayDaily(DAY, "relaxed")).game, best_of_all)
    other = rows_dealt(after(OWN, PlayDaily(DAY)).game, best_of_a_few)
    assert len(one) >= 20 and one[:20] == other[:20]
    assert one[0] == [8, 2, 2, 8, 2, 8]  # or two releases would differ on one day
    assert after(NEW, PlayDaily(DAY + 1)).game.cells != after(NEW, PlayDaily(DAY)).game.cells


def test_a_streak_counts_the_days_in_a_row_that_were_played():
    session, streaks = NEW, []
    for day in (DAY, DAY, DAY + 1, DAY - 9, DAY + 2, DAY + 4):
        session = after(merged(after(reloaded(session), PlayDaily(day))), *TO_THE_END)
        streaks.append(session.records.daily.streak)
    assert streaks == [1, 1, 2, 2, 3, 1]
    assert after(session, PlayDaily(DAY + 5)).records == session.records  # opened, not played


def test_only_a_daily_of_another_day_is_old():
    runs = [
        after(NEW, action).run
        for action in (PlayDaily(DAY - 1), PlayDaily(DAY), OpenChallenge(LINK), Undo())
    ]
    assert [run.is_old_daily(DAY) for run in runs] == [True, False, False, False]


def test_another_try_has_the_same_rows_and_the_best_so_far_to_beat():
    start = after(NEW, PlayDaily(DAY))
    ended = after(merged(start), *TO_THE_END)
    for again in (after(ended, Retry()), after(ended, Restart(1), PlayDaily(DAY))):
        assert (again.game, again.run.challenge) == (start.game, Challenge(ended.game.score, DAY))
    assert after(NEW, OpenChallenge(LINK), *TO_THE_END, Retry()).run.challenge == Challenge(1234)
    assert not RULES.step(OWN, Retry()).accepted


@pytest.mark.parametrize("rule", ["double", "plus-one"])
def test_a_link_deals_the_senders_game_with_their_score_to_beat(rule):
    start = after(NEW, Restart(-7, "relaxed", rule))
    sent = reloaded(merged(start)).game
    for code in (challenge_code(sent), f"{challenge_code(sent).upper()})."):
        opened = after(NEW, OpenChallenge(code))
        assert (opened.game, opened.run.challenge) == (start.game, Challenge(sent.score))


def test_the_game_in_progress_waits_whole_through_a_daily_and_a_link():
    daily = merged(after(OWN, PlayDaily(DAY)))
    session = reloaded(merged(after(daily, OpenChallenge(LINK))))
    assert [run.game.cells for run in session.waiting] == [daily.game.cells, OWN.game.cells]
    back = after(session, Continue(1))
    assert (back.game.cells, back.status, len(back.waiting)) == (OWN.game.cells, "playing", 2)
    assert after(back, Undo()).game.cells == after(OWN, Undo()).game.cells
    resumed = after(back, PlayDaily(DAY))
    assert (resumed.game.cells, resumed.status) == (daily.game.cells, "paused")
    assert len(resumed.waiting) == 2


def test_leaving_for_ones_own_game_finds_it_or_begins_one_and_keeps_the_daily():
    for own, cells in ((OWN, OWN.game.cells), (NEW, after(NEW, Restart(8)).game.cells)):
        daily = merged(after(own, PlayDaily(DAY)))
        back = after(daily, OpenChallenge("timed_double_1_00000001"), PlayOwn(8))
        assert (back.game.cells, back.run.challenge, back.waiting) == (cells, None, (daily.run,))
    assert not RULES.step(OWN, PlayOwn(8)).accepted


def test_opening_it_again_goes_on_with_it():
    session = merged(after(OWN, OpenChallenge(LINK)))
    assert after(session, OpenChallenge(LINK)) == session
    assert after(OWN, OpenChallenge(challenge_code(OWN.game))).game == OWN.game


def test_untouched_and_finished_games_do_not_wait():
    assert (
        after(NEW, PlayDaily(DAY)).waiting == after(OWN, *TO_THE_END, PlayDaily(DAY)).waiting == ()
    )
    assert after(OWN, PlayDaily(DAY), Continue()) == OWN
    assert not any(RULES.step(OWN, Continue(place)).accepted for place in (-1, 0))


def test_past_the_limit_the_lowest_earlier_score_makes_way():
    session = RULES.patch(OWN, {"score": 9000})
    for day in range(MOST_WAITING + 1):
        session = RULES.patch(after(session, PlayDaily(DAY + day)), {"score": 90 - day})
    assert RULES.describe(session)["waiting"] == [86, 88, 89, 90, 9000]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        *((LINK[:length], "missing") for length in range(0, len(LINK), 3)),
        ("fast_double_1_00c0ffee", "a pace or a rule"),
        ("timed_double_-1_00c0ffee", "score"),
        (f"timed_double_{'9' * 5000}_00c0ffee", "score"),
        ("timed_double_1_00c0ffez", "rows"),
        ("timed_double_1_00c0ffee0", "rows"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_its_fault(code, cause):
    with pytest.raises(DataError, match=cause):
        RULES.step(OWN, OpenChallenge(code))


@given(st.integers(0, len(LINK)), st.text(max_size=3), st.integers(0, 3))
def test_any_link_opens_and_saves_or_is_refused(place, text, cut):
    try:
        session = after(OWN, OpenChallenge(LINK[:place] + text + LINK[place + cut :]))
    except DataError:
        return
    assert reloaded(session).waiting[0].game.cells == OWN.game.cells
