"""A generator's figures taken apart. The factors of each multiply out to its total."""

from decimal import Decimal
from typing import NamedTuple

from pylib.idle.amounts import ONE, ZERO, exact, power
from pylib.idle.bonuses import Modifier, bonuses_of, production_targets
from pylib.idle.flows import outputs_of
from pylib.idle.outputs import milestone_factor
from pylib.idle.prices import generator_price
from pylib.idle.state import Game


class Factor(NamedTuple):
    origin: str  # owned, milestones, crew, pace, growth, or the origin of a Modifier
    value: Decimal
    sources: tuple[Modifier, ...] = ()
    divides: bool = False


class Breakdown(NamedTuple):
    kind: str  # production, upkeep or cost
    resource: str
    base: Decimal
    factors: list[Factor]
    total: Decimal


@exact
def breakdowns(game: Game, code: str) -> list[Breakdown]:
    generator, owned = game.config.generators[code], game.generators.get(code, 0)
    output = outputs_of(game, [code]).get(code)
    size = [
        Factor("owned", Decimal(owned)),
        Factor("milestones", milestone_factor(game.config, owned)),
    ]
    pace = [Factor("pace", output.pace)] if output and output.pace < 1 else []
    parts = []
    for resource, base in generator.yields.items():
        bonuses = _factors(game, "production", production_targets(game.config, code, resource))
        total = output.yields[resource] if output else ZERO
        parts.append(Breakdown("production", resource, base, size + bonuses + pace, total))
    if generator.fuel:
        factors = size + _factors(game, "upkeep", (code, None)) + pace
        burn = output.burn if output else ZERO
        parts.append(Breakdown("upkeep", generator.fuel, generator.burn, factors, burn))
    growth = Factor("growth", power(generator.cost_ratio, owned))
    factors = [growth, *_factors(game, "cost", (code, None))]
    for resource, total in generator_price(game, code, 1).items():
        parts.append(Breakdown("cost", resource, generator.cost[resource], factors, total))
    return parts


def _factors(game: Game, kind: str, targets: tuple[str | None, ...]) -> list[Factor]:
    def applies(modifier: Modifier) -> bool:
        return modifier.effect.kind == kind and modifier.effect.target in targets

    bonuses, divides = bonuses_of(game), kind != "production"
    crew = tuple(filter(applies, bonuses.crew))
    together = sum((member.effect.bonus - 1 for member in crew), ONE)
    return [Factor("crew", together, crew, divides)] * bool(crew) + [
        Factor(other.origin, other.effect.bonus, (other,), divides)
        for other in filter(applies, bonuses.others)
    ]
