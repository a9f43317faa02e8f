"""What the view may ask beyond the public names. None of it changes a game, or is a promise."""

from pylib.idle import save_history
from pylib.idle.achievements import needed_to_reveal, progress_of
from pylib.idle.amounts import TOP, share
from pylib.idle.bonuses import (
    Modifier,
    artifact_effect,
    artifact_level,
    artifacts_for_level,
    reward_effect,
)
from pylib.idle.breakdown import Breakdown, Factor, breakdowns
from pylib.idle.config.definitions import (
    ITEM_TYPES,
    Achievement,
    Amounts,
    Character,
    Effect,
    Item,
    Look,
    LootTable,
    Multiplier,
    Resource,
    Reward,
    Tier,
)
from pylib.idle.crew import active_limit, can_activate, can_wear, is_unlocked, reward_seats
from pylib.idle.drops import artifacts_per_period, is_open, loot_chance
from pylib.idle.engine import IdleRules
from pylib.idle.flows import (
    Output,
    click_yield,
    first_output,
    milestone_count,
    milestones_reached,
    shared_flows,
)
from pylib.idle.history import STEPS_PER_DIGIT, sample_now
from pylib.idle.notation import duration, short
from pylib.idle.prestige import is_any_ready, next_minimum
from pylib.idle.prices import quote_generators, quote_use, seconds_until
from pylib.idle.save_history import LATEST, has_manual_room
from pylib.idle.state import held

__all__ = [
    "ITEM_TYPES",
    "LATEST",
    "STEPS_PER_DIGIT",
    "TOP",
    "Achievement",
    "Amounts",
    "Breakdown",
    "Character",
    "Effect",
    "Factor",
    "IdleRules",
    "Item",
    "Look",
    "LootTable",
    "Modifier",
    "Multiplier",
    "Output",
    "Resource",
    "Reward",
    "Tier",
    "active_limit",
    "artifact_effect",
    "artifact_level",
    "artifacts_for_level",
    "artifacts_per_period",
    "breakdowns",
    "can_activate",
    "can_wear",
    "click_yield",
    "duration",
    "first_output",
    "has_manual_room",
    "held",
    "is_any_ready",
    "is_open",
    "is_unlocked",
    "loot_chance",
    "milestone_count",
    "milestones_reached",
    "needed_to_reveal",
    "next_minimum",
    "progress_of",
    "quote_generators",
    "quote_use",
    "reward_effect",
    "reward_seats",
    "sample_now",
    "save_history",
    "seconds_until",
    "share",
    "shared_flows",
    "short",
]
