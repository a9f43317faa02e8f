from decimal import Decimal, localcontext

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib import idle
from pylib.core import RandomStream
from pylib.idle.advice import advise, production_shares, ranked_lots, would_starve
from pylib.idle.outputs import value_of
from pylib.idle.payback import economy_of
from tests.players.idle import random_move
from tests.unit.idle.games import BAKERY_CONFIG, game_with, is_close, late_game


def test_a_payback_time_is_the_price_over_the_gain_and_shares_add_up():
    game = game_with(Generator1=9, Generator2=1, Resource1=500)
    lots = ranked_lots(game)
    assert is_close(lots["Generator2"].payback, Decimal(138) / 3)
    # The tenth doubles the other nine.
    assert is_close(lots["Generator1"].payback, 10 * Decimal("1.15") ** 9 / Decimal("5.5"))
    assert production_shares(game, lots) == {"Generator1": 0.6, "Generator2": 0.4}


@pytest.mark.parametrize("multiplier", [1, "MAX"])
def test_with_means_for_one_purchase_it_takes_the_best_payback(multiplier):
    game = game_with(Generator1=14, Generator2=1, Resource1=140, multiplier=multiplier)
    assert not idle.quote_generator(game, "Generator1", 1).missing
    assert advise(game)[:2] == ("Generator2", True)
    assert idle.play(game, idle.BuyAll())
    assert game.generators == {"Generator1": 14, "Generator2": 2}
    assert not idle.play(game, idle.BuyAll())


def test_a_fixed_multiplier_buys_one_whole_lot_of_each():
    game = game_with(Resource1=5000, multiplier=10)
    assert idle.play(game, idle.BuyAll())
    assert (game.generators, game.tallies) == (
        {"Generator1": 10, "Generator2": 10},
        {"purchases": 20},
    )


def test_it_saves_up_for_a_new_generator_that_is_nearly_within_reach():
    game = game_with(Generator1=26, Generator2=10, Resource1=800, multiplier="MAX")
    assert not idle.quote_generator(game, "Generator2", 1).missing
    assert advise(game)[:2] == ("Generator3", False)
    assert not idle.play(game, idle.BuyAll())
    idle.advance(game, 2)
    assert idle.play(game, idle.BuyAll())
    assert game.generators["Generator3"] == 1


def test_it_leaves_a_burner_that_could_be_paid_for_but_not_fed():
    game = game_with(
        Generator4=40, Generator5=24, Resource1="2e6", Resource2="5e4", multiplier="MAX"
    )
    assert not idle.quote_generator(game, "Generator5", 1).missing
    assert not would_starve(game, {"Generator5": 1})
    game.generators["Generator4"] = 30  # 120 a second, and the 25th Anvil would burn 150
    game.resources["Resource2"] = Decimal(45_000)
    assert would_starve(game, {"Generator5": 1})
    assert idle.play(game, idle.BuyAll())
    assert game.generators["Generator5"] == 24


def test_max_comes_close_to_buying_the_best_payback_one_unit_at_a_time():
    bulk, single = (game_with(Generator1=1, Resource1="1e8", Resource2="1e6") for _ in range(2))
    bulk.multiplier = "MAX"
    idle.play(bulk, idle.BuyAll())
    while (advice := advise(single)).ready:
        idle.play(single, idle.Buy(advice.best))
    made = [value_of(idle.CONFIG, idle.flows_of(game).gross) for game in (bulk, single)]
    assert made[0] > made[1] * Decimal("0.9")


@settings(max_examples=40)
@given(st.integers(0, 9999), st.booleans(), st.sampled_from([1, 5, 25, "MAX"]), st.integers(3, 40))
def test_it_charges_what_single_purchases_would_and_never_starves(seed, in_bakery, lot, digits):
    stream = RandomStream(seed)
    game = game_with(BAKERY_CONFIG, seed) if in_bakery else late_game()
    game.achieved = list(game.config.achievements)
    game.resources = {code: Decimal(10) ** stream.below(digits) for code in game.resources}
    for _ in range(8):
        idle.play(game, random_move(game, stream))
    idle.advance(game, 1)
    game.multiplier, before = lot, game.copy()
    is_ready = advise(game).ready
    assert bool(idle.play(game, idle.BuyAll())) == is_ready
    with localcontext(prec=80):
        left = dict(before.resources)
        for code, owned in game.generators.items():
            if units := owned - before.generators.get(code, 0):
                assert code not in before.paused
                assert lot in {units, "MAX"}
                for resource, cost in idle.quote_generator(before, code, units).price.items():
                    left[resource] -= cost
    assert all(stock >= 0 and is_close(stock, left[r], 30) for r, stock in game.resources.items())
    then, now = economy_of(before), economy_of(game)
    for fuel, demand in now.demand.items():
        assert demand == then.demand[fuel] or demand <= now.supply[fuel]
