"""Which generator to buy next: each one's payback time, in order, and what is worth saving for."""

from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.idle.amounts import TOP, ZERO, exact, share
from pylib.idle.bonuses import Bonuses, bonuses_of
from pylib.idle.config.definitions import Amounts, Config
from pylib.idle.flows import shared_flows
from pylib.idle.fuel import FuelBudget
from pylib.idle.latest import Latest
from pylib.idle.payback import economy_of, payback_seconds, size_of, unit_worth, units_of, value_of
from pylib.idle.prices import price_of, quote_price, seconds_until
from pylib.idle.state import Game


class Lot(NamedTuple):
    """The next purchase of one generator: the multiplier's units or, at MAX, one."""

    opens_nothing: bool  # False if it makes a resource that nothing else does, which goes first
    payback: Decimal  # in seconds
    code: str
    units: int
    price: Amounts


class Saving(NamedTuple):
    """A new generator that is nearly within reach."""

    code: str
    seconds: Decimal
    missing: Amounts

    def forbids(self, lot: Lot, owned: int) -> bool:
        """Not another new one, nor what pays for itself before the wait is over."""
        competes = owned > 0 and not self.missing.keys().isdisjoint(lot.price)
        return competes and lot.payback > self.seconds


class Advice(NamedTuple):
    best: str | None  # the generator to buy, or to wait for
    ready: bool  # whether Buy all would buy it
    saving: Saving | None


_ranking: Latest[dict[str, Lot]] = Latest()


@exact
def ranked_lots(game: Game) -> dict[str, Lot]:
    """Of each generator in view that is not paused, the best first. Do not alter it."""
    basis = (economy_of(game), bonuses_of(game), game.multiplier, game.generators.copy())
    return _ranking.get(
        (basis, game.revealed.copy(), game.paused.copy()),
        lambda: {lot.code: lot for lot in sorted(_lots(game))},
    )


@exact
def advise(game: Game) -> Advice:
    budget, saving = FuelBudget(game), saving_for(game)
    lots = ranked_lots(game).values()
    for lot in lots:
        if is_wanted(game, lot, budget, saving):
            return Advice(lot.code, True, saving)
    return Advice(saving.code if saving else _worth_waiting_for(game, budget), False, saving)


def _worth_waiting_for(game: Game, budget: FuelBudget) -> str | None:
    """The lot that would have paid for itself soonest, counting the wait for it."""
    net, best, soonest = shared_flows(game).net, None, TOP
    for code, lot in ranked_lots(game).items():
        if lot.payback < soonest and budget.allows(code, game.generators.get(code, 0), lot.units):
            wait = seconds_until(quote_price(game, lot.units, lot.price), net)
            if wait is not None and wait + lot.payback < soonest:
                best, soonest = code, wait + lot.payback
    return best


def is_wanted(game: Game, lot: Lot, budget: FuelBudget, saving: Saving | None) -> bool:
    for code, amount in lot.price.items():
        if amount > game.resources[code] or amount == TOP:
            return False
    owned = game.generators.get(lot.code, 0)
    return budget.allows(lot.code, owned, lot.units) and not (saving and saving.forbids(lot, owned))


@exact
def saving_for(game: Game) -> Saving | None:
    """Without this, cheap old generators would take every coin before a new one was reached."""
    net, savings = shared_flows(game).net, []
    for code, lot in ranked_lots(game).items():
        if code not in game.generators:
            quote = quote_price(game, lot.units, lot.price)
            seconds = seconds_until(quote, net)
            is_near = seconds is not None and ZERO < seconds <= game.config.settings.saving_seconds
            if seconds and is_near and FuelBudget(game).allows(code, 0, lot.units):
                savings.append(Saving(code, seconds, quote.missing))
    return min(savings, key=lambda saving: saving.seconds, default=None)


@exact
def would_starve(game: Game, purchases: dict[str, int]) -> set[str]:
    """Those of some purchases, each taken alone, after which more would be burned than made."""
    config, economy, starving = game.config, economy_of(game), set()
    units = units_of(config, bonuses_of(game))
    for code, count in purchases.items():
        fuel, owned = config.generators[code].fuel, game.generators.get(code, 0)
        if fuel and code not in game.paused:
            burn = units[code].burn * (size_of(config, owned + count) - size_of(config, owned))
            if economy.demand[fuel] + burn > economy.supply[fuel]:
                starving.add(code)
    return starving


def production_shares(game: Game, codes: Iterable[str]) -> dict[str, float]:
    """Each generator's part of the value of all that is made."""
    gross, _, _, outputs = shared_flows(game)
    total = value_of(game.config, gross)
    return {
        code: share(value_of(game.config, outputs[code].yields), total)
        for code in codes
        if total and code in outputs
    }


def _lots(game: Game) -> list[Lot]:
    config, bonuses, economy = game.config, bonuses_of(game), economy_of(game)
    size, units = 1 if game.multiplier == "MAX" else game.multiplier, units_of(config, bonuses)
    openers, lots = _openers(config, tuple(game.generators)), []
    for code in config.generators.keys() & game.revealed - game.paused:
        lot = _plain_lot(config, bonuses, code, game.generators.get(code, 0), size)
        if (unit := units[code]).fuels or code in openers:
            payback = lot.payback * unit.value / unit_worth(unit, economy)
            lot = Lot(code not in openers, payback, *lot[2:])
        lots.append(lot)
    return lots


@lru_cache(maxsize=4)
def _openers(config: Config, owned: tuple[str, ...]) -> set[str]:
    made = {resource for code in owned for resource in config.generators[code].yields}
    return {code for code, each in config.generators.items() if not made.issuperset(each.yields)}


@lru_cache(maxsize=512)
def _plain_lot(config: Config, bonuses: Bonuses, code: str, owned: int, units: int) -> Lot:
    """As if it opened nothing, and fuel were worth only its own value."""
    price = price_of(config, code, owned, units, bonuses.total("cost", (code, None)))
    growth = size_of(config, owned + units) - size_of(config, owned)
    gain = units_of(config, bonuses)[code].value * growth
    return Lot(True, payback_seconds(value_of(config, price), gain), code, units, price)
