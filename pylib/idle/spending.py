"""The actions that earn or spend. Each says whether it happened, and is all or nothing."""

from decimal import Decimal

from pylib.idle.amounts import ZERO
from pylib.idle.config.definitions import Amounts, Multiplier
from pylib.idle.flows import click_yield
from pylib.idle.prices import quote_generator, quote_use
from pylib.idle.recipes import pieces_to_make, quote_craft
from pylib.idle.state import Game, add_count, charge, give, note_purchase
from pylib.idle.timeline import pass_time


def generate(game: Game) -> bool:
    give(game, {game.config.primary: click_yield(game)})
    add_count(game.tallies, "clicks", 1)
    return True


def set_multiplier(game: Game, multiplier: Multiplier) -> bool:
    options = game.config.settings.multipliers
    if multiplier not in options:
        return False
    game.multiplier = options[options.index(multiplier)]  # 1e3 equals 1000, but cannot count units
    return True


def buy(game: Game, code: str) -> bool:
    quote = quote_generator(game, code, game.multiplier)
    if quote.missing:
        return False
    purchase(game, code, quote.units, quote.price)
    return True


def purchase(game: Game, code: str, units: int, price: Amounts) -> None:
    charge(game, price)
    note_purchase(game, code, units, price)
    add_count(game.tallies, "purchases", units)


def set_paused(game: Game, code: str, paused: bool) -> bool:
    if not game.config.generators[code].fuel or code not in game.generators:
        return False
    game.paused = game.paused | {code} if paused else game.paused - {code}
    return True


def craft(game: Game, code: str) -> bool:
    item, quote = game.config.items[code], quote_craft(game, code, game.multiplier)
    if quote.missing or not item.recipe:
        return False
    for piece, units in pieces_to_make(game, code, quote.units):
        for tally in filter(None, ("crafts", piece.material)):
            add_count(game.tallies, tally, units)
    charge(game, quote.price)
    give(game, {code: Decimal(quote.units)})
    return True


def use(game: Game, code: str) -> bool:
    item, quote = game.config.items[code], quote_use(game, code, game.multiplier)
    if quote.missing or item.type != "consumable":
        return False
    charge(game, quote.price)
    add_count(game.tallies, "itemsUsed", quote.units)
    seconds = item.seconds * quote.units
    if item.effects:
        game.boosts[code] = game.boosts.get(code, ZERO) + seconds
    else:
        _skip(game, seconds)
    return True


def _skip(game: Game, seconds: Decimal) -> None:
    """With loot, a skip could pay for the next one for ever. So loot boosts wait it out."""
    waiting = {
        code: game.boosts.pop(code)
        for code in list(game.boosts)
        if all(effect.kind == "drops" for effect in game.config.items[code].effects)
    }
    pass_time(game, seconds, with_loot=False)
    game.boosts |= waiting
