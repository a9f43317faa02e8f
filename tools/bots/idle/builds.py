"""Chooses a crew and kit as a player who does the sums would: by an estimate, not by playing on."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from pylib import idle
from pylib.idle import Game, crew
from pylib.idle.amounts import exact
from pylib.idle.bonuses import bonuses_of
from pylib.idle.config.definitions import Effect, Item
from pylib.idle.outputs import size_of
from pylib.idle.payback import economy_of, units_of
from pylib.idle.prices import generator_price
from pylib.idle.state import belongings

# Output grows as these powers of what can be spent, of the fuel that can be burned, and of the
# loot that better gear is made from.
_SPENDING_POWER, _FUEL_POWER, _LOOT_POWER = 0.25, 0.6, 0.2
_LEAST_SHARE = 0.02  # of production, for a generator to be worth a thought
_LEAST_HELP = 1.02

Sums = dict[tuple[str, str | None], float]  # Σ(bonus − 1), by kind and target


class Build(NamedTuple):
    score: float
    crew: tuple[str, ...]
    kit: tuple[tuple[str, str], ...]  # wearers and groups, the most helpful first


class _Earner(NamedTuple):
    shares: dict[str, float]  # of all production, by resource
    waits: dict[str, float]  # for the next unit, by resource, where the longest is 1
    fuel: str | None


class Estimate:
    """Scores builds for one game and one way of playing it."""

    @exact
    def __init__(self, game: Game, clicks_a_second: float) -> None:
        self._game, config = game, game.config
        bare = game.copy()
        bare.active = []
        self._earners = _earners(bare)
        self._clicks = clicks_a_second * float(
            config.settings.click_share * bonuses_of(bare).total("click")
        )
        self.pieces = _best_pieces(game)

    def best(self) -> Build:
        """The best pair, and then the best addition to it until the seats are full."""
        free = [code for code in self._game.config.characters if crew.is_unlocked(self._game, code)]
        best = max(map(self._dress, combinations(free, 2)))
        while len(best.crew) < min(crew.active_limit(self._game), len(free)):
            best = max(self._dress((*best.crew, code)) for code in free if code not in best.crew)
        return best

    def helpful(self, build: Build) -> set[str]:
        """The characters and groups whose own effects raise the build's score by 2% or more."""
        parts = {*build.crew, *(group for _, group in build.kit)}
        return {part for part in parts if build.score >= _LEAST_HELP * self._without(build, part)}

    def _without(self, build: Build, part: str) -> float:
        characters = self._game.config.characters
        effects = [characters[code].effects for code in build.crew if code != part]
        effects += [self.pieces[group].effects for _, group in build.kit if group != part]
        return self._score(_added({}, (effect for some in effects for effect in some)))

    def _dress(self, members: tuple[str, ...]) -> Build:
        characters = self._game.config.characters
        sums = _added({}, (effect for code in members for effect in characters[code].effects))
        room = {(code, kind): n for code in members for kind, n in characters[code].slots.items()}
        kit: list[tuple[str, str]] = []
        while options := {
            group: code
            for code in members
            for group, piece in self.pieces.items()
            if room.get((code, piece.category)) and (code, group) not in kit
        }:
            tries = {group: _added(sums, self.pieces[group].effects) for group in options}
            group = max(tries, key=lambda group: self._score(tries[group]))
            sums = tries[group]
            kit.append((options[group], group))
            room[options[group], self.pieces[group].category] -= 1
        return Build(self._score(sums), members, tuple(kit))

    def _score(self, sums: Sums) -> float:
        resources, add = self._game.config.resources, sums.get

        def boost(code: str) -> float:
            everything = 0 if resources[code].energy else add(("production", None), 0)
            return 1 + add(("production", code), 0) + everything

        clicks, total = self._clicks * (1 + add(("click", None), 0)), 0.0
        for shares, waits, fuel in self._earners:
            made = sum([share * boost(code) for code, share in shares.items()])
            primary = self._game.config.primary
            made += shares.get(primary, 0) * boost(primary) * clicks
            means = (1 + add(("cost", None), 0)) / max([w / boost(r) for r, w in waits.items()])
            fed = boost(fuel) * (1 + add(("upkeep", None), 0)) if fuel else 1
            total += made * means**_SPENDING_POWER * fed**_FUEL_POWER
        return float(total * (1 + add(("drops", None), 0)) ** _LOOT_POWER)


def _added(sums: Sums, effects: Iterable[Effect]) -> Sums:
    sums = dict(sums)
    for kind, target, bonus in effects:
        sums[kind, target] = sums.get((kind, target), 0) + float(bonus) - 1
    return sums


def _earners(game: Game) -> list[_Earner]:
    config, economy = game.config, economy_of(game)
    units, gross = units_of(config, bonuses_of(game)), idle.flows_of(game).gross
    made = {code: units[code].value * size_of(config, n) for code, n in game.generators.items()}
    total, earners = sum(made.values()), []
    for code, value in made.items():
        generator, share = config.generators[code], value / total
        if share >= _LEAST_SHARE:
            values = {r: rate * config.resources[r].value for r, rate in generator.yields.items()}
            price = generator_price(game, code, 1)
            waits = {r: cost / (gross[r] or Decimal(1)) for r, cost in price.items()}
            fuel = generator.fuel
            is_short = fuel and 2 * economy.demand[fuel] > economy.supply[fuel]
            earners.append(
                _Earner(
                    {r: float(share * part / sum(values.values())) for r, part in values.items()},
                    {r: float(wait / max(waits.values())) for r, wait in waits.items()},
                    fuel if is_short else None,
                )
            )
    return earners


def ladders(game: Game) -> dict[str, list[Item]]:
    """Each group's pieces, the strongest first."""
    groups = defaultdict(list)
    for item in reversed(game.config.items.values()):
        if item.type == "equipable":
            groups[item.group].append(item)
    return groups


def _best_pieces(game: Game) -> dict[str, Item]:
    """Of each group, the strongest that is owned or could be crafted now."""
    owned, pieces = belongings(game), {}
    for group, ladder in ladders(game).items():
        for item in ladder:
            if item.code in owned or not idle.quote_craft(game, item.code, 1).missing:
                pieces[group] = item
                break
    return pieces
