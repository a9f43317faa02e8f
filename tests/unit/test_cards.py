"""What the games tell the hub's cards."""

from datetime import date

from pylib import merge_numbers, number_match
from pylib.merge_numbers.records import Daily, Records
from pylib.merge_numbers.state import Mode
from pylib.number_match.record import Best, Record

DAY = date(2027, 3, 14)


def card(rules, state):
    return rules.changes(state, None, {})["progress"]


def test_numbers_counts_the_stars_that_its_menu_shows():
    bests = (Best("3", 3), Best("ANCHOR", 2), Best(DAY.isoformat(), 2))
    record = Record(level=4, cleared=6, days=(DAY.toordinal(), DAY.toordinal() - 1), bests=bests)
    puzzles = ("1", "2", "3", "4", "ANCHOR", "2027-03-13", "2027-03-14")
    assert sum(record.best(puzzle).stars for puzzle in puzzles) == 10
    state = number_match.RULES.start(1)
    assert card(number_match.RULES, state) is None
    wanted = f"Level 4 · 10 ★\n{DAY.toordinal()}"  # catching up on a day does not hide today's
    assert card(number_match.RULES, state._replace(record=record)) == wanted


def test_merge_shows_the_top_tile_of_the_rule_in_play():
    rules, state = merge_numbers.RULES, merge_numbers.RULES.start(1)
    mode = state.game.mode
    tops = {mode: 8, Mode("relaxed", mode.rule): 16, Mode("timed", "plus-one"): 20}
    records = Records({mode: 1200}, tops, Daily(DAY.toordinal(), 1, {"timed": 40}))
    assert card(rules, state) is None
    assert card(rules, state._replace(records=records)) == f"Top tile: 16\n{DAY.toordinal()}"
    assert card(rules, state._replace(records=Records({mode: 1200}))) == "Best score: 1,200"
