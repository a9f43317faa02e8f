"""Saves that are out of play. They stay, byte for byte, until the player deletes them.

One is named `set-aside:NAME:3`, or `set-aside:NAME:kept3` once the player knows that it opens.
"""

from collections.abc import Callable, Collection
from itertools import count
from typing import Any

from pylib.core import Rules
from pylib.core.entries import PROGRESS, SET_ASIDE, Changes, Entries, entry_problems
from pylib.core.rules import card_of
from web.shell.storage.listing import Listing

_KEPT = "kept"


def place_aside(name: str, text: str, read: Callable[[str], str | None], mark: str = "") -> str:
    """The name to keep a save under: a free one, unless this very text is kept already."""
    places = (f"{SET_ASIDE}{name}:{mark}{number}" for number in count(1))
    return next(place for place in places if read(place) in {None, text})


def home_of(place: str) -> str:
    """The name that a save had before it was set aside."""
    return place.removeprefix(SET_ASIDE).rpartition(":")[0]


def usable(game: Listing, rules: Rules[Any, Any, Any], entries: Entries) -> list[str]:
    """Those that this release can open. An older one sets aside whatever is newer than itself."""
    homes = {place: home_of(place) for place in entries if place.startswith(SET_ASIDE)}
    return [
        place
        for place, home in homes.items()
        if not home.startswith(SET_ASIDE)
        and not entry_problems({home: entries[place]}, rules.formats, game.keys)
    ]


def next_offer(game: Listing, rules: Rules[Any, Any, Any], entries: Entries) -> list[str]:
    """Usable ones that the player has not been told of: the earliest for each name."""
    untold = {k: text for k, text in entries.items() if _KEPT not in k.rpartition(":")[2]}
    return list({home_of(place): place for place in usable(game, rules, untold)[::-1]}.values())


def summary(rules: Rules[Any, Any, Any], entries: Entries, places: Collection[str]) -> str:
    """What a player would know these saves by, if anything."""
    labels = ", ".join(filter(None, (rules.label(home_of(place)) for place in places)))
    card = _card(rules, {home_of(place): entries[place] for place in places})
    line = card.partition("\n")[0]
    return labels or (line and f"“{line}”")


def brought_back(
    rules: Rules[Any, Any, Any], entries: Entries, places: Collection[str]
) -> dict[str, str]:
    """The entries with these in play, and with what they replace set aside in turn."""
    result = {name: text for name, text in entries.items() if name not in places}
    for place in places:
        home = home_of(place)
        if result.get(home, entries[place]) != entries[place]:
            result[place_aside(home, result[home], result.get, _KEPT)] = result[home]
        result[home] = entries[place]
    result[PROGRESS] = _card(rules, result)
    return {name: text for name, text in result.items() if text or name != PROGRESS}


def declined(entries: Entries, places: Collection[str]) -> Changes:
    """Renames them, so that only the hub goes on listing them."""
    kept: Changes = {
        place_aside(home_of(place), entries[place], entries.get, _KEPT): entries[place]
        for place in places
    }
    return kept | dict.fromkeys(places)


def _card(rules: Rules[Any, Any, Any], entries: Entries) -> str:
    state = rules.load(entries, on_damage=lambda *_: None)
    return "" if state is None else card_of(rules, state)
