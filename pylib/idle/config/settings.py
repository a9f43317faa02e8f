"""Reads the numbers that belong to no one object."""

from decimal import Decimal

from pylib.core import Field
from pylib.idle.amounts import MOST_COUNT, ONE
from pylib.idle.config.definitions import Multiplier, Settings
from pylib.idle.config.reader import Reader, number, positive

_DEFAULT_SAVING_SECONDS = Decimal(60)
_DEFAULT_GEAR_WEIGHTS = {"cost": Decimal("0.25"), "drops": Decimal("0.1"), "click": Decimal("0.02")}


def read_settings(reader: Reader) -> Settings:
    def section(name: str) -> Field:
        return reader.section("settings", name)

    click, milestones, saves = section("click"), section("milestones"), section("saves")
    saving = reader.optional_section("settings", "buyAllSavesForSeconds")
    weights = reader.optional_section("settings", "equipBestWeights")
    return Settings(
        multipliers=tuple(map(_multiplier, section("purchaseMultipliers").items(20, 1))),
        suffixes=tuple(suffix.text(4) for suffix in section("numberSuffixes").items(100)),
        click_share=number(click["shareOfProduction"]),
        click_minimum=positive(click["minimum"]),
        reveal_share=number(section("revealAtShareOfCost")),
        milestones=tuple(sorted({count.integer(1) for count in milestones["at"].items(100, 1)})),
        milestone_step=milestones["thenEvery"].integer(1),
        milestone_bonus=number(milestones["bonus"], ONE),
        artifact_divisor=positive(section("artifactDrops")["divisor"]),
        artifact_seconds=positive(section("artifactDrops")["periodSeconds"]),
        active_characters=section("activeCharacters").integer(1),
        saving_seconds=number(saving) if saving else _DEFAULT_SAVING_SECONDS,
        gear_weights={
            kind: number(weights[kind]) if weights else default
            for kind, default in _DEFAULT_GEAR_WEIGHTS.items()
        },
        tick_seconds=section("tickSeconds").integer(1, 60),
        away_seconds=section("awayReportSeconds").integer(1),
        latest_save_seconds=saves["latestEverySeconds"].integer(1, 3600),
        scheduled_save_seconds=saves["scheduledEverySeconds"].integer(1),
        scheduled_saves=saves["scheduledKept"].integer(1),
        safety_saves=saves["safetyKept"].integer(1),
        manual_saves=saves["manualKept"].integer(1),
    )


def _multiplier(field: Field) -> Multiplier:
    return "MAX" if field.value == "MAX" else field.integer(1, MOST_COUNT)
