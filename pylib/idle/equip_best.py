"""Equip best: a quick guess at what helps production most. A player who plans can do better."""

from decimal import Decimal

from pylib.idle import crew
from pylib.idle.amounts import ONE, ZERO, exact
from pylib.idle.config.definitions import Effect, Item
from pylib.idle.latest import Latest
from pylib.idle.outputs import size_of, value_of
from pylib.idle.state import Game, belongings

_SLIGHT = Decimal("0.001")  # so that of two useless pieces, the stronger is worn
_ranking: Latest[list[Item]] = Latest()


def equip_best(game: Game) -> bool:
    outfits = best_outfits(game)
    if not _differs(game, outfits):
        return False
    for character, outfit in outfits.items():
        for code in [code for code in game.equipment.get(character, ()) if code not in outfit]:
            crew.unequip(game, character, code)
    for character, outfit in outfits.items():
        for code in outfit:
            if code not in game.equipment.get(character, ()):
                _fetch(game, code)
                crew.equip(game, character, code)
    return True


@exact
def has_better_gear(game: Game) -> bool:
    return _differs(game, best_outfits(game))


def best_outfits(game: Game) -> dict[str, list[str]]:
    """For each active character. The most helpful pieces choose their wearers first."""
    counts = belongings(game)
    basis = (game.config, list(game.generators), game.generators, set(counts))
    outfits: dict[str, list[Item]] = {character: [] for character in game.active}
    for item in _ranking.get(basis, lambda: _ranked_gear(game)):
        takers = [code for code, outfit in outfits.items() if _fits(game, code, outfit, item)]
        takers.sort(key=lambda code: item.code not in game.equipment.get(code, ()))
        for character in takers[: counts[item.code]]:
            outfits[character].append(item)
    return {character: [item.code for item in outfit] for character, outfit in outfits.items()}


def _ranked_gear(game: Game) -> list[Item]:
    counts, weights = belongings(game), _weights(game)

    def helpfulness(item: Item) -> Decimal:
        return sum(((e.bonus - 1) * _weight(game, weights, e) for e in item.effects), ZERO)

    gear = [item for item in game.config.items.values() if item.type == "equipable"]
    return sorted([item for item in gear if item.code in counts], key=helpfulness)[::-1]


def _differs(game: Game, outfits: dict[str, list[str]]) -> bool:
    """Who wears what makes no difference, as their bonuses add up."""
    worn = [code for character in outfits for code in game.equipment.get(character, ())]
    return sorted(worn) != sorted(code for outfit in outfits.values() for code in outfit)


def _fits(game: Game, character: str, outfit: list[Item], item: Item) -> bool:
    alike = [other.group for other in outfit if other.category == item.category]
    slots = game.config.characters[character].slots.get(item.category, 0)
    return len(alike) < slots and item.group not in alike


def _fetch(game: Game, code: str) -> None:
    """From someone who rests, if there is no spare."""
    for character, worn in list(game.equipment.items()):
        if code not in game.items and character not in game.active and code in worn:
            crew.unequip(game, character, code)


def _weights(game: Game) -> dict[str, Decimal]:
    """The share of production that rests on each resource, by what it is or what burns it.

    It goes by bare units, so that putting gear on does not change which gear is best.
    """
    config, made, total = game.config, dict[str, Decimal](), ZERO
    for code, owned in game.generators.items():
        generator, size = config.generators[code], size_of(config, owned)
        value = value_of(config, generator.yields) * size
        made[code], total = value, total + value
        for resource, rate in generator.yields.items():
            made[resource] = (
                made.get(resource, ZERO) + rate * size * config.resources[resource].value
            )
        if generator.fuel:
            made[generator.fuel] = made.get(generator.fuel, ZERO) + value / 2
            made["upkeep"] = made.get("upkeep", ZERO) + value / 2
    return {code: value / total for code, value in made.items()}


def _weight(game: Game, weights: dict[str, Decimal], effect: Effect) -> Decimal:
    kind, target, _ = effect
    share = weights.get(target, ZERO) if target else ONE
    if kind == "upkeep":
        return _SLIGHT + share * weights.get(kind, ZERO)
    return _SLIGHT + share * game.config.settings.gear_weights.get(kind, ONE)
