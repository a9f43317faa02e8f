from decimal import Decimal, localcontext

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib import idle
from pylib.core import RandomStream
from pylib.idle import crew
from pylib.idle.breakdown import breakdowns
from pylib.idle.goals import next_goal
from tests.players.idle import random_move
from tests.unit.idle.games import (
    BAKERY_CONFIG,
    FORMAT,
    RELEASED_CONFIG,
    game_with,
    is_close,
    late_game,
)

LEATHER_HELMET, COPPER_HELMET, BOOTS = "Group1Material1", "Group1Material3", "Group3Material1"
LEGGINGS, NECKLACE, RING = "Group2Material1", "Group8Material3", "Group9Material3"


@pytest.mark.parametrize(("skimmers", "gain"), [(0, 1), (9, 1), (100, 16)])
def test_a_click_gives_a_hundredth_of_production_and_at_least_one(skimmers, gain):
    game = game_with(Generator1=skimmers)
    assert idle.play(game, idle.Generate()).resources == {"Resource1": gain}


def test_milestones_double_a_generator():
    rates = [
        idle.flows_of(game_with(Generator1=n)).net["Resource1"] / n for n in (9, 10, 24, 25, 50)
    ]
    assert rates == [0.5, 1, 1, 2, 4]


def test_things_are_revealed_as_they_come_within_reach():
    game = idle.new_game(idle.CONFIG, 1)
    assert game.revealed == {"Resource1", "Generator1"}
    reports = [idle.play(game, idle.Generate()) for _ in range(60)]
    assert [report.revealed for report in reports[58:]] == [[], ["Generator2"]]


def test_a_discount_never_leaves_an_affordable_generator_hidden():
    game = game_with(Generator1=1)
    game.points = {"Tier1": 300}
    game.resources["Resource1"] = idle.quote_generator(game, "Generator3", 1).price["Resource1"]
    assert "Generator3" in idle.advance(game, 0).revealed


def test_active_characters_and_their_gear_add_up_and_the_rest_multiplies():
    game = game_with(Generator1=2, Generator4=1, items={NECKLACE: 2, RING: 1})
    for action in (
        idle.SetActive("Character1", True),  # Stardust ×1.5
        idle.SetActive("Character5", True),  # everything ×3.5
        idle.Equip("Character1", NECKLACE),  # Stardust ×1.3
        idle.Equip("Character5", RING),  # everything ×1.2
        idle.Equip("Character4", NECKLACE),  # on someone who rests
    ):
        assert idle.play(game, action)
    game.artifacts, game.boosts = {"Artifact1": 1}, {"Item8": Decimal(1)}
    net = idle.flows_of(game).net
    assert net["Resource1"] == Decimal("4.5") * Decimal("1.1") * 2
    assert net["Resource3"] == 1  # energy gains only from bonuses that name it


def test_two_are_active_at_first_and_tier_3_adds_seats():
    game = idle.new_game(idle.CONFIG, 1)
    assert game.active == ["Character1", "Character2"]
    idle.play(game, idle.SetActive("Character2", False))
    assert not idle.play(game, idle.SetActive("Character3", True))
    game.achieved = list(idle.CONFIG.achievements)
    assert idle.play(game, idle.SetActive("Character3", True))
    assert not idle.play(game, idle.SetActive("Character4", True))
    game.points = {"Tier3": 27}
    assert (crew.active_limit(game), crew.has_free_seat(game)) == (3, True)
    assert idle.play(game, idle.SetActive("Character4", True))
    assert not crew.has_free_seat(game)


def test_slots_limit_what_is_worn():
    stock = dict.fromkeys((LEATHER_HELMET, COPPER_HELMET, BOOTS, LEGGINGS, "Item1"), 1)
    game = game_with(items=stock)
    worn = [bool(idle.play(game, idle.Equip("Character1", code))) for code in stock]
    assert worn == [True, False, True, False, False]
    assert not idle.play(game, idle.Equip("Character2", BOOTS))
    assert idle.play(game, idle.Equip("Character1", COPPER_HELMET, replacing=LEATHER_HELMET))
    assert game.equipment == {"Character1": [COPPER_HELMET, BOOTS]}
    for code in (COPPER_HELMET, BOOTS):
        assert idle.play(game, idle.Unequip("Character1", code))
    assert (game.items, game.equipment) == (stock, {})


