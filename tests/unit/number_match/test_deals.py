import hashlib
from collections import Counter
from datetime import date, timedelta
from statistics import mean

import pytest

from pylib import number_match as rules
from pylib.core import DataError, RandomStream
from pylib.number_match.deals import dealt, lucky_lines
from tests.unit.number_match.playing import cells_of, opened, won


def boards_of(level, count):
    return [dealt(rules.level_deal(level, seed)).cells for seed in range(count)]


@pytest.mark.parametrize("level", range(1, 21))
def test_a_thousand_deals_are_played_to_an_empty_board(level):
    for seed in range(50):
        game = opened(rules.level_deal(level, seed))
        assert set(game.cells) == set(range(1, 10))
        cleared = won(game)
        assert (cleared.cells, cleared.round.turn) == (b"", len(game.cells) // 2)


def test_an_id_gives_the_same_board_in_every_release():
    assert opened("7-K3F9Q").cells == cells_of("785276474687993899223232796841631445365451585763")
    ids = [f"{level}-{code}" for level in (*range(1, 20), 9999) for code in ("00000", "ZK7QA")]
    boards = b"|".join(opened(deal).cells for deal in (*ids, "2026-12-25", "2100-02-28"))
    assert hashlib.sha256(boards).hexdigest()[:16] == "6933ef85ad04cc34"


def test_levels_grow_from_three_rows_past_nine_and_get_harder():
    sizes = [len(boards_of(level, 1)[0]) for level in range(1, 21)]
    assert sizes == sorted(sizes)
    assert sizes[0] <= 27 and 80 in sizes and sizes[-1] > 81
    stream = RandomStream(1)
    rates = [
        mean(len([*lucky_lines(cells, stream, 10)]) / 10 for cells in boards_of(level, 25))
        for level in (1, 5, 9, 16)
    ]
    assert rates == sorted(rates, reverse=True)
    assert rates[0] > 0.7 and rates[-1] < 0.03


@pytest.mark.parametrize("level", [8, 13, 18])
def test_deals_look_random(level):
    boards, stream = boards_of(level, 40), RandomStream(2)
    uniform = [bytes(1 + stream.below(9) for _ in cells) for cells in boards]
    ours, chance = (sum(map(len, map(rules.legal_moves, kind))) for kind in (boards, uniform))
    assert ours == pytest.approx(chance, rel=0.2)
    digits = Counter(b"".join(boards)).values()
    assert max(digits) < 1.3 * min(digits)


def test_each_day_has_its_own_deal():
    days = [date(2027, 3, 10) + timedelta(offset) for offset in range(20)]
    assert len({opened(rules.daily_deal(day)).cells for day in days}) == 20
    assert won(opened(rules.daily_deal(days[0]))).record.dailies == 1


def test_an_id_may_be_retyped_in_lower_case():
    assert opened(" 7-k3f9q\n").deal == "7-K3F9Q"


@pytest.mark.parametrize(
    "deal",
    [
        *("", "7", "7-", "7-K3F9", "7-K3F9QQ", "0-K3F9Q", "07-K3F9Q", "10000-K3F9Q", "7-KUF9Q"),
        *(
            "٧-K3F9Q",
            "2027-02-30",
            "20270314",
            "2027-W10-1",
            "<b>",
            "CAT",
            "DODO-K3F9Q",
            "9" * 5000 + "-K3F9Q",
        ),
    ],
    ids=lambda deal: deal[:12],
)
def test_a_bad_id_is_refused(deal):
    with pytest.raises(DataError, match="a deal ID looks like"):
        opened(deal)
