"""Reads characters, prestige tiers and achievements."""

from pylib.core import Field
from pylib.idle.amounts import MOST_COUNT, ONE, TEN
from pylib.idle.config.definitions import (
    RESETTABLE,
    TALLIES,
    Achievement,
    Character,
    Easing,
    HeadStart,
    Reward,
    Tier,
)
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
            effects=reader.effects(entry["effects"]),
            slots={
                category: slots[category].integer(1, _MOST_SLOTS)
                for category in reader.amounts(slots, "category")
            },
            earned_by=reader.optional_reference(entry.get("earnedBy"), "achievement"),
        )

    return reader.define_all(reader.section("characters", "characters"), "character", build)


def read_tiers(reader: Reader) -> dict[str, Tier]:
    def build_reward(code: str, entry: Field) -> Reward:
        most = entry.get("mostPoints")
        reward = Reward(code, None, 0, (), most.integer(1) if most else MOST_COUNT)
        if seats := entry.get("pointsPerActiveCharacter"):
            return reward._replace(points_per_seat=seats.integer(1))
        if steps := entry.get("headStarts"):
            starts = (_head_start(reader, step) for step in steps.items(MOST_ENTRIES, 1))
            return reward._replace(head_starts=tuple(sorted(starts)))
        return reward._replace(effect=reader.effect(entry["effect"]))

    def build(code: str, entry: Field) -> Tier:
        growth = number(entry["minimumGrowthPerPoint"], ONE)
        if growth == 1:
            entry["minimumGrowthPerPoint"].fail("must be more than 1")
        resets = {part.one_of(RESETTABLE) for part in entry["resets"].items(len(RESETTABLE), 1)}
        easing, finale = entry.get("minimumEasing"), entry.get("finale")
        return Tier(
            code,
            resets=tuple(part for part in RESETTABLE if part in resets),
            minimum=number(entry["minimumValue"], TEN),  # less would be worth no point
            minimum_growth=growth,
            rewards=tuple(reader.define_all(entry["rewards"], "reward", build_reward).values()),
            easing=_easing(easing) if easing else None,
            finale=finale.text(400) if finale else "",
        )

    return reader.define_all(reader.section("prestige", "tiers"), "tier", build)


def _easing(field: Field) -> Easing:
    return Easing(field["seconds"].integer(1), field["secondsPerPoint"].integer())


def _head_start(reader: Reader, step: Field) -> HeadStart:
    gifts = reader.amounts(step["gives"], "generator", "item", "artifact")
    counts = tuple((code, step["gives"][code].integer(1, MOST_COUNT)) for code in gifts)
    return HeadStart(step["points"].integer(1), counts)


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