@pytest.mark.parametrize(("value", "points"), [("99999999.999", 7), ("1e8", 8), ("9.9e400", 400)])
def test_points_are_the_floor_of_the_logarithm(value, points):
    outlook = idle.prospect(game_with(Resource1=value), "Tier1")
    assert (outlook.points, outlook.next_point) == (points, Decimal(10) ** (points + 1))


def test_each_tier_counts_the_value_of_what_it_resets():
    game = game_with(Resource1=30, Resource3=2, items={"Item1": 3, BOOTS: 1})
    idle.play(game, idle.Buy("Generator1"))
    idle.play(game, idle.Equip("Character1", BOOTS))
    game.artifacts = {"Artifact1": 2}
    values = [idle.prospect(game, tier).value for tier in idle.CONFIG.tiers]
    assert values == [20 + 2 * 24 + 10, 78 + 150 + 200, 428 + 20_000]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_tier_resets_its_own_parts_and_costs_more_next_time(number):
    """By a config with no head starts, so that all that is taken stays taken."""
    game, before, tier = late_game(RELEASED_CONFIG), late_game(), f"Tier{number}"
    game.achieved = list(idle.CONFIG.achievements)
    game.resources["Resource1"] = Decimal("5e60")
    minimum = idle.prospect(game, tier).minimum
    assert idle.play(game, idle.Prestige(tier))
    assert game.points == before.points | {tier: before.points.get(tier, 0) + 60}
    assert not (any(game.resources.values()) or game.generators or game.spent or game.paused)
    kept = (before.items, before.equipment) if number < 2 else ({}, {})
    assert (game.items, game.equipment) == kept
    assert game.artifacts == (before.artifacts if number < 3 else {})
    assert idle.prospect(game, tier).minimum > minimum
    assert not idle.play(game, idle.Prestige(tier))


def test_a_tier_opens_exactly_at_its_minimum():
    minimum = idle.CONFIG.tiers["Tier1"].minimum
    games = [game_with(Resource1=minimum + change) for change in (Decimal("-0.001"), 0)]
    assert [next_goal(game)[:3] == ("tier", "Tier1", 0) for game in games] == [False, True]
    assert [bool(idle.play(game, idle.Prestige("Tier1"))) for game in games] == [False, True]


@pytest.mark.parametrize("tier", idle.CONFIG.tiers)
def test_one_more_point_is_felt_however_many_are_held(tier):
    game, rates = game_with(Generator1=1), []
    for game.points in ({tier: 500}, {tier: 501}):
        rates.append(idle.flows_of(game).net["Resource1"])
    assert rates[1] / rates[0] > 1.05


def test_an_achievement_rewards_once():
    game = idle.new_game(idle.CONFIG, 1)
    game.resources["Resource1"], game.multiplier = Decimal("1e6"), 10
    first, second = (idle.play(game, idle.Buy("Generator1")) for _ in range(2))
    assert (first.achieved, first.found) == (["Achievement1"], {"Item11": 1, "Item1": 2})
    assert (second.achieved, second.found) == ([], {})
    assert not idle.advance(FORMAT.loads(FORMAT.dumps(game)), 1).achieved


@settings(max_examples=30)
@given(st.integers(0, 9999), st.booleans())
def test_after_any_play_the_modifiers_multiply_out_and_the_save_is_whole(seed, in_bakery):
    stream, game = RandomStream(seed), late_game()
    if in_bakery:
        game = game_with(BAKERY_CONFIG, seed, Resource1="1e9", Resource3=900, Resource4=900)
    for _ in range(20):
        idle.play(game, random_move(game, stream))
        idle.advance(game, stream.choice([0.1, 30, 900]))
    assert min(game.resources.values()) >= 0
    save_format = idle.save_format(game.config)
    assert save_format.loads(save_format.dumps(game)) == game
    if max(game.generators.values(), default=0) > 10**6:
        return  # a product that saturates cannot multiply out
    made = dict.fromkeys(game.resources, Decimal(0))
    with localcontext(prec=40):
        for part in (part for code in game.config.generators for part in breakdowns(game, code)):
            product = part.base
            for factor in part.factors:
                product = product / factor.value if factor.divides else product * factor.value
            assert is_close(product, part.total, 10)
            made[part.resource] += product * (part.kind == "production")
        assert all(is_close(made[code], rate) for code, rate in idle.flows_of(game).gross.items())
