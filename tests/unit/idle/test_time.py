from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib import idle
from pylib.idle import timeline
from pylib.idle.flows import shortages
from pylib.idle.history import MOST_SAMPLES
from pylib.idle.rules import combined
from tests.unit.idle.games import BAKERY_CONFIG, FORMAT, game_with, is_close, late_game

YEAR = 365 * 86_400
counts, stocks = st.integers(0, 60), st.integers(0, 20_000)
steps = st.lists(st.decimals("0.001", "600", places=3), min_size=2, max_size=6)


def assert_alike(one, other):
    for amounts in ("resources", "earned", "boosts"):
        left, right = getattr(one, amounts), getattr(other, amounts)
        assert left.keys() == right.keys()
        assert all(is_close(left[code], right[code], 24) for code in left), amounts
    assert (one.items, one.artifacts, one.revealed) == (
        other.items,
        other.artifacts,
        other.revealed,
    )
    assert sorted(one.achieved) == sorted(other.achieved)
    for code, (wait, random_state) in one.sources.items():
        assert is_close(wait, other.sources[code].wait, 24)
        assert random_state == other.sources[code].random_state


def assert_steps_make_no_difference(config, seed, holdings, boosts, steps):
    long, short = (game_with(config, seed, **holdings) for _ in range(2))
    for game in (long, short):
        game.achieved, game.active, game.boosts = [], ["Character1"], dict(boosts)
    idle.advance(long, sum(steps))
    save_format = idle.save_format(config)
    for step in steps:
        idle.advance(short, step)
        short = save_format.loads(save_format.dumps(short))  # nor does reloading reroll anything
    assert_alike(long, short)


@given(st.integers(0, 999), st.lists(counts, min_size=7, max_size=7), stocks, steps)
def test_one_long_step_equals_many_short_ones(seed, owned, shards, steps):
    holdings = dict(zip(idle.CONFIG.generators, owned, strict=False), Resource3=shards)
    boosts = {"Item8": Decimal(300), "Item9": Decimal("411.5")}
    assert_steps_make_no_difference(idle.CONFIG, seed, holdings, boosts, steps)


@given(st.integers(0, 999), st.lists(counts, min_size=5, max_size=5), stocks, stocks, steps)
def test_so_it_does_with_a_chain_of_fuels(seed, owned, wood, flour, steps):
    holdings = dict(
        zip(BAKERY_CONFIG.generators, owned, strict=True), Resource2=wood, Resource3=flour
    )
    assert_steps_make_no_difference(BAKERY_CONFIG, seed, holdings, {"Item1": Decimal(45)}, steps)


def test_an_hour_in_ticks_equals_an_hour_away():
    live, away = late_game(), late_game()
    for _ in range(1200):
        idle.advance(live, 3)
    assert idle.advance(away, 3600).found
    assert_alike(live, away)


def test_a_starved_generator_slows_to_the_supply():
    # Two Anvils burn 3 a second and one Rift makes 1, so 100 shards last for 50 seconds.
    game = game_with(Generator4=1, Generator5=2, Resource3=100)
    game.sources["Generator5"] = game.sources["Generator5"]._replace(wait=Decimal(99))
    assert idle.flows_of(game).net["Resource3"] == -2
    assert not shortages(game)
    idle.advance(game, 80)
    flows = idle.flows_of(game)
    assert (game.resources["Resource3"], flows.net["Resource3"]) == (0, 0)
    assert is_close(flows.outputs["Generator5"].pace * 3, 1)
    assert shortages(game) == [("Resource3", 1, flows.outputs["Generator5"].pace)]
    assert is_close(game.resources["Resource4"], 50 + 30 / 3)


def test_a_paused_generator_makes_and_burns_nothing():
    game = game_with(Generator1=1, Generator4=1, Generator5=2)
    assert not idle.play(game, idle.SetPaused("Generator1", True))
    assert idle.play(game, idle.SetPaused("Generator5", True))
    assert idle.advance(game, 10).resources == {"Resource1": 5, "Resource3": 10}
    assert idle.play(game, idle.SetPaused("Generator5", False))
    assert idle.flows_of(game).net["Resource3"] == -2


def test_a_boost_ends_in_mid_step_and_bulk_use_adds_time_not_strength():
    game = game_with(Generator1=2, items={"Item8": 5}, multiplier=5)
    idle.play(game, idle.Use("Item8"))
    assert idle.advance(game, 2000).resources == {"Resource1": 2 * 1500 + 500}
    assert not game.boosts


def test_a_time_skip_produces_but_brings_no_loot():
    game = game_with(Generator1=2, items={"Item10": 50}, multiplier="MAX")
    assert idle.play(game, idle.Use("Item10")).resources == {"Resource1": 50 * 600}
    assert (game.items, game.played) == ({}, 0)


def test_a_time_skip_spends_a_production_boost_but_not_a_loot_boost():
    game = game_with(Generator1=2, items={"Item10": 1})
    game.boosts = {"Item8": Decimal(700), "Item9": Decimal(50)}
    assert idle.play(game, idle.Use("Item10")).resources == {"Resource1": 1200}
    assert game.boosts == {"Item8": 100, "Item9": 50}


def test_two_reports_combine_into_what_one_would_have_said():
    once, twice = late_game(), late_game()
    both = combined(idle.advance(twice, 900), idle.advance(twice, 600))
    whole = idle.advance(once, 1500)
    assert (both.seconds, both.found) == (1500, whole.found)
    assert all(is_close(both.resources[code], gain) for code, gain in whole.resources.items())


def test_a_year_takes_few_segments(monkeypatch):
    spans, produce = [], timeline._produce
    monkeypatch.setattr(timeline, "_produce", lambda *given: (spans.append(1), produce(*given)))
    game = late_game()
    before = dict(game.artifacts)
    assert idle.advance(game, YEAR).seconds == YEAR
    levels = sum(game.artifacts[code].bit_length() - n.bit_length() for code, n in before.items())
    assert 30 < levels < len(spans) < levels + 20


def test_a_clock_set_back_gives_nothing_takes_nothing_and_play_goes_on():
    game = game_with(Generator1=2, Resource1=7)
    idle.catch_up(game, 10_000)
    assert idle.catch_up(game, -YEAR * 1000) == (0, {}, {}, [], [])
    idle.catch_up(game, -YEAR * 1000 + 2500)
    assert game.resources["Resource1"] == Decimal("19.5")


@pytest.mark.parametrize("seconds", [-5, float("nan"), float("inf")])
def test_a_length_that_is_no_length_passes_no_time(seconds):
    game = late_game()
    assert idle.advance(game, seconds).resources == {}
    assert FORMAT.dumps(game) == FORMAT.dumps(late_game())


def test_the_plot_keeps_few_points_spread_over_the_whole_game():
    game = game_with(Generator1=1)
    for _ in range(1000):
        idle.advance(game, 10)
    times = [sample.seconds for sample in game.history]
    assert (len(times), times[0]) == (MOST_SAMPLES, 0)
    assert (
        max(b - a for a, b in zip(times, [*times[1:], 10_000], strict=True))
        < 2.2 * 10_000 / MOST_SAMPLES
    )
