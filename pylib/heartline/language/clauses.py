"""Cuts what a message tells into plain clauses, each with its subject first."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from pylib.heartline.language.patterns import beginnings, find
from pylib.heartline.language.reflection import trimmed
from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.words import COMMA, EMOJI, STOP, split_words
from pylib.heartline.tables import table, word_set

_LOST_APOSTROPHE = r"(?i)(?<=\bi) (?=(?:m|ve|d|ll)\b)|(?<=[a-z]n) (?=t\b)|(?<=[a-z]{2}) (?=s\b)"
_MOST_CLAUSES = 5


def statement(text: str) -> Sentence:
    return Sentence(text, split_words(text), False)


def clauses(sentence: Sentence) -> list[Sentence]:
    """ "Yeah i'm a vet and live in York" has "i'm a vet" and "i live in York"."""
    return [] if sentence.asks else _clauses(sentence.text)


@lru_cache(maxsize=16)  # memory and the reply both read them
def _clauses(told: str) -> list[Sentence]:
    sentence = statement(re.sub(_LOST_APOSTROPHE, "'", told))
    if shape("supposes", sentence):
        return []
    texts: list[str] = []
    fronted = subject = ""
    for start, end in _stretches(sentence):
        own = next((at for at in range(start, end) if is_at("subject", sentence, at)), end)
        if is_at("fronted", sentence, start):  # "in my spare time I knit"
            later = (at for at in range(start + 2, end) if sentence.words[at].text == "i")
            own = next(later, end)
            fronted, start = f" {sentence.typed(start, own).lower()}", own
        if start == end:
            if all(word.text == STOP for word in sentence.words[own:]):  # "I knit, for the peace."
                texts[-1:] = [text + fronted for text in texts[-1:]]
            continue
        text = sentence.typed(start, end)
        if own == start:
            subject = "i" if sentence.words[start].text in {"i", "we"} else ""
        elif is_at("verb goes on" if subject else "verb alone", sentence, start):
            text = f"i {text}"
        elif sentence.words[start].text == "been" and end - start > 2:
            text = f"i have {text}"
        elif is_at("describes me" if subject else "describes me alone", sentence, start):
            text = f"i am {text}"
        texts.append(text + fronted)
        fronted = ""
    return [statement(text) for text in texts[:_MOST_CLAUSES]]


def resolved(clause: Sentence, about: str) -> Sentence:
    """With the sister last spoken of, "she's a vet" is "my sister is a vet"."""
    first, second = clause.words[1:3]
    unlike = {"he": "female", "his": "female", "she": "male", "her": "male"}.get(first.text)
    if not about or not (unlike or shape("names it", clause)):
        return clause
    if unlike and about in word_set(unlike):
        return clause
    is_contracted = second.start == first.start
    owns = first.text in {"his", "her"} or (is_contracted and clause.words[3].text == "name")
    verb = f" {second.text}" if is_contracted and not owns else ""
    return statement(f"my {about}{'’s' if owns else verb}{clause.text[first.end :]}")


def shape(name: str, clause: Sentence) -> bool:
    return find(_shapes(name), clause.words) is not None


@cache
def _shapes(name: str) -> str:
    return " / ".join(table("words/shapes")[name])


def is_at(name: str, sentence: Sentence, place: int) -> bool:
    return bool(beginnings("shapes", name, sentence.words) >> place & 1)


def _stretches(sentence: Sentence) -> Iterator[tuple[int, int]]:
    words, start = sentence.words, 1
    for place in range(1, len(words)):
        if _breaks(sentence, start, place):
            first, end = trimmed(words, start, place)
            if first < end:
                yield first, end
            start = place + (words[place].text not in {"i", "his", "her", "he", "she", "my"})


def _breaks(sentence: Sentence, start: int, place: int) -> bool:
    words, word = sentence.words, sentence.words[place]
    if COMMA in word.forms:
        if is_at("names one", sentence, place - 1):
            return False
        return not (place - start > 2 and is_at("list goes on", sentence, place + 1))
    if word.text == STOP:
        return place == len(words) - 1 or words[place - 1].text not in word_set("abbreviation")
    if word.text == "and":
        is_a_pair = words[start].text in {"my", "me"} and place - start <= 2
        return not is_a_pair and is_at("clause goes on", sentence, place + 1)
    if word.text in word_set("may_break"):
        return is_at("breaks", sentence, place)
    return EMOJI in word.forms or word.text in word_set("laughter")
