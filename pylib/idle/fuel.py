"""How much fuel each generator may burn without starving the player, or a better burner."""

from decimal import Decimal
from functools import lru_cache

from pylib.idle.amounts import ZERO, exact
from pylib.idle.bonuses import bonuses_of
from pylib.idle.config.definitions import Amounts, Config
from pylib.idle.outputs import size_of, value_of
from pylib.idle.payback import economy_of, units_of
from pylib.idle.state import Game


class FuelBudget:
    """Supply and demand at full pace, kept up to date as purchases are planned."""

    def __init__(self, game: Game) -> None:
        economy, config = economy_of(game), game.config
        self.supply, self.demand = dict(economy.supply), dict(economy.demand)
        self._config, self._units = config, units_of(config, bonuses_of(game))
        self._shares = _fair_shares(config, tuple(game.generators), frozenset(game.paused))

    def allows(self, code: str, owned: int, units: int) -> bool:
        """A first unit need only fit the supply. Others must also fit the burner's share."""
        fuel = self._config.generators[code].fuel
        if fuel is None:
            return True
        burn, supply = self._units[code].burn, self.supply[fuel]
        after = size_of(self._config, owned + units)
        if owned + units != 1 and burn * after > supply * self._shares[code]:
            return False
        return self.demand[fuel] + burn * (after - size_of(self._config, owned)) <= supply

    def add(self, code: str, owned: int, units: int) -> None:
        unit, fuel = self._units[code], self._config.generators[code].fuel
        if fuel or unit.fuels:
            growth = size_of(self._config, owned + units) - size_of(self._config, owned)
            for product, rate in unit.fuels.items():
                self.supply[product] += rate * growth
            if fuel:
                self.demand[fuel] += unit.burn * growth


@lru_cache(maxsize=4)
@exact
def _fair_shares(config: Config, owned: tuple[str, ...], paused: frozenset[str]) -> Amounts:
    """The burner that makes most of its fuel may take it all, one a sixteenth as good half.

    Old burners are cheap, so without this they would take the fuel before a new one could.
    """
    running = set(owned) - paused
    shares: dict[str, Decimal] = {}
    for fuel, burners in config.by_fuel.items():
        if fuel:
            yields = {each.code: value_of(config, each.yields) / each.burn for each in burners}
            best = max((made for code, made in yields.items() if code in running), default=ZERO)
            shares |= {
                code: (made / max(best, made)).sqrt().sqrt() for code, made in yields.items()
            }
    return shares
