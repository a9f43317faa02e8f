from decimal import Decimal, getcontext, localcontext

import pytest

from pylib import idle
from pylib.idle.amounts import TOP, spelled, to_decimal
from pylib.idle.notation import duration, short
from pylib.idle.patch import apply_patch
from tests.unit.idle.games import FORMAT, game_with, late_game


@pytest.mark.parametrize(
    ("amount", "shown"),
    [
        ("0", "0"),
        ("0.25", "0.25"),
        ("12.50", "12.5"),
        ("100", "100"),
        ("999.99", "999"),
        ("1000", "1.00K"),
        ("1239", "1.23K"),
        ("4.56e6", "4.56M"),
        ("999999", "999K"),
        ("2999.9999999999999999999999999", "3.00K"),
        ("7.8e19", "78.0Qi"),
        ("1e21", "1.00e21"),
        ("1.2e-9", "1.20e-9"),
        (TOP, "9.99e425000000"),
    ],
)
def test_amounts_as_players_read_them(amount, shown):
    assert short(Decimal(amount), idle.CONFIG.settings.suffixes) == shown


def test_durations_round_up():
    seconds = ["0.2", "59.5", "200", "7200", "187200", "1e999"]
    shown = ["1s", "1m", "3m 20s", "2h", "2d 4h", "over 1000y"]
    assert [duration(Decimal(each)) for each in seconds] == shown


@pytest.mark.parametrize("text", ["0", "1250.5", "1.5e30", "3e-12", "1e425000000"])
def test_spelling_is_lossless(text):
    assert spelled(to_decimal(text)) == text


@pytest.mark.parametrize("value", ["NaN", "sNaN", "-Infinity", float("inf"), "", "1,5", "٣", True])
def test_only_finite_numbers_are_amounts(value):
    assert to_decimal(value) is None


def test_amounts_saturate_and_play_goes_on():
    game = game_with(Resource1="1e999999999999", Generator1=10**12, Generator5=10**12)
    idle.advance(game, 1e300)
    assert idle.play(game, idle.Generate())
    assert game.resources["Resource1"] == TOP
    assert not idle.play(game, idle.Buy("Generator1"))
    assert idle.prospect(game, "Tier1").points == 425_000_000
    assert idle.play(game, idle.Prestige("Tier1"))
    assert FORMAT.loads(FORMAT.dumps(game)) == game


def test_the_callers_decimal_context_neither_matters_nor_changes():
    usual, coarse = late_game(), late_game()
    idle.advance(usual, 5000)
    with localcontext(prec=3, Emax=5) as context:
        idle.advance(coarse, 5000)
        assert getcontext() is context
    assert coarse == usual


def test_a_patch_clamps_or_ignores_bad_values():
    game = game_with(Resource1=5, Resource2=5, Generator1=3, Generator2=3)
    apply_patch(
        game,
        {
            "resources": {"Resource1": "-4", "Resource2": "NaN", "Nothing": 1},
            "generators": {"Generator1": -1, "Generator2": "many"},
            "multiplier": 7,
        },
    )
    assert (game.resources["Resource1"], game.resources["Resource2"]) == (0, 5)
    assert (game.generators, game.multiplier) == ({"Generator2": 3}, 1)
