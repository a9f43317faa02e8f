"""Plays both bots and prints what happened when."""

from math import inf

from pylib.idle import CONFIG
from pylib.idle.notation import duration, short
from tools.bots.idle.players import Bot, check_in, play_actively
from tools.bots.idle.targets import Target, active_targets, check_in_targets

_PLAIN_EVENTS = {"drop": "first drop", "crafts": "first craft", "regained": "value regained"}


def print_pace(seed: int) -> bool:
    """Says whether every target was met."""
    active = play_actively(CONFIG, seed)
    visitor, bought = check_in(CONFIG, seed)
    runs = (
        ("The active bot", active, active_targets(active)),
        ("The check-in bot", visitor, check_in_targets(visitor, bought)),
    )
    for title, bot, targets in runs:
        print(f"{title}, seed {seed}")
        for seconds, event in sorted(_events(bot), key=lambda entry: entry[0]):
            print(f"{duration(seconds):>10}  {event}")
        print("", *map(_verdict, targets), "", sep="\n")
    return all(target.met for _, _, targets in runs for target in targets)


def _events(bot: Bot) -> list[tuple[int, str]]:
    names = dict(_PLAIN_EVENTS)
    for kind, codes in (
        ("resource", CONFIG.resources),
        ("generator", CONFIG.generators),
        ("achievement", CONFIG.achievements),
    ):
        names |= {code: f"{kind}: {CONFIG.name(code)}" for code in codes}
    resets = [
        (seconds, f"{CONFIG.name(tier)} at a value of {short(value, CONFIG.settings.suffixes)}")
        for seconds, tier, value in bot.resets
    ]
    return resets + [(seconds, names[key]) for key, seconds in bot.firsts.items() if key in names]


def _verdict(target: Target) -> str:
    wanted = f"{target.low} to {target.high}" if target.high < inf else f"at least {target.low}"
    mark = "ok" if target.met else "MISSED"
    return f"{mark:>10}  {target.name}: {target.measured:.3g} ({wanted})"
