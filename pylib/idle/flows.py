"""What is made and burned each second, as things stand."""

from bisect import bisect_right
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.idle.amounts import ONE, ZERO, exact, power
from pylib.idle.bonuses import Bonuses, bonuses_of, production_targets
from pylib.idle.config.definitions import Amounts, Config, Settings
from pylib.idle.latest import Latest
from pylib.idle.state import Game


class Output(NamedTuple):
    """All of one generator's units, a second."""

    pace: Decimal  # 1 at full speed, less when starved of fuel, 0 when paused
    yields: Amounts
    burn: Decimal


class Flows(NamedTuple):
    gross: Amounts
    loss: Amounts
    net: Amounts
    outputs: dict[str, Output]  # of the generators that are owned


_latest_flows: Latest[Flows] = Latest()


def flows_of(game: Game) -> Flows:
    """The caller's own copy."""
    gross, loss, net, outputs = shared_flows(game)
    own = {code: output._replace(yields=dict(output.yields)) for code, output in outputs.items()}
    return Flows(dict(gross), dict(loss), dict(net), own)


def shared_flows(game: Game) -> Flows:
    """The same object for as long as nothing behind it changes. Do not alter it."""
    fuels = game.config.by_fuel
    empty = tuple([fuel for fuel in fuels if fuel and not game.resources[fuel]])
    basis = (game.config, bonuses_of(game), game.generators.copy(), game.paused.copy(), empty)
    return _latest_flows.get(basis, lambda: _flows(*basis))


@exact
def click_yield(game: Game) -> Decimal:
    settings, gross = game.config.settings, shared_flows(game).gross[game.config.primary]
    base = max(settings.click_minimum, gross * settings.click_share)
    return base * bonuses_of(game).total("click")


@exact
def first_output(game: Game, code: str) -> Output:
    """What a generator's first unit would make and burn."""
    return _full_output(game.config, bonuses_of(game), code, 1)


class Shortage(NamedTuple):
    fuel: str
    generators: int  # the kinds that it slows
    pace: Decimal


def shortages(game: Game) -> list[Shortage]:
    """The fuels that have run out."""
    outputs, found = shared_flows(game).outputs, []
    for fuel, burners in game.config.by_fuel.items():
        running = [each.code for each in burners if each.code not in game.paused]
        paces = [outputs[code].pace for code in running if code in outputs]
        if fuel and paces and paces[0] < 1:
            found.append(Shortage(fuel, len(paces), paces[0]))
    return found


def unit_output(config: Config, bonuses: Bonuses, code: str) -> Output:
    """What one unit makes and burns at full pace, before any milestone."""
    output = _full_output(config, bonuses, code, 1)
    first = milestone_factor(config, 1)
    return output if first == 1 else _slowed(output, 1 / first)._replace(pace=ONE)


def milestones_reached(settings: Settings, owned: int) -> int:
    beyond = max(owned - settings.milestones[-1], 0) // settings.milestone_step
    return bisect_right(settings.milestones, owned) + beyond


def milestone_count(settings: Settings, number: int) -> int:
    """The units needed for milestone `number`, counted from 1. Milestone 0 needs none."""
    listed = (0, *settings.milestones)
    beyond = max(number - len(settings.milestones), 0)
    return listed[number - beyond] + beyond * settings.milestone_step


@lru_cache(maxsize=512)
def milestone_factor(config: Config, owned: int) -> Decimal:
    return power(config.settings.milestone_bonus, milestones_reached(config.settings, owned))


@exact
def _flows(
    config: Config,
    bonuses: Bonuses,
    owned: dict[str, int],
    paused: set[str],
    empty: tuple[str, ...],
) -> Flows:
    gross, loss = dict.fromkeys(config.resources, ZERO), dict.fromkeys(config.resources, ZERO)
    outputs: dict[str, Output] = {}
    for fuel, generators in config.by_fuel.items():
        group = {}
        for generator in generators:
            if count := owned.get(generator.code):
                full = _full_output(config, bonuses, generator.code, count)
                group[generator.code] = _slowed(full, ZERO) if generator.code in paused else full
        if fuel:
            loss[fuel] = demand = sum([output.burn for output in group.values()], ZERO)
            if fuel in empty and demand > gross[fuel]:
                # They share what arrives, so the stock stays at exactly zero.
                loss[fuel], pace = gross[fuel], gross[fuel] / demand
                group = {code: _slowed(output, pace) for code, output in group.items()}
        for output in group.values():
            for resource, rate in output.yields.items():
                gross[resource] += rate
        outputs |= group
    return Flows(gross, loss, {code: gross[code] - loss[code] for code in gross}, outputs)


@lru_cache(maxsize=512)
def _full_output(config: Config, bonuses: Bonuses, code: str, owned: int) -> Output:
    generator, units, yields = config.generators[code], owned * milestone_factor(config, owned), {}
    for resource, rate in generator.yields.items():
        bonus = bonuses.total("production", production_targets(config, code, resource))
        yields[resource] = rate * units * bonus
    burn = generator.burn and generator.burn * units / bonuses.total("upkeep", (code, None))
    return Output(ONE, yields, burn)


def _slowed(output: Output, pace: Decimal) -> Output:
    yields = {resource: rate * pace for resource, rate in output.yields.items()}
    return Output(output.pace * pace, yields, output.burn * pace)
