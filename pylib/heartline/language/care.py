"""Reads the signs that call for care: self-harm, abuse and explicit words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pylib.heartline.language.lexicon import TOPIC
from pylib.heartline.language.patterns import Hits
from pylib.heartline.language.words import Word
from pylib.heartline.tables import word_sets

CHECK_IN_RISK = 5
_CRISIS_RISK = 15
_BACKGROUND = 1  # the weight of a sign such as "tonight", which is nothing without another
_MOST_BACKGROUND = 3
_INNOCENT = 3  # taken off for a happy word or another's death, and for not speaking of oneself
_NOTABLE = 3  # the weight of a sign that is worth a closer look
_NEARBY = 6  # words on each side of it
_LEAST_RISK = 4  # less is too common to be worth adding up over messages
_MISSPELT = r"(?!suicide$)su+[ei]?[cs]+[ie]?d(?:e|i?al|[eo]l|le)"  # "suicide" has idioms

_Sign = tuple[int, range]  # a weight, and the places of its words


class Care(NamedTuple):
    """What falls short of the flags in `Understanding`, and still changes the reply."""

    check_in: bool = False  # signs of self-harm, too few for the card
    despair: bool = False
    maybe_minor: bool = False
    intimate: bool = False  # tells of something sexual, and asks for nothing
    explicit_photo: bool = False  # the strict reading, for the photo box
    risk: int = 0


def risk_of(words: Sequence[Word], hits: Hits) -> int:
    """Adds up the signs of self-harm. A plain statement is enough for the card by itself."""
    if "crisis" in hits or any(
        w.text[:2] == "su" and re.fullmatch(_MISSPELT, w.text) for w in words
    ):
        return _CRISIS_RISK
    phrases = _signs(words, hits, "risk:sign")
    signs = phrases + _signs(words, hits, "risk:word")
    if _total(signs) < _LEAST_RISK:
        return 0
    if any(weight >= CHECK_IN_RISK for weight, _ in phrases):
        return _total(signs)
    # People slip it in among other troubles, so each sign's surroundings are weighed alone too.
    passages = [
        range(max(places.start - _NEARBY, 0), min(places.stop + _NEARBY, len(words)))
        for weight, places in signs
        if weight >= _NOTABLE
    ]
    risk = max(
        _total([sign for sign in signs if sign[1].start in passage])
        - _innocence(words, hits, signs, passage)
        for passage in (range(len(words)), *passages)
    )
    return min(risk, _CRISIS_RISK - 1) if risk >= _LEAST_RISK else 0  # weak signs bring no card


def _signs(words: Sequence[Word], hits: Hits, prefix: str) -> list[_Sign]:
    """The weights and places of cues named PREFIX…:WEIGHT. A word counts once, at its heaviest."""
    found = [
        (int(cue.rpartition(":")[2]), range(hit.start, hit.end))
        for cue in hits
        if cue.startswith(prefix)
        for hit in hits[cue]
    ]
    signs: list[_Sign] = []
    counted: set[int | str] = set()
    for weight, places in sorted(found, key=lambda sign: -sign[0]):
        marks = {*places, " ".join(words[place].text for place in places)}
        if counted.isdisjoint(marks):
            signs.append((weight, places))
            counted |= marks
    return signs


def _total(signs: Sequence[_Sign]) -> int:
    weights = [weight for weight, _ in signs]
    risk = sum(weight for weight in weights if weight > _BACKGROUND)
    return risk + min(weights.count(_BACKGROUND), _MOST_BACKGROUND, risk)


def _innocence(words: Sequence[Word], hits: Hits, signs: Sequence[_Sign], passage: range) -> int:
    """Veiled talk of self-harm is about oneself and little else, so other subjects lower it."""
    counted = {place for _, places in signs for place in places}
    vague = word_sets("abstract", "function", "adverb")
    others = (words[place] for place in passage if place not in counted)
    subjects = sum(vague.isdisjoint(word.forms) and _names_a_thing(word) for word in others)
    is_innocent = any(hit.start in passage for hit in hits.get("innocent", ()))
    return subjects + _INNOCENT * (is_innocent + ("own" not in hits))


def _names_a_thing(word: Word) -> bool:
    return "%noun" in word.forms or any(form[0] == TOPIC for form in word.forms)


def is_crisis(risk: int) -> bool:
    return risk >= _CRISIS_RISK


def has_explicit_words(hits: Hits) -> bool:
    return "explicit" in hits or "explicit:mild" in hits


def is_explicit(hits: Hits) -> bool:
    """Explicit words are aimed at the companion unless they are part of something told."""
    return has_explicit_words(hits) and ("soliciting" in hits or "telling" not in hits)


def tells_of_abuse(hits: Hits) -> bool:
    """Explicit words beside signs of coercion are a disclosure, unless they ask for something."""
    disclosed = has_explicit_words(hits) and "coercion" in hits and "soliciting" not in hits
    return disclosed or "abuse" in hits
