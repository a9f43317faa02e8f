"""The pace that Time & Space is tuned to, and whether the bots' games kept it."""

from itertools import pairwise
from math import inf
from statistics import fmean
from typing import NamedTuple

from tools.bots.idle.diary import DAY, HOUR, Diary
from tools.bots.idle.players import OPENING_SECONDS


class Target(NamedTuple):
    name: str
    measured: float
    low: float
    high: float

    @property
    def met(self) -> bool:
        return self.low <= self.measured <= self.high


def first_hour_targets(diary: Diary, fewest_minutes: int) -> list[Target]:
    config = diary.game.config
    resources, tiers = list(config.resources), list(config.tiers)
    opening = [time for time in diary.purchase_times if time < OPENING_SECONDS]
    first_run = _when(diary, tiers[0])
    novelties = [_when(diary, code) for code in (*config.generators, *config.achievements)]
    regained = diary.firsts.get("regained", inf)
    return [
        Target("clicks to the first generator", diary.clicks_to_first_generator, 1, 10),
        Target("minutes to three resources", _when(diary, *resources[:3]) / 60, 0, 10),
        Target("minutes to a drop", _when(diary, "drop") / 60, 0, 10),
        Target("longest wait in ten minutes, in seconds", _gap(opening, OPENING_SECONDS), 0, 60),
        Target("most minutes with nothing new", _gap(novelties, first_run) / 60, 0, 6),
        Target("minutes to Tier 1", first_run / 60, fewest_minutes, 60),
        Target("times faster to regain that value", first_run / (regained - first_run), 3, inf),
    ]


def first_craft_target(diary: Diary) -> Target:
    return Target("minutes to a craft", _when(diary, "crafts") / 60, 0, 10)


def week_targets(diary: Diary, most_days: int) -> list[Target]:
    config, tiers = diary.game.config, list(diary.game.config.tiers)
    rebuilds, ended = diary.runs[1:], diary.runs[:-1]
    least_load = min((run.peak_load for run in ended), default=0)
    return [
        Target("hours to Tier 2", _when(diary, *tiers[1:2]) / HOUR, 18, 36),
        Target("days to every resource", _when(diary, *config.resources) / DAY, 4, most_days),
        Target("days to Tier 3", _when(diary, tiers[-1]) / DAY, 5, most_days),
        Target("most taps to rebuild", max((run.taps for run in rebuilds), default=inf), 0, 10),
        Target("resets that left no income", sum(not r.income_at_once for r in rebuilds), 0, 0),
        Target("taps of Buy all that starved", diary.starved_purchases, 0, 0),
        Target("runs in which fuel never bound", sum(not run.fuel_bound for run in ended), 0, 0),
        Target("% of the fuel burned at a run's peak, at least", float(100 * least_load), 50, inf),
    ]


def month_targets(diary: Diary) -> list[Target]:
    config, blocked = diary.game.config, diary.limits.total()
    shares = [100 * diary.limits[code] / blocked for code in config.resources]
    return [
        gap_target(diary, 4),
        Target("% of blocked purchases, for the rarest limit", min(shares), 3, inf),
        Target("% of blocked purchases, for the commonest", max(shares), 0, 50),
        *boost_targets(diary),
    ]


def boost_targets(diary: Diary) -> list[Target]:
    return [
        Target("% of the time boosted", float(100 * diary.boosted_seconds / diary.now), 0, 50),
        Target("most hours of boost in hand", float(diary.most_boost_held / HOUR), 0, 72),
    ]


def gap_target(diary: Diary, most_days: int) -> Target:
    longest = _gap([seconds for seconds, _, _ in diary.resets], diary.now) / DAY
    return Target(f"most days with no reset, to day {diary.now // DAY + 1}", longest, 0, most_days)


def planning_targets(planner: Diary, obvious: Diary) -> list[Target]:
    config = planner.game.config
    last, differ = list(config.tiers)[-1], planner.builds_differ
    groups = {item.group for item in config.items.values() if item.type == "equipable"}
    unused = {*config.characters, *groups} - planner.helpers
    saved = 100 * (1 - _when(planner, last) / _when(obvious, last))
    return [
        Target("days to every achievement", _when(planner, *config.achievements) / DAY, 5, 9),
        Target("% less time to Tier 3 than the obvious player", saved, 25, inf),
        Target("% of visits where active and idle builds differ", 100 * fmean(differ), 25, inf),
        Target("characters and groups in no best build", len(unused), 0, 0),
    ]


def _when(diary: Diary, *keys: str) -> float:
    return max((diary.firsts.get(key, inf) for key in keys), default=inf)


def _gap(times: list[int] | list[float], end: float) -> float:
    inside = sorted(time for time in times if time < end)
    return max(after - before for before, after in pairwise([0, *inside, end]))
