"""Plays the bots, and prints what happened when and how that compares with the targets."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf

from pylib.idle import CONFIG
from pylib.idle.notation import duration, short
from tools.bots.idle import targets
from tools.bots.idle.diary import Diary
from tools.bots.idle.players import Obvious, Planner, check_in, stay
from tools.bots.idle.targets import Target

MONTH_DAYS = 45
_PLANNED_DAYS = 30
_PLAIN_EVENTS = {"drop": "first drop", "crafts": "first craft", "regained": "value regained"}


def print_pace(seeds: list[int], days: int) -> bool:
    """One seed also gets its timelines. Says whether every target was met."""
    results: dict[str, dict[str, list[Target]]] = defaultdict(lambda: defaultdict(list))
    for seed in seeds:
        for title, diary, measured in _games(seed, days):
            if len(seeds) == 1:
                print(title, *_timeline(diary), "", sep="\n")
            for target in measured:
                results[title][target.name].append(target)
    for title, rows in results.items():
        print(f"{title}, seeds {', '.join(map(str, seeds))}")
        print(*map(_verdict, rows.values()), "", sep="\n")
    return all(each.met for rows in results.values() for row in rows.values() for each in row)


def _games(seed: int, days: int) -> Iterator[tuple[str, Diary, list[Target]]]:
    diary = stay(Obvious(CONFIG, seed))
    yield "The obvious player, staying", diary, targets.first_hour_targets(diary, 30)
    diary = stay(Planner(CONFIG, seed))
    measured = [*targets.first_hour_targets(diary, 20), targets.first_craft_target(diary)]
    yield "The planning player, staying", diary, measured

    player = Obvious(CONFIG, seed)
    obvious = check_in(player, MONTH_DAYS)
    measured = targets.week_targets(obvious, 11) + targets.month_targets(obvious)
    if days > MONTH_DAYS:
        measured.append(targets.gap_target(check_in(player, days), 14))
    yield "The obvious player, checking in", obvious, measured

    diary = check_in(Planner(CONFIG, seed), _PLANNED_DAYS)
    measured = targets.week_targets(diary, 9) + targets.planning_targets(diary, obvious)
    measured += [targets.gap_target(diary, 4), *targets.boost_targets(diary)]
    yield "The planning player, checking in", diary, measured


def _timeline(diary: Diary) -> list[str]:
    names = dict(_PLAIN_EVENTS)
    for kind, codes in (
        ("resource", CONFIG.resources),
        ("generator", CONFIG.generators),
        ("achievement", CONFIG.achievements),
    ):
        names |= {code: f"{kind}: {CONFIG.name(code)}" for code in codes}
    events = [
        (seconds, f"{CONFIG.name(tier)} at a value of {short(value, CONFIG.settings.suffixes)}")
        for seconds, tier, value in diary.resets
    ]
    events += [(seconds, names[key]) for key, seconds in diary.firsts.items() if key in names]
    events.sort(key=lambda event: event[0])
    return [f"{duration(seconds):>10}  {event}" for seconds, event in events]


def _verdict(row: list[Target]) -> str:
    name, _, low, high = row[0]
    wanted = f"{low} to {high}" if high < inf else f"at least {low}"
    mark = "ok" if all(target.met for target in row) else "MISSED"
    figures = sorted(target.measured for target in row)
    measured = " to ".join(dict.fromkeys(f"{figure:.3g}" for figure in (figures[0], figures[-1])))
    return f"{mark:>10}  {name}: {measured} ({wanted})"
