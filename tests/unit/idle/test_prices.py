from decimal import Decimal, localcontext
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib import idle
from pylib.idle.prices import seconds_until
from tests.unit.idle.games import BAKERY_CONFIG, game_with, is_close

GENERATORS = [(idle.CONFIG, code) for code in idle.CONFIG.generators] + [
    (BAKERY_CONFIG, code) for code in BAKERY_CONFIG.generators
]


def shopper(config, code, owned, points):
    game = game_with(config, **{code: owned})
    game.points = {"Tier1": points} if points else {}  # a discount that is no round number
    return game


def test_a_bulk_price_is_the_geometric_sum():
    quote = idle.quote_generator(game_with(Generator4=7), "Generator4", 25)
    series = sum(Fraction(119, 100) ** n for n in range(7, 32))
    for code, base in idle.CONFIG.generators["Generator4"].cost.items():
        assert abs(Fraction(quote.price[code]) / (series * Fraction(base)) - 1) < 1e-18


def test_a_ratio_of_one_keeps_the_price():
    game = game_with(BAKERY_CONFIG, Generator1=10**6, Resource1="1e10", multiplier="MAX")
    assert idle.quote_generator(game, "Generator1", 144).price == {"Resource1": 1440}
    assert idle.play(game, idle.Buy("Generator1"))
    assert (game.generators["Generator1"], game.resources["Resource1"]) == (10**9 + 10**6, 0)


@given(
    st.sampled_from(GENERATORS),
    st.integers(0, 6000),
    st.integers(1, 40),
    st.integers(0, 30),
    st.sampled_from(["1", "0.99999999999999999999999999", "1.03"]),
)
def test_max_equals_buying_one_at_a_time(generator, owned, units, points, means):
    config, code = generator
    bulk, single = (shopper(config, code, owned, points) for _ in range(2))
    with localcontext(prec=40, rounding="ROUND_DOWN"):
        for resource, price in idle.quote_generator(bulk, code, units).price.items():
            bulk.resources[resource] = single.resources[resource] = price * Decimal(means)
    bulk.multiplier = "MAX"
    idle.play(bulk, idle.Buy(code))
    while idle.play(single, idle.Buy(code)):
        pass
    assert (bulk.generators, bulk.resources) == (single.generators, single.resources)
    bought = bulk.generators.get(code, 0) - owned
    assert bought == units - (Decimal(means) < 1) or means == "1.03"


@pytest.mark.parametrize("units", [5079, 100_000, 1_000_000, 5_000_000_000])
def test_an_exact_balance_buys_far_beyond_a_float(units):
    game = game_with(multiplier="MAX")
    game.resources |= idle.quote_generator(game, "Generator4", units).price
    assert idle.play(game, idle.Buy("Generator4"))
    assert game.generators == {"Generator4": units}
    assert not any(game.resources.values())


@pytest.mark.parametrize("multiplier", idle.CONFIG.settings.multipliers[:-1])
def test_a_fixed_amount_is_all_or_nothing(multiplier):
    def attempts(units):
        stock = {"Item1": 2 * units, "Item8": units}
        game = game_with(items={k: n for k, n in stock.items() if n}, multiplier=multiplier)
        game.resources["Resource1"] = Decimal(50 * units)
        crafted, used = (
            idle.play(game, a) for a in (idle.Craft("Group1Material1"), idle.Use("Item8"))
        )
        game.resources |= idle.quote_generator(game, "Generator1", units).price
        return game, [crafted, used, idle.play(game, idle.Buy("Generator1"))]

    game, reports = attempts(multiplier - 1)
    assert reports == [None] * 3
    assert not (game.generators or game.boosts or game.tallies)
    game, _ = attempts(multiplier)
    assert (game.generators, game.items) == (
        {"Generator1": multiplier},
        {"Group1Material1": multiplier},
    )
    assert game.boosts == {"Item8": 300 * multiplier}


def test_max_crafts_and_uses_all_that_it_can():
    game = game_with(items={"Item1": 9, "Item8": 3}, Resource1=1000, multiplier="MAX")
    assert idle.play(game, idle.Craft("Group3Material1"))
    assert idle.play(game, idle.Use("Item8"))
    assert game.items == {"Item1": 1, "Group3Material1": 4}
    assert (game.resources["Resource1"], game.boosts) == (800, {"Item8": 900})


def test_a_quote_says_what_is_missing_and_for_how_long():
    game = game_with(Generator1=4, Resource1=20)
    quote, net = idle.quote_generator(game, "Generator2", "MAX"), idle.flows_of(game).net
    assert (quote.units, quote.missing, seconds_until(quote, net)) == (1, {"Resource1": 100}, 50)
    assert seconds_until(idle.quote_generator(game, "Generator4", 1), net) is None
    idle.advance(game, 50)
    assert idle.play(game, idle.Buy("Generator2"))
    assert is_close(game.spent["Generator2"]["Resource1"], 120)


def test_a_multiplier_written_as_a_float_buys_whole_units():
    game = game_with(Resource1="1e90")
    assert idle.play(game, idle.SetMultiplier(1e3))
    assert not idle.play(game, idle.SetMultiplier(7))
    assert idle.play(game, idle.Buy("Generator1"))
    assert game.generators == {"Generator1": 1000}
