from decimal import Decimal

import pytest

from pylib import idle
from pylib.idle import CONFIG, crew
from pylib.idle.bonuses import bonuses_of
from pylib.idle.goals import next_goal, out_of_reach, seconds_to_tier
from pylib.idle.payback import economy_of
from tests.unit.idle.games import game_with, is_close

STEPS = sorted(
    {s.points for tier in CONFIG.tiers.values() for r in tier.rewards for s in r.head_starts}
)


@pytest.mark.parametrize("tier", CONFIG.tiers)
def test_every_reset_leaves_an_income_that_is_fed_and_is_worth_nothing_yet(tier):
    for points in (0, *STEPS):
        game = game_with()
        game.points = {"Tier1": points} if points else {}
        game.resources["Resource1"] = idle.prospect(game, tier).minimum
        assert idle.play(game, idle.Prestige(tier))
        economy = economy_of(game)
        assert idle.flows_of(game).net["Resource1"] > 0
        assert economy.demand["Resource3"] <= economy.supply["Resource3"], points
        assert idle.prospect(game, "Tier1").value == 0
        assert not any(idle.prospect(game, code).ready for code in CONFIG.tiers)


def test_a_head_start_gives_back_only_what_the_reset_took():
    rewound, collapsed = (game_with(Resource1="1e30", items={"Item1": 1}) for _ in range(2))
    for game, tier in ((rewound, "Tier1"), (collapsed, "Tier2")):
        game.points = {"Tier2": 1, "Tier3": 1}
        assert idle.play(game, idle.Prestige(tier))
        assert not game.artifacts
    assert rewound.items == {"Item1": 1}
    assert "Item1" not in collapsed.items
    assert collapsed.items["Group8Material3"] == 2


def test_a_least_value_eases_with_time_and_a_reset_starts_it_over():
    tier, game = CONFIG.tiers["Tier1"], game_with()
    game.points = {"Tier1": 100}
    half = tier.easing.seconds + 100 * tier.easing.seconds_per_point
    for seconds, counted in ((0, 100), (half, 50), (2 * half, 25)):
        idle.advance(game, seconds)
        expected = tier.minimum * tier.minimum_growth**counted
        assert is_close(idle.prospect(game, "Tier1").minimum, expected)
    game.resources["Resource1"] = Decimal("1e20")
    assert idle.play(game, idle.Prestige("Tier1"))
    assert is_close(idle.prospect(game, "Tier1").minimum, tier.minimum * tier.minimum_growth**120)


def test_there_are_always_more_characters_than_seats_and_clicks_have_a_ceiling():
    game, clicks = game_with(), []
    for points in (399, 400, 10**6):
        game.points = dict.fromkeys(CONFIG.tiers, points)
        clicks.append(bonuses_of(game).total("click"))
    assert clicks[0] < clicks[1] == clicks[2]
    assert crew.active_limit(game) == 5 < len(CONFIG.characters)


def test_the_next_goal_is_the_nearest_new_generator_or_tier():
    assert next_goal(idle.new_game(CONFIG, 1)) == ("generator", "Generator1", None, 0)
    game = game_with(Generator1=4, Resource1=20)
    assert next_goal(game)[:3] == ("generator", "Generator2", 50)
    game = game_with(Generator1=4, Generator9=1, Resource1="2e10")
    assert next_goal(game)[:3] == ("tier", "Tier1", 0)  # a newcomer meets the tiers in order
    game.points = {"Tier1": 1}
    assert next_goal(game)[:3] == ("tier", "Tier2", 0)
    game.points = {"Tier1": 1, "Tier2": 1}
    game.resources["Resource1"] *= 10
    assert next_goal(game)[:3] == ("tier", "Tier2", 0)


def test_out_of_reach_is_what_needs_a_resource_that_nothing_makes():
    needing_ice = {code for code, each in CONFIG.generators.items() if "Resource2" in each.cost}
    assert needing_ice <= out_of_reach(game_with(Generator1=1))
    assert out_of_reach(idle.new_game(CONFIG, 1)).isdisjoint({"Generator1", "Generator2"})
    for game in (game_with(Generator3=1), game_with(Resource2="1e9")):
        assert "Generator4" in needing_ice - out_of_reach(game)


def test_the_wait_for_a_tier_counts_both_income_and_easing():
    game = game_with(Generator1=100)
    game.points = {"Tier2": 12}
    wait = seconds_to_tier(game, "Tier2", idle.prospect(game, "Tier2").value)
    early = game.copy()
    for each, seconds in ((early, wait * Decimal("0.98")), (game, wait)):
        idle.advance(each, seconds)
        each.items = {}  # loot is not foreseen
    assert [idle.prospect(each, "Tier2").ready for each in (early, game)] == [False, True]
