"""Reads resources and generators."""

from pylib.core import Field
from pylib.idle.amounts import ONE, ZERO
from pylib.idle.config.definitions import Generator, Resource
from pylib.idle.config.reader import MOST_ENTRIES, Reader, number, positive


def read_resources(reader: Reader) -> dict[str, Resource]:
    increment = positive(reader.section("resources", "resourceValueIncrement"))
    earlier: list[Resource] = []

    def build(code: str, entry: Field) -> Resource:
        position, energy = len(earlier) + 1, entry.get("energy")
        value = earlier[-1].value * increment * position if earlier else ONE
        earlier.append(Resource(code, position, value, bool(energy and energy.boolean())))
        return earlier[-1]

    return reader.define_all(reader.section("resources", "resources"), "resource", build, 1)


def read_generators(reader: Reader) -> dict[str, Generator]:
    dropped: set[str | None] = set()

    def build(code: str, entry: Field) -> Generator:
        upkeep = entry.get("upkeep")
        artifact = reader.optional_reference(entry.get("artifact"), "artifact")
        if artifact and artifact in dropped:
            entry["artifact"].fail(f"names {artifact}, which another generator already drops")
        dropped.add(artifact)
        return Generator(
            code,
            cost=reader.amounts(entry["cost"], "resource") or entry["cost"].fail("is empty"),
            cost_ratio=number(entry["costRatio"], ONE),
            yields=reader.amounts(entry["yields"], "resource") or entry["yields"].fail("is empty"),
            fuel=reader.reference(upkeep["resource"], "resource") if upkeep else None,
            burn=positive(upkeep["perSecond"]) if upkeep else ZERO,
            artifact=artifact,
        )

    return reader.define_all(reader.section("generators", "generators"), "generator", build, 1)


def group_by_fuel(reader: Reader, generators: list[Generator]) -> dict[str | None, list[Generator]]:
    """Makers before burners, which is only possible without a consumption cycle."""
    groups: dict[str | None, list[Generator]] = {}

    def place(fuel: str | None, waiting: list[str | None]) -> None:
        if fuel in groups:
            return
        for index, maker in enumerate(generators):
            if fuel in maker.yields:
                if maker.fuel in waiting:
                    loop = [maker.fuel, *reversed(waiting[waiting.index(maker.fuel) :])]
                    entry = reader.section("generators", "generators").items(MOST_ENTRIES)[index]
                    entry["upkeep"].fail(f"makes a consumption cycle: {' → '.join(map(str, loop))}")
                place(maker.fuel, [*waiting, maker.fuel])
        groups[fuel] = [generator for generator in generators if generator.fuel == fuel]

    for generator in generators:
        place(generator.fuel, [generator.fuel])
    return groups
