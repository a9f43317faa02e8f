"""What one kind of generator makes and burns at full pace, with its milestones."""

from bisect import bisect_right
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pylib.idle.amounts import ONE, ZERO, exact, power
from pylib.idle.bonuses import Bonuses, production_targets
from pylib.idle.config.definitions import Amounts, Config, Settings


class Output(NamedTuple):
    """A second's worth."""

    pace: Decimal  # 1 at full speed, less when starved of fuel, 0 when paused
    yields: Amounts
    burn: Decimal

    def slowed(self, pace: Decimal) -> "Output":
        yields = {resource: rate * pace for resource, rate in self.yields.items()}
        return Output(self.pace * pace, yields, self.burn * pace)


@lru_cache(maxsize=256)
def full_output(config: Config, bonuses: Bonuses, code: str, owned: int) -> Output:
    units, yields = size_of(config, owned), {}
    rates, burn, upkeep = _factors(config, bonuses, code)
    for resource, rate, bonus in rates:
        yields[resource] = rate * units * bonus
    return Output(ONE, yields, burn and burn * units / upkeep)


def unit_output(config: Config, bonuses: Bonuses, code: str) -> Output:
    """What one unit makes and burns before any milestone."""
    output = full_output(config, bonuses, code, 1)
    first = milestone_factor(config, 1)
    return output if first == 1 else output.slowed(1 / first)._replace(pace=ONE)


@lru_cache(maxsize=1024)
def size_of(config: Config, owned: int) -> Decimal:
    """So many units, with their milestones, make and burn this many times what one does."""
    return owned * milestone_factor(config, owned)


@exact
def value_of(config: Config, amounts: Amounts) -> Decimal:
    """In the primary resource."""
    return sum([amount * config.resources[code].value for code, amount in amounts.items()], ZERO)


def milestones_reached(settings: Settings, owned: int) -> int:
    beyond = max(owned - settings.milestones[-1], 0) // settings.milestone_step
    return bisect_right(settings.milestones, owned) + beyond


def milestone_count(settings: Settings, number: int) -> int:
    """The units needed for milestone `number`, counted from 1. Milestone 0 needs none."""
    listed = (0, *settings.milestones)
    beyond = max(number - len(settings.milestones), 0)
    return listed[number - beyond] + beyond * settings.milestone_step


def milestone_factor(config: Config, owned: int) -> Decimal:
    return _growth(config.settings.milestone_bonus, milestones_reached(config.settings, owned))


_growth = lru_cache(maxsize=128)(power)


@lru_cache(maxsize=256)
def _factors(
    config: Config, bonuses: Bonuses, code: str
) -> tuple[list[tuple[str, Decimal, Decimal]], Decimal, Decimal]:
    """Each resource with its rate and its bonus; then the burn, and what divides it."""
    generator = config.generators[code]
    rates = [
        (resource, rate, bonuses.total("production", production_targets(config, code, resource)))
        for resource, rate in generator.yields.items()
    ]
    return rates, generator.burn, bonuses.total("upkeep", (code, None))
