from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from pylib import idle
from pylib.core import RandomStream
from pylib.idle import CONFIG, crew
from pylib.idle.equip_best import has_better_gear
from pylib.idle.state import belongings
from tests.players.idle import random_move
from tests.unit.idle.games import FORMAT, game_with, late_game

HELMETS = [f"Group1Material{number}" for number in (1, 3, 4, 5, 6)]
LEGGINGS, BOOTS = "Group2Material1", "Group3Material1"
ORES = dict.fromkeys((f"Item{number}" for number in range(1, 8)), 2000)


def smith(spares=(), multiplier=1):
    wealth = dict.fromkeys(CONFIG.resources, "1e12")
    return game_with(items=ORES | dict(spares), multiplier=multiplier, **wealth)


def craft_by_hand(game, code):
    item = CONFIG.items[code]
    while item.below and game.items.get(item.below, 0) < item.recipe[item.below]:
        craft_by_hand(game, item.below)
    assert idle.quote_craft(game, code, 1).price == item.recipe
    assert idle.play(game, idle.Craft(code))


@settings(max_examples=15)
@given(st.lists(st.integers(0, 5), min_size=4, max_size=4))
def test_one_tap_makes_a_diamond_piece_for_the_price_of_every_step(counts):
    spares = {code: count for code, count in zip(HELMETS, counts, strict=False) if count}
    at_once, by_hand, before = smith(spares), smith(spares), smith(spares)
    price = idle.quote_craft(at_once, HELMETS[-1], 1).price
    assert idle.play(at_once, idle.Craft(HELMETS[-1])).found == {HELMETS[-1]: 1}
    craft_by_hand(by_hand, HELMETS[-1])
    assert at_once == by_hand
    stocks = [game.resources | game.items for game in (before, at_once)]
    paid = {code: stock - stocks[1].get(code, 0) for code, stock in stocks[0].items()}
    assert price == {code: amount for code, amount in paid.items() if amount}


def test_max_makes_as_many_as_the_whole_price_allows_and_never_takes_what_is_worn():
    game = smith({HELMETS[0]: 4, "Item1": 9}, "MAX")
    idle.play(game, idle.Equip("Character1", HELMETS[0]))
    assert idle.play(game, idle.Craft(HELMETS[1])).found == {HELMETS[1]: 3}  # 3 spare, 4 to make
    assert (game.items["Item1"], game.equipment) == (3, {"Character1": [HELMETS[0]]})
    assert idle.quote_craft(game, HELMETS[1], "MAX").missing == {"Item1": 1}


def test_all_gear_that_drops_goes_into_something_other_than_gear():
    dropped = {code for table in CONFIG.loot.values() for code in table.weights}
    used = {p for item in CONFIG.items.values() if item.type != "equipable" for p in item.recipe}
    assert {code for code in dropped if CONFIG.items[code].type == "equipable"} <= used


def test_gear_stays_in_the_slot_chosen_through_a_save_and_a_neighbours_leaving():
    game = game_with(items=dict.fromkeys((HELMETS[0], LEGGINGS, BOOTS), 1))
    assert idle.play(game, idle.EquipInSlot("Character2", BOOTS, 2))
    assert idle.play(game, idle.Equip("Character2", LEGGINGS))
    assert not idle.play(game, idle.EquipInSlot("Character2", HELMETS[0], 3))
    assert not idle.play(game, idle.EquipInSlot("Character2", HELMETS[0], -1))
    assert crew.slot_row(game, "Character2", "Category1") == [LEGGINGS, None, BOOTS]
    idle.play(game, idle.Unequip("Character2", LEGGINGS))
    game = FORMAT.loads(FORMAT.dumps(game))
    assert crew.slot_row(game, "Character2", "Category1") == [None, None, BOOTS]
    swap = idle.play(game, idle.EquipInSlot("Character2", HELMETS[0], 2))
    assert crew.slot_row(game, "Character2", "Category1") == [None, None, HELMETS[0]]
    assert (swap.found, game.items) == ({}, {LEGGINGS: 1, BOOTS: 1})  # swapped out, not found


def test_equip_best_takes_the_strongest_even_from_someone_who_rests():
    necklaces = ["Group8Material3", "Group8Material5"]
    game = game_with(Generator1=2, items=dict.fromkeys([*necklaces, "Group9Material3"], 1))
    game.active = ["Character1"]
    idle.play(game, idle.Equip("Character1", necklaces[0]))
    idle.play(game, idle.Equip("Character4", necklaces[1]))
    assert idle.play(game, idle.EquipBest()).found == {}
    assert game.equipment == {"Character1": [necklaces[1]]}
    assert idle.flows_of(game).net["Resource1"] == Decimal("2.7")


@settings(max_examples=25)
@given(st.integers(0, 9999))
def test_equip_best_loses_nothing_and_once_is_enough(seed):
    stream, game = RandomStream(seed), late_game()
    for _ in range(25):
        idle.play(game, random_move(game, stream))
    owned, would_change = belongings(game), has_better_gear(game)
    assert bool(idle.play(game, idle.EquipBest())) == would_change
    assert belongings(game) == owned
    assert not idle.play(game, idle.EquipBest())
    assert FORMAT.loads(FORMAT.dumps(game)) == game
