"""What a craft costs. Gear takes the lower pieces in the inventory, and makes those it lacks."""

from decimal import Decimal

from pylib.idle.amounts import MOST_COUNT, ZERO, exact, whole
from pylib.idle.config.definitions import Item, Multiplier
from pylib.idle.prices import Quote, largest_that_fits, quote_price
from pylib.idle.state import Game, held


@exact
def quote_craft(game: Game, code: str, multiplier: Multiplier) -> Quote:
    """The whole price, with that of every lower piece that must be made on the way."""

    def quote(units: int) -> Quote:
        return quote_price(game, units, _whole_price(game, code, units))

    def fits(units: int) -> bool:
        return units <= MOST_COUNT and not quote(units).missing

    if multiplier != "MAX":
        return quote(multiplier)
    one = quote(1)
    if one.missing or not one.price:
        return one
    guess = min(held(game, part) / amount for part, amount in one.price.items())
    return quote(largest_that_fits(fits, whole(guess)))


def pieces_to_make(game: Game, code: str, units: int) -> list[tuple[Item, int]]:
    """The item, and then each lower piece of which there are too few, with how many to make."""
    item = game.config.items[code]
    pieces = [(item, units)]
    while item.below:
        units = int(item.recipe[item.below]) * units - game.items.get(item.below, 0)
        if units <= 0:
            break
        item = game.config.items[item.below]
        pieces.append((item, units))
    return pieces


def _whole_price(game: Game, code: str, units: int) -> dict[str, Decimal]:
    pieces, price = pieces_to_make(game, code, units), dict[str, Decimal]()
    for item, count in pieces:
        for part, amount in item.recipe.items():
            price[part] = price.get(part, ZERO) + amount * count
    for item, count in pieces[1:]:
        price[item.code] -= count
    return {part: amount for part, amount in price.items() if amount}
