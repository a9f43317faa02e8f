"""What a purchase costs, and how much of it the player can pay for."""

from collections.abc import Callable
from decimal import ROUND_HALF_EVEN, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.idle.amounts import (
    LARGEST_EXPONENT,
    MOST_COUNT,
    TOP,
    ZERO,
    exact,
    power,
    rough_log10,
    whole,
)
from pylib.idle.bonuses import bonuses_of
from pylib.idle.config.definitions import Amounts, Config, Generator, Multiplier
from pylib.idle.state import Game, held

# Half the digits of a balance, so that taking a price from a balance does not round.
_PRICES = Context(20, ROUND_HALF_EVEN, -LARGEST_EXPONENT, LARGEST_EXPONENT, traps=[])
_digits = lru_cache(maxsize=64)(rough_log10)


class Quote(NamedTuple):
    """It can be paid if nothing is `missing`. With MAX and no means, it is the quote for one."""

    units: int
    price: Amounts
    missing: Amounts


@exact
def generator_price(game: Game, code: str, units: int) -> Amounts:
    discount = bonuses_of(game).total("cost", (code, None))
    return price_of(game.config, code, game.generators.get(code, 0), units, discount)


def quote_generator(game: Game, code: str, multiplier: Multiplier) -> Quote:
    quote = quote_generators(game, [code], multiplier)[code]
    return quote._replace(price=dict(quote.price))  # the cache's own must not get out


@exact
def quote_generators(game: Game, codes: list[str], multiplier: Multiplier) -> dict[str, Quote]:
    bonuses = bonuses_of(game)
    return {
        code: _quote_purchase(game, code, multiplier, bonuses.total("cost", (code, None)))
        for code in codes
    }


@exact
def quote_use(game: Game, code: str, multiplier: Multiplier) -> Quote:
    units = game.items.get(code, 1) if multiplier == "MAX" else multiplier
    return quote_price(game, units, {code: Decimal(units)})


@exact
def seconds_until(quote: Quote, net: Amounts) -> Decimal | None:
    """Until a quote can be paid at these rates. None if waiting will not do it."""
    longest = ZERO
    for code, amount in quote.missing.items():
        if net.get(code, ZERO) <= 0 or quote.price[code] == TOP:
            return None
        longest = max(longest, amount / net[code])
    return longest


def _quote_purchase(game: Game, code: str, multiplier: Multiplier, discount: Decimal) -> Quote:
    owned = game.generators.get(code, 0)

    def quote(units: int) -> Quote:
        return quote_price(game, units, price_of(game.config, code, owned, units, discount))

    if multiplier != "MAX":
        return quote(multiplier)
    if (one := quote(1)).missing:
        return one
    guess = _estimate(game, game.config.generators[code], discount) - owned
    return quote(largest_that_fits(lambda units: not quote(units).missing, guess))


def quote_price(game: Game, units: int, price: Amounts) -> Quote:
    missing = {}
    for code, amount in price.items():
        stock = held(game, code)
        if amount == TOP:  # the true price is higher still
            missing[code] = TOP
        elif amount > stock:
            missing[code] = amount - stock
    return Quote(units, price, missing)


@lru_cache(maxsize=1024)
@exact
def price_of(config: Config, code: str, owned: int, units: int, discount: Decimal) -> Amounts:
    """The difference of two running totals, so a bulk price is exactly the sum of its singles."""
    generator = config.generators[code]
    before, after = (_series(generator.cost_ratio, count) for count in (owned, owned + units))
    price = {}
    for resource, base in generator.cost.items():
        first = base / discount
        total = _PRICES.plus(first * after)
        reachable = after < TOP and total < TOP and owned + units <= MOST_COUNT
        price[resource] = total - _PRICES.plus(first * before) if reachable else TOP
    return price


@lru_cache(maxsize=1024)
def _series(ratio: Decimal, count: int) -> Decimal:
    """1 + ratio + ratio² + …, with `count` terms."""
    if ratio == 1:
        return Decimal(count)
    grown = power(ratio, count)
    return (grown - 1) / (ratio - 1) if grown < TOP else TOP


def units_within(ratio: Decimal, means: Decimal) -> int:
    """About how many units `means` times the price of the first will buy: `_series`, inverted."""
    growth = _digits(ratio)
    return int(rough_log10(1 + means * (ratio - 1)) / growth) if growth else whole(means)


def _estimate(game: Game, generator: Generator, discount: Decimal) -> int:
    """About how many could be owned after spending everything."""
    ratio = generator.cost_ratio
    means = min([game.resources[code] / base for code, base in generator.cost.items()]) * discount
    return units_within(ratio, _series(ratio, game.generators.get(generator.code, 0)) + means)


def largest_that_fits(fits: Callable[[int], bool], guess: int) -> int:
    """The largest number that fits, given that 1 does. A right guess takes two tries."""
    low, step = min(max(guess, 1), MOST_COUNT), 1
    high = low + 1
    while not fits(low):
        low, high, step = max(low - step, 1), low, step * 2
    while fits(high):
        low, high, step = high, high + step, step * 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low
