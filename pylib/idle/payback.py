"""What generators are worth: their output as one figure, and the time in which a purchase pays.

All values are in the primary resource, a second where they are rates.
"""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.idle.amounts import ONE, TOP, ZERO, exact
from pylib.idle.bonuses import Bonuses, bonuses_of
from pylib.idle.config.definitions import Amounts, Config
from pylib.idle.flows import milestone_factor, unit_output
from pylib.idle.latest import Latest
from pylib.idle.state import Game


class Unit(NamedTuple):
    """One unit of a generator at full pace, before milestones."""

    value: Decimal  # of what it makes, at the resources' own values
    fuels: Amounts  # what it makes that others burn
    burn: Decimal


class Economy(NamedTuple):
    """All running generators at full pace. The mappings are by fuel."""

    supply: dict[str, Decimal]
    demand: dict[str, Decimal]
    fuel_worth: dict[str, Decimal]  # what the burners make of each unit of the supply


_latest_economy: Latest[Economy] = Latest()


@lru_cache(maxsize=4)
@exact
def units_of(config: Config, bonuses: Bonuses) -> dict[str, Unit]:
    units = {}
    for code in config.generators:
        _, yields, burn = unit_output(config, bonuses, code)
        fuels = {fuel: rate for fuel, rate in yields.items() if fuel in config.by_fuel}
        units[code] = Unit(value_of(config, yields), fuels, burn)
    return units


@exact
def value_of(config: Config, amounts: Amounts) -> Decimal:
    return sum([amount * config.resources[code].value for code, amount in amounts.items()], ZERO)


@lru_cache(maxsize=1024)
def size_of(config: Config, owned: int) -> Decimal:
    """So many units, with their milestones, make and burn this many times what one does."""
    return owned * milestone_factor(config, owned)


def economy_of(game: Game) -> Economy:
    """The same object for as long as nothing behind it changes. Do not alter it."""
    basis = (game.config, bonuses_of(game), game.generators.copy(), game.paused.copy())
    return _latest_economy.get(basis, lambda: _economy(*basis))


@exact
def _economy(config: Config, bonuses: Bonuses, owned: dict[str, int], paused: set[str]) -> Economy:
    units, fuels = units_of(config, bonuses), list(filter(None, config.by_fuel))
    supply, demand, made = (dict.fromkeys(fuels, ZERO) for _ in range(3))
    for code, unit in units.items():
        if (unit.burn or unit.fuels) and code in owned and code not in paused:
            size = size_of(config, owned[code])
            for product, rate in unit.fuels.items():
                supply[product] += rate * size
            if fuel := config.generators[code].fuel:
                demand[fuel] += unit.burn * size
                made[fuel] += unit.value * size
    worth = {fuel: made[fuel] / (max(supply[fuel], demand[fuel]) or ONE) for fuel in fuels}
    return Economy(supply, demand, worth)


def unit_worth(unit: Unit, economy: Economy) -> Decimal:
    """Fuel is also worth what is made by burning it, or no maker of fuel would seem to pay."""
    worth = unit.value
    for fuel, rate in unit.fuels.items():
        worth += rate * economy.fuel_worth[fuel]
    return worth


def payback_seconds(price: Decimal, gain: Decimal) -> Decimal:
    return price / gain if gain else TOP
