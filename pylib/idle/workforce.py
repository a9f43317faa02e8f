"""The output of all running generators at full pace, gathered by what they burn."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.idle.amounts import ZERO, exact
from pylib.idle.bonuses import Bonuses, bonuses_of
from pylib.idle.config.definitions import Config
from pylib.idle.latest import Latest
from pylib.idle.outputs import full_output, value_of
from pylib.idle.state import Game

_Column = dict[str, Decimal]  # by generator, in the config's order, which fixes a sum's rounding


class Group(NamedTuple):
    """The generators that burn one fuel, or none."""

    rates: dict[str, _Column]  # by resource
    burns: _Column
    values: _Column  # of what each burner makes


class Workforce(NamedTuple):
    config: Config
    bonuses: Bonuses
    owned: dict[str, int]
    running: dict[str, int]
    groups: dict[str | None, Group]  # by fuel. Whatever makes one comes before its burners


_latest_workforce: Latest[Workforce] = Latest()


def workforce_of(game: Game) -> Workforce:
    """The same object for as long as nothing behind it changes. Do not alter it."""
    basis = (game.config, bonuses_of(game), game.generators, game.paused)
    return _latest_workforce.get(basis, lambda: _workforce(*basis))


@exact
def _workforce(
    config: Config, bonuses: Bonuses, owned: dict[str, int], paused: set[str]
) -> Workforce:
    """From the last one, since a purchase changes the figures of only one generator."""
    last, running = _latest_workforce.last, owned | dict.fromkeys(paused, 0)
    if last is None or last[:2] != (config, bonuses):
        last = Workforce(config, bonuses, {}, {}, _idle_groups(config))
    groups = dict(last.groups)
    for code in {code for code, _ in running.items() ^ last.running.items()}:
        fuel = config.generators[code].fuel
        if groups[fuel] is last.groups[fuel]:
            groups[fuel] = _copied(groups[fuel])
        _, yields, burn = full_output(config, bonuses, code, running.get(code, 0))
        rates, burns, values = groups[fuel]
        for resource, rate in yields.items():
            rates[resource][code] = rate
        if fuel:
            burns[code], values[code] = burn, value_of(config, yields)
    return Workforce(config, bonuses, dict(owned), running, groups)


def _copied(group: Group) -> Group:
    rates = {resource: makers.copy() for resource, makers in group.rates.items()}
    return Group(rates, group.burns.copy(), group.values.copy())


@lru_cache(maxsize=4)
def _idle_groups(config: Config) -> dict[str | None, Group]:
    groups = {}
    for fuel, generators in config.by_fuel.items():
        burners = {each.code: ZERO for each in generators if fuel}
        groups[fuel] = group = Group({}, burners, burners)
        for each in generators:
            for resource in each.yields:
                group.rates.setdefault(resource, {})[each.code] = ZERO
    return groups
