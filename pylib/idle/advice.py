"""Which generator to buy next: each one's payback time, in order, and what is worth saving for."""

from decimal import Decimal
from functools import lru_cache, partial
from operator import attrgetter
from typing import NamedTuple

from pylib.idle.amounts import TOP, ZERO, exact, share
from pylib.idle.bonuses import Bonuses, bonuses_of
from pylib.idle.config.definitions import Amounts, Config
from pylib.idle.flows import outputs_of, rates_of
from pylib.idle.fuel import FuelBudget
from pylib.idle.latest import Latest, LatestOfEach
from pylib.idle.outputs import size_of, value_of
from pylib.idle.payback import economy_of, payback_seconds, unit_worth, units_of
from pylib.idle.prices import price_of, quote_price, seconds_until
from pylib.idle.state import Game
from pylib.idle.workforce import workforce_of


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
_plain_lots: LatestOfEach[int, Lot] = LatestOfEach()


@exact
def ranked_lots(game: Game) -> dict[str, Lot]:
    """Of each generator in view that is not paused, the best first. Do not alter it."""
    basis = (workforce_of(game), game.multiplier, game.revealed, game.paused)
    return _ranking.get(basis, lambda: _in_order(_lots(game)))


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
    net, best, soonest = rates_of(game).net, None, TOP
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
    lots, savings = ranked_lots(game), []
    for lot in sorted([lots[code] for code in lots.keys() - game.generators]):
        quote = quote_price(game, lot.units, lot.price)
        seconds = seconds_until(quote, rates_of(game).net)
        is_near = seconds is not None and ZERO < seconds <= game.config.settings.saving_seconds
        if seconds and is_near and FuelBudget(game).allows(lot.code, 0, lot.units):
            savings.append(Saving(lot.code, seconds, quote.missing))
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


def production_shares(game: Game, codes: list[str]) -> dict[str, float]:
    """Each generator's part of the value of all that is made."""
    total = value_of(game.config, rates_of(game).gross)
    return {
        code: share(value_of(game.config, output.yields), total)
        for code, output in outputs_of(game, codes).items()
        if total
    }


def _in_order(lots: dict[str, Lot]) -> dict[str, Lot]:
    """A purchase moves few of them, and sorting is quick from the last order."""
    last = _ranking.last or {}
    ranked = sorted(map(lots.__getitem__, last if last.keys() == lots.keys() else lots))
    return dict(zip(map(attrgetter("code"), ranked), ranked, strict=True))


def _lots(game: Game) -> dict[str, Lot]:
    config, bonuses, economy = game.config, bonuses_of(game), economy_of(game)
    size, units = 1 if game.multiplier == "MAX" else game.multiplier, units_of(config, bonuses)
    counts = dict.fromkeys(config.generators, 0) | game.generators
    for code in (counts.keys() - game.revealed) | game.paused:
        del counts[code]
    basis = (config, bonuses, size)
    lots = _plain_lots.get(basis, counts, partial(_plain_lot, *basis)).copy()
    openers = _openers(config, tuple(game.generators))
    for code in (_fuel_makers(config) | openers) & lots.keys():
        _, payback, _, _, price = lots[code]
        payback = payback * units[code].value / unit_worth(units[code], economy)
        lots[code] = Lot(code not in openers, payback, code, size, price)
    return lots


@lru_cache(maxsize=4)
def _fuel_makers(config: Config) -> set[str]:
    return {code for code, each in config.generators.items() if config.by_fuel.keys() & each.yields}


@lru_cache(maxsize=4)
def _openers(config: Config, owned: tuple[str, ...]) -> set[str]:
    made = {resource for code in owned for resource in config.generators[code].yields}
    return {code for code, each in config.generators.items() if not made.issuperset(each.yields)}


@lru_cache(maxsize=512)
def _plain_lot(config: Config, bonuses: Bonuses, units: int, code: str, owned: int) -> Lot:
    """As if it opened nothing, and fuel were worth only its own value."""
    price = price_of(config, code, owned, units, bonuses.total("cost", (code, None)))
    growth = size_of(config, owned + units) - size_of(config, owned)
    gain = units_of(config, bonuses)[code].value * growth
    return Lot(True, payback_seconds(value_of(config, price), gain), code, units, price)
