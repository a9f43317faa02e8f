"""What generators are worth: their output as one figure, and the time in which a purchase pays.

All values are in the primary resource, a second where they are rates.
"""

from decimal import Decimal
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pylib.idle.amounts import ONE, TOP, ZERO, exact
from pylib.idle.bonuses import Bonuses
from pylib.idle.config.definitions import Amounts, Config
from pylib.idle.latest import Latest
from pylib.idle.outputs import unit_output, value_of
from pylib.idle.state import Game
from pylib.idle.workforce import Workforce, workforce_of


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


def economy_of(game: Game) -> Economy:
    """The same object for as long as nothing behind it changes. Do not alter it."""
    workforce = workforce_of(game)
    return _latest_economy.get((workforce,), lambda: _economy(workforce))


@exact
def _economy(workforce: Workforce) -> Economy:
    economy, groups = Economy({}, {}, {}), workforce.groups
    for fuel, (_, burns, values) in groups.items():
        if fuel:
            makers = [group.rates.get(fuel, {}).values() for group in groups.values()]
            supply = economy.supply[fuel] = sum(chain(*makers), ZERO)
            demand = economy.demand[fuel] = sum(burns.values(), ZERO)
            economy.fuel_worth[fuel] = sum(values.values(), ZERO) / (max(supply, demand) or ONE)
    return economy


def unit_worth(unit: Unit, economy: Economy) -> Decimal:
    """Fuel is also worth what is made by burning it, or no maker of fuel would seem to pay."""
    worth = unit.value
    for fuel, rate in unit.fuels.items():
        worth += rate * economy.fuel_worth[fuel]
    return worth


def payback_seconds(price: Decimal, gain: Decimal) -> Decimal:
    return price / gain if gain else TOP
