"""What the view may ask beyond the public names. None of it changes a game, or is a promise."""

from pylib.idle import save_history
from pylib.idle.achievements import needed_to_reveal, progress_of
from pylib.idle.advice import Advice, Lot, advise, production_shares, ranked_lots, would_starve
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
from pylib.idle.crew import (
    active_limit,
    can_activate,
    can_wear,
    has_free_seat,
    is_unlocked,
    reward_seats,
    slot_row,
)
from pylib.idle.drops import artifacts_per_period, is_open, loot_chance
from pylib.idle.engine import IdleRules
from pylib.idle.equip_best import has_better_gear
from pylib.idle.flows import Rates, click_yield, first_output, outputs_of, rates_of, shortages
from pylib.idle.goals import Goal, next_goal, out_of_reach, seconds_to_tier
from pylib.idle.head_starts import head_start
from pylib.idle.history import STEPS_PER_DIGIT, sample_now
from pylib.idle.latest import Latest
from pylib.idle.notation import duration, short
from pylib.idle.outputs import Output, milestone_count, milestones_reached
from pylib.idle.prestige import next_minimum
from pylib.idle.prices import quote_generators, quote_use, seconds_until
from pylib.idle.recipes import pieces_to_make
from pylib.idle.rules import combined
from pylib.idle.save_history import LATEST, distance, has_manual_room
from pylib.idle.state import belongings, held

__all__ = [
    "ITEM_TYPES",
    "LATEST",
    "STEPS_PER_DIGIT",
    "TOP",
    "Achievement",
    "Advice",
    "Amounts",
    "Breakdown",
    "Character",
    "Effect",
    "Factor",
    "Goal",
    "IdleRules",
    "Item",
    "Latest",
    "Look",
    "LootTable",
    "Lot",
    "Modifier",
    "Multiplier",
    "Output",
    "Rates",
    "Resource",
    "Reward",
    "Tier",
    "active_limit",
    "advise",
    "artifact_effect",
    "artifact_level",
    "artifacts_for_level",
    "artifacts_per_period",
    "belongings",
    "breakdowns",
    "can_activate",
    "can_wear",
    "click_yield",
    "combined",
    "distance",
    "duration",
    "first_output",
    "has_better_gear",
    "has_free_seat",
    "has_manual_room",
    "head_start",
    "held",
    "is_open",
    "is_unlocked",
    "loot_chance",
    "milestone_count",
    "milestones_reached",
    "needed_to_reveal",
    "next_goal",
    "next_minimum",
    "out_of_reach",
    "outputs_of",
    "pieces_to_make",
    "production_shares",
    "progress_of",
    "quote_generators",
    "quote_use",
    "ranked_lots",
    "rates_of",
    "reward_effect",
    "reward_seats",
    "sample_now",
    "save_history",
    "seconds_to_tier",
    "seconds_until",
    "share",
    "short",
    "shortages",
    "slot_row",
    "would_starve",
]
