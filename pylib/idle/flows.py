"""What is made and burned each second, as things stand."""

from decimal import Decimal
from typing import NamedTuple

from pylib.idle.amounts import ZERO, exact
from pylib.idle.bonuses import bonuses_of
from pylib.idle.config.definitions import Amounts
from pylib.idle.latest import Latest
from pylib.idle.outputs import Output, full_output
from pylib.idle.state import Game
from pylib.idle.workforce import Workforce, workforce_of


class Flows(NamedTuple):
    gross: Amounts
    loss: Amounts
    net: Amounts
    outputs: dict[str, Output]  # of the generators that are owned


class Rates(NamedTuple):
    """`Flows` without a figure for each generator, which few turns need."""

    gross: Amounts
    loss: Amounts
    net: Amounts
    paces: dict[str | None, Decimal]  # by fuel, of those that have run out


class Shortage(NamedTuple):
    fuel: str
    generators: int  # the kinds that it slows
    pace: Decimal


_latest_rates: Latest[Rates] = Latest()


def flows_of(game: Game) -> Flows:
    """The caller's own copy."""
    gross, loss, net, _ = rates_of(game)
    codes = [each.code for group in game.config.by_fuel.values() for each in group]
    outputs = outputs_of(game, codes)
    own = {code: output._replace(yields=dict(output.yields)) for code, output in outputs.items()}
    return Flows(dict(gross), dict(loss), dict(net), own)


def rates_of(game: Game) -> Rates:
    """The same object for as long as nothing behind it changes. Do not alter it."""
    empty = [fuel for fuel in game.config.by_fuel if fuel and not game.resources[fuel]]
    workforce = workforce_of(game)
    return _latest_rates.get((workforce, empty), lambda: _rates(workforce, empty))


@exact
def outputs_of(game: Game, codes: list[str]) -> dict[str, Output]:
    """Of those that are owned. Do not alter them."""
    config, bonuses, paces, outputs = game.config, bonuses_of(game), rates_of(game).paces, {}
    for code in filter(game.generators.get, codes):
        full = full_output(config, bonuses, code, game.generators[code])
        pace = ZERO if code in game.paused else paces.get(config.generators[code].fuel)
        outputs[code] = full if pace is None else full.slowed(pace)
    return outputs


@exact
def click_yield(game: Game) -> Decimal:
    settings, gross = game.config.settings, rates_of(game).gross[game.config.primary]
    base = max(settings.click_minimum, gross * settings.click_share)
    return base * bonuses_of(game).total("click")


@exact
def first_output(game: Game, code: str) -> Output:
    """What a generator's first unit would make and burn."""
    return full_output(game.config, bonuses_of(game), code, 1)


def shortages(game: Game) -> list[Shortage]:
    """The fuels that have run out."""
    running = game.generators.keys() - game.paused
    return [
        Shortage(fuel, sum(each.code in running for each in game.config.by_fuel[fuel]), pace)
        for fuel, pace in rates_of(game).paces.items()
        if fuel
    ]


@exact
def _rates(workforce: Workforce, empty: list[str]) -> Rates:
    gross = dict.fromkeys(workforce.config.resources, ZERO)
    loss, paces = dict(gross), dict[str | None, Decimal]()
    for fuel, (made, burns, _) in workforce.groups.items():
        if fuel:
            loss[fuel] = demand = sum(burns.values(), ZERO)
            if fuel in empty and demand > gross[fuel]:
                # They share what arrives, so the stock stays at exactly zero.
                loss[fuel], paces[fuel] = gross[fuel], gross[fuel] / demand
        for resource, rates in made.items():
            slowed = map(paces[fuel].__mul__, rates.values()) if fuel in paces else rates.values()
            gross[resource] = sum(slowed, gross[resource])
    return Rates(gross, loss, {code: gross[code] - loss[code] for code in gross}, paces)
