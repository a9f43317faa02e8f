"""How the bots decide: sensible and greedy, as a player who reads the cards would be."""

from decimal import Decimal

from pylib import idle
from pylib.idle import Game, crew
from pylib.idle.config.definitions import Generator, Item

_NEWEST = 3  # these generators are bought whenever possible, older ones only when they are cheap
_LOTS = (50, 10, 1)
_CHEAP = Decimal("0.1")
_PATIENCE_SECONDS = 25  # it saves up for a new kind of generator that is this close


def buy_generators(game: Game) -> int:
    """Newest first. Returns how many were bought."""
    before = game.tallies.get("purchases", 0)
    known = [each for each in game.config.generators.values() if each.code in game.revealed]
    saving, rank = False, 0
    for generator in reversed(known):
        freely = rank < _NEWEST and not saving
        while _is_wanted(game, generator, 1, freely=freely):
            units = next(n for n in _LOTS if _is_wanted(game, generator, n, freely=freely))
            if units != game.multiplier:
                idle.play(game, idle.SetMultiplier(units))
            idle.play(game, idle.Buy(generator.code))
        rank += generator.code in game.generators
        saving = saving or _is_close(game, generator)
    return game.tallies.get("purchases", 0) - before


def manage_belongings(game: Game) -> None:
    """Seat the newest characters, craft upgrades, wear the best, and use boosts."""
    _seat_characters(game)
    for character, worn in list(game.equipment.items()):
        for code in list(worn):
            idle.play(game, idle.Unequip(character, code))
    gear = [item for item in game.config.items.values() if item.type == "equipable"]
    idle.play(game, idle.SetMultiplier(1))
    for item in sorted(gear, key=lambda item: item.value, reverse=True):
        if _is_upgrade(game, item):
            _obtain(game, item, 1)
    for item in sorted(gear, key=_usefulness, reverse=True):
        for character in game.active if item.code in game.items else ():
            idle.play(game, idle.Equip(character, item.code))
    idle.play(game, idle.SetMultiplier("MAX"))
    for code, item in game.config.items.items():
        if item.effect and item.type == "consumable":
            idle.play(game, idle.Craft(code))
    for code in list(game.items):
        idle.play(game, idle.Use(code))


def best_prestige(game: Game) -> str | None:
    """The highest tier that is ready."""
    return next((t for t in reversed(game.config.tiers) if idle.prospect(game, t).ready), None)


def _is_wanted(game: Game, generator: Generator, units: int, *, freely: bool) -> bool:
    quote = idle.quote_generator(game, generator.code, units)
    if quote.missing:
        return False
    if freely or generator.code not in game.generators:
        return True
    if all(cost <= game.resources[code] * _CHEAP for code, cost in quote.price.items()):
        return True
    flows = idle.flows_of(game)
    return any(flows.loss[code] and flows.net[code] <= 0 for code in generator.yields)


def _is_close(game: Game, generator: Generator) -> bool:
    if generator.code in game.generators:
        return False
    net = idle.flows_of(game).net
    missing = idle.quote_generator(game, generator.code, 1).missing
    return all(amount <= net[code] * _PATIENCE_SECONDS for code, amount in missing.items())


def _seat_characters(game: Game) -> None:
    unlocked = [code for code in reversed(game.config.characters) if crew.is_unlocked(game, code)]
    for code in list(game.active):
        idle.play(game, idle.SetActive(code, False))
    for code in unlocked:
        idle.play(game, idle.SetActive(code, True))


def _is_upgrade(game: Game, item: Item) -> bool:
    """Whether some active character still lacks this piece, or a better one of its group."""
    pieces = [(game.config.items[code], count) for code, count in game.items.items()]
    as_good = (n for piece, n in pieces if piece.group == item.group and piece.value >= item.value)
    return sum(as_good) < len(game.active)


def _obtain(game: Game, item: Item, wanted: int) -> None:
    """Craft `wanted` more, along with the pieces below that they take."""
    for _ in range(wanted):
        missing = idle.quote_craft(game, item.code, 1).missing
        parts = [game.config.items.get(code) for code in missing]
        if not all(part and part.recipe for part in parts):
            return
        for part in filter(None, parts):
            _obtain(game, part, int(missing[part.code]))
        if not idle.play(game, idle.Craft(item.code)):
            return


def _usefulness(item: Item) -> tuple[Decimal, bool]:
    return item.value, bool(item.effect and item.effect.kind != "click")
