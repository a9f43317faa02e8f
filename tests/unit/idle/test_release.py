"""What was written for commit 635079e, or by it, loses nothing."""

import json
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib import idle
from pylib.core import RandomStream
from pylib.idle.queries import click_yield, loot_chance
from tests.players.idle import random_move
from tests.unit.idle.games import FORMAT, REAL_SAVE, RELEASED, RELEASED_CONFIG, late_game
from tools.project import ROOT
from web.games.idle import prepare

DAY_29 = (ROOT / "tests/saves/idle/time-and-space-v1-day-29.json").read_text("utf-8")
RELEASED_FORMAT = idle.save_format(RELEASED_CONFIG)
# With the Stardust a second that the released code gives for each.
SAVES = [
    (REAL_SAVE, "5928958983726461249.117862989420853576673"),
    (DAY_29, "1126921860206658439139195260877161020362"),
]


def assert_makes_no_less(game, before):
    now, then = idle.flows_of(game), idle.flows_of(before)
    for code in before.resources:
        assert now.gross[code] >= then.gross[code]
        assert now.net[code] >= then.net[code]
    assert click_yield(game) >= click_yield(before)
    for code, table in before.config.loot.items():
        assert loot_chance(game, game.config.loot[code]) >= loot_chance(before, table)


def as_version_1(text, **changes):
    save = json.loads(text)
    state = {name: save["state"][name] for name in json.loads(DAY_29)["state"]}
    return json.dumps(save | {"version": 1, "state": state | changes})


def test_the_released_config_loads_and_plays_with_the_new_actions():
    prepare.check_config(RELEASED)
    game = late_game(RELEASED_CONFIG)
    for action in (idle.SetMultiplier("MAX"), idle.BuyAll(), idle.EquipBest()):
        assert idle.play(game, action)
    minimum = idle.prospect(game, "Tier1").minimum
    idle.advance(game, 10**7)
    assert idle.prospect(game, "Tier1").minimum == minimum


@pytest.mark.parametrize(("text", "stardust"), SAVES, ids=["day 5", "day 29"])
def test_a_released_save_keeps_all_that_it_holds_and_makes_no_less(text, stardust):
    game, before, written = (
        FORMAT.loads(text),
        RELEASED_FORMAT.loads(text),
        json.loads(text)["state"],
    )
    kept = json.loads(FORMAT.dumps(game))["state"]
    assert set(kept.pop("revealed")) >= set(written.pop("revealed"))
    assert {name: kept[name] for name in written} == written
    assert idle.flows_of(before).net["Resource1"] == Decimal(stardust)
    assert_makes_no_less(game, before)


@settings(max_examples=25)
@given(st.integers(0, 9999), st.lists(st.integers(1, 5000), min_size=3, max_size=3))
def test_so_does_any_game_of_the_released_config(seed, points):
    stream, before = RandomStream(seed), RELEASED_FORMAT.loads(DAY_29)
    before.points = dict(zip(before.points, points, strict=True))
    before.active = before.active[: 2 + points[2] // 20]
    before.resources["Resource3"] *= seed % 2
    for _ in range(30):
        idle.play(before, random_move(before, stream))
    game = FORMAT.loads(as_version_1(RELEASED_FORMAT.dumps(before)))
    assert (game.active, game.equipment, game.items) == (
        before.active,
        before.equipment,
        before.items,
    )
    assert_makes_no_less(game, before)


def test_a_released_saves_points_count_past_the_limits_and_later_points_do_not():
    points = dict.fromkeys(idle.CONFIG.tiers, 1000)
    game = FORMAT.loads(FORMAT.dumps(FORMAT.loads(as_version_1(DAY_29, points=points))))
    table = game.config.loot["Loot1"]
    # The bounds are what the released code gives for this save.
    assert idle.flows_of(game).loss["Resource3"] <= Decimal("1881.55")
    assert click_yield(game) >= Decimal("8.63e151")
    assert (chance := loot_chance(game, table)) >= 1_518_583_116
    game.points["Tier2"] += 1
    assert loot_chance(game, table) == chance
