"""Reads characters, prestige tiers and achievements."""

from pylib.core import Field
from pylib.idle.amounts import ONE, TEN
from pylib.idle.config.definitions import RESETTABLE, TALLIES, Achievement, Character, Reward, Tier
from pylib.idle.config.items import read_bundle
from pylib.idle.config.reader import MOST_ENTRIES, Reader, number, positive

_MOST_SLOTS = 12
_NEEDS_TARGET = {"earned": "resource", "prestiges": "tier", "materialCrafts": "material"}
_MEASURES = (*TALLIES, "artifactKinds", *_NEEDS_TARGET)


def read_characters(reader: Reader) -> dict[str, Character]:
    def build(code: str, entry: Field) -> Character:
        slots = entry["slots"]
        return Character(
            code,
            effects=tuple(map(reader.effect, entry["effects"].items(MOST_ENTRIES))),
            slots={
                category: slots[category].integer(1, _MOST_SLOTS)
                for category in reader.amounts(slots, "category")
            },
            earned_by=reader.optional_reference(entry.get("earnedBy"), "achievement"),
        )

    return reader.define_all(reader.section("characters", "characters"), "character", build)


def read_tiers(reader: Reader) -> dict[str, Tier]:
    def build_reward(code: str, entry: Field) -> Reward:
        if seats := entry.get("pointsPerActiveCharacter"):
            return Reward(code, None, seats.integer(1))
        return Reward(code, reader.effect(entry["effect"]), 0)

    def build(code: str, entry: Field) -> Tier:
        growth = number(entry["minimumGrowthPerPoint"], ONE)
        if growth == 1:
            entry["minimumGrowthPerPoint"].fail("must be more than 1")
        resets = {part.one_of(RESETTABLE) for part in entry["resets"].items(len(RESETTABLE), 1)}
        return Tier(
            code,
            resets=tuple(part for part in RESETTABLE if part in resets),
            minimum=number(entry["minimumValue"], TEN),  # less would be worth no point
            minimum_growth=growth,
            rewards=tuple(reader.define_all(entry["rewards"], "reward", build_reward).values()),
        )

    return reader.define_all(reader.section("prestige", "tiers"), "tier", build)


def read_achievements(reader: Reader) -> dict[str, Achievement]:
    def build(code: str, entry: Field) -> Achievement:
        measure = entry["measure"].one_of(_MEASURES)
        kind = _NEEDS_TARGET.get(measure)
        return Achievement(
            code,
            measure,
            target=reader.reference(entry["target"], kind) if kind else None,
            goal=positive(entry["goal"]),
            rewards=read_bundle(reader, entry["rewards"], "resource", "item", "artifact"),
        )

    return reader.define_all(reader.section("achievements", "achievements"), "achievement", build)
