"""Buy all: spends on the best payback first, and never burns more fuel than is made."""

from decimal import Decimal
from heapq import heappop, heappush

from pylib.idle.advice import Lot, is_wanted, ranked_lots, saving_for
from pylib.idle.amounts import MOST_COUNT, TOP, ZERO, power
from pylib.idle.bonuses import bonuses_of
from pylib.idle.fuel import FuelBudget
from pylib.idle.outputs import size_of, value_of
from pylib.idle.payback import economy_of, payback_seconds, unit_worth, units_of
from pylib.idle.prices import (
    generator_price,
    largest_that_fits,
    quote_generator,
    quote_price,
    units_within,
)
from pylib.idle.spending import purchase
from pylib.idle.state import Game

# At MAX a generator's turn spends a share of the stock, which doubles each time. Unit by unit,
# a rich player's tap would take thousands of turns.
_FIRST_TURNS_SHARE = Decimal("0.1")  # between them all
_LARGEST_SHARE = Decimal("0.25")


def buy_all(game: Game) -> bool:
    before = dict(game.generators)
    if game.multiplier == "MAX":
        _buy_most(game)
    else:
        _buy_lots(game)
    return game.generators != before


def _buy_lots(game: Game) -> None:
    budget, saving = FuelBudget(game), saving_for(game)
    lots = list(ranked_lots(game).values())
    for _ in range(2):  # the fuel that the first round buys may feed a burner that it passed over
        passed = []
        for lot in lots:
            if is_wanted(game, lot, budget, saving):
                budget.add(lot.code, game.generators.get(lot.code, 0), lot.units)
                purchase(game, lot.code, lot.units, lot.price)
            else:
                passed.append(lot)
        lots = passed


def _buy_most(game: Game) -> None:
    for code, units in _Plan(game).finish().items():
        quote = quote_price(game, units, generator_price(game, code, units))
        if quote.missing:  # the plan's prices may be off in the twentieth digit
            quote = quote_generator(game, code, "MAX")
        if not quote.missing:
            purchase(game, code, quote.units, quote.price)


class _Plan:
    """Shares out the stock, turn by turn, before anything is bought."""

    def __init__(self, game: Game) -> None:
        self._game, self._config = game, game.config
        self._stock, self._owned = dict(game.resources), dict(game.generators)
        self._budget, self._saving = FuelBudget(game), saving_for(game)
        self._units, self._economy = units_of(game.config, bonuses_of(game)), economy_of(game)
        self._queue = list(ranked_lots(game).values())  # sorted, so a heap already
        self._first_share = _FIRST_TURNS_SHARE / max(len(self._queue), 1)
        self._shares: dict[str, Decimal] = {}
        self._hungry: list[Lot] = []  # burners that wait for more fuel
        self._bought: dict[str, int] = {}

    def finish(self) -> dict[str, int]:
        while self._queue:
            self._take_turn(heappop(self._queue))
        return self._bought

    def _take_turn(self, lot: Lot) -> None:
        code, owned = lot.code, self._owned.get(lot.code, 0)
        means = self._means(lot)
        if means < 1 or owned == MOST_COUNT:
            return
        if not self._budget.allows(code, owned, 1):
            self._hungry.append(lot)
            return
        share = self._shares.get(code, self._first_share)
        self._shares[code] = min(share * 2, _LARGEST_SHARE)
        self._buy(lot, self._size_of_turn(code, owned, means * share))

    def _means(self, lot: Lot) -> Decimal:
        """How many times over the next unit could be paid for."""
        if self._saving and self._saving.forbids(lot, self._owned.get(lot.code, 0)):
            return ZERO
        means = TOP
        for code, cost in lot.price.items():
            means = min(means, self._stock[code] / cost if ZERO < cost < TOP else ZERO)
        return means

    def _size_of_turn(self, code: str, owned: int, means: Decimal) -> int:
        if means < 2:
            return 1
        ratio = self._config.generators[code].cost_ratio
        most = min(max(units_within(ratio, means), 1), MOST_COUNT - owned)
        if self._budget.allows(code, owned, most):
            return most
        fed = largest_that_fits(lambda n: n < most and self._budget.allows(code, owned, n), 1)
        return (fed + 1) // 2  # a better burner may want the rest

    def _buy(self, lot: Lot, units: int) -> None:
        code, config, owned = lot.code, self._config, self._owned.get(lot.code, 0)
        ratio, unit = config.generators[code].cost_ratio, self._units[code]
        rise = power(ratio, units)
        singles = (rise - 1) / (ratio - 1) if ratio > 1 else units
        for resource, cost in lot.price.items():
            self._stock[resource] -= cost * singles
        self._budget.add(code, owned, units)
        owned = self._owned[code] = owned + units
        self._bought[code] = self._bought.get(code, 0) + units
        price = {resource: cost * rise for resource, cost in lot.price.items()}
        gain = unit_worth(unit, self._economy) * (
            size_of(config, owned + 1) - size_of(config, owned)
        )
        payback = payback_seconds(value_of(config, price), gain)
        heappush(self._queue, Lot(True, payback, code, 1, price))
        if unit.fuels:
            self._wake_the_hungry()

    def _wake_the_hungry(self) -> None:
        hungry, self._hungry = self._hungry, []
        for lot in hungry:
            if self._budget.allows(lot.code, self._owned.get(lot.code, 0), 1):
                heappush(self._queue, lot)
            else:
                self._hungry.append(lot)
