"""Checks that each of a companion's dates can be played to its end, by every path."""

from collections.abc import Iterator
from typing import Any

from tools.heartline.check_text import Faults, field_faults, pattern_faults, text_faults, within

_PLACES = ("beach", "cafe", "car")
_TURNS = range(5, 9)
_LONGEST_BUTTON = 32


def date_faults(dates: dict[str, Any]) -> Faults:
    yield from (f"has no first date at the {place}" for place in _PLACES if place not in dates)
    if not {date.get("stage") for date in dates.values()} >= {0, 2, 3}:
        yield "needs dates that open at stages 0, 2 and 3"
    for key, date in dates.items():
        yield from within(f"date {key}", _date(date))


def _date(date: dict[str, Any]) -> Faults:
    wrong = list(field_faults(date, "title place stage invite where beats endings recall"))
    for key, beat in date.get("beats", {}).items():
        wrong += within(key, _beat(beat, {*date["beats"], "end"}))
    yield from wrong
    if wrong:
        return
    if date["place"] not in _PLACES:
        yield "`place` is not beach, cafe or car"
    yield from field_faults(date["endings"], "close easy")
    for text in (*date["endings"].values(), date["recall"], date["invite"]):
        yield from text_faults(text)
    if len(date["where"]) > _LONGEST_BUTTON:
        yield f"“{date['where']}” is too long for a button"
    paths = list(_paths(date["beats"], (next(iter(date["beats"])),)))
    if not all(len(path) in _TURNS for path in paths):
        yield f"its paths have {sorted({len(path) for path in paths})} beats"
    if {key for path in paths for key in path} != date["beats"].keys():
        yield "has a beat that no path reaches"
    if not any("keepsake" in one for beat in date["beats"].values() for one in beat["choices"]):
        yield "has no keepsake"


def _beat(beat: dict[str, Any], targets: set[str]) -> Faults:
    yield from field_faults(beat, "say why choices other", "next")
    yield from text_faults(beat.get("say", "…"), asks=None)
    yield from text_faults([beat.get("why", "…"), beat.get("other", "…")])
    choices = beat.get("choices", [])
    if len(choices) not in {2, 3}:
        yield "needs two or three choices"
    if not {each.get("next", "end") for each in (beat, *choices)} <= targets:
        yield "`next` names no beat"
    for choice in choices:
        yield from field_faults(choice, "reply cues say spark", "next keepsake")
        yield from pattern_faults(choice.get("cues", "any"))
        yield from text_faults(choice.get("say", "…"))
        if len(choice.get("reply", "")) > _LONGEST_BUTTON:
            yield f"“{choice['reply']}” is too long for a button"


def _paths(beats: dict[str, Any], path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    order = [*beats, "end"]
    beat = beats[path[-1]]
    usual = beat.get("next", order[order.index(path[-1]) + 1])
    for following in sorted({usual, *(one.get("next", usual) for one in beat["choices"])}):
        if following == "end" or len(path) > _TURNS.stop:
            yield path
        else:
            yield from _paths(beats, (*path, following))
