"""The pace that Time & Space is tuned to, and whether a bot's game kept it."""

from itertools import pairwise
from math import inf
from typing import NamedTuple

from tools.bots.idle.players import DAY, HOUR, OPENING_SECONDS, Bot


class Target(NamedTuple):
    name: str
    measured: float
    low: float
    high: float

    @property
    def met(self) -> bool:
        return self.low <= self.measured <= self.high


def active_targets(bot: Bot) -> list[Target]:
    resources, tiers = list(bot.game.config.resources), list(bot.game.config.tiers)
    opening = [time for time in bot.purchase_times if time < OPENING_SECONDS]
    longest_wait = max(after - before for before, after in pairwise([0, *opening, OPENING_SECONDS]))
    first_run = _when(bot, tiers[0])
    speed_up = first_run / (bot.firsts["regained"] - first_run) if "regained" in bot.firsts else 0
    return [
        Target("clicks to the first generator", bot.clicks_to_first_generator, 1, 10),
        Target("minutes to three resources", _when(bot, *resources[:3]) / 60, 0, 10),
        Target("minutes to a drop", _when(bot, "drop") / 60, 0, 10),
        Target("minutes to a craft", _when(bot, "crafts") / 60, 0, 10),
        Target("longest wait in the first ten minutes, in seconds", longest_wait, 0, 60),
        Target("minutes to Tier 1", first_run / 60, 30, 60),
        Target("times faster to regain that value", speed_up, 3, inf),
    ]


def check_in_targets(bot: Bot, bought: list[int]) -> list[Target]:
    config, tiers = bot.game.config, list(bot.game.config.tiers)
    return [
        Target("fewest purchases on arriving", min(bought), 1, inf),
        Target("hours to Tier 2", _when(bot, *tiers[1:2]) / HOUR, 18, 36),
        Target("days to every resource", _when(bot, *config.resources) / DAY, 5, 9),
        Target("days to Tier 3", _when(bot, *tiers[2:3]) / DAY, 5, 9),
        Target("days to every achievement", _when(bot, *config.achievements) / DAY, 5, 9),
    ]


def _when(bot: Bot, *keys: str) -> float:
    return max((bot.firsts.get(key, inf) for key in keys), default=inf)
