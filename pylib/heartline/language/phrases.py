"""Lifts a few of the player's words to be said back. Each gives "" unless it is sure of them."""

import re
from functools import lru_cache

from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.words import EMOJI, JOINED, STOP, Word
from pylib.heartline.tables import table, word_set, word_sets

_MOST_NOUN_WORDS = 4
_MOST_WORDS = 7
_ENDINGS = ("s", "ed", "ing")
_NOUN_MARKS = ("@", "%noun", "%title", "%place", "%dish", "%activity", "%job", "%animal")


def echo(sentence: Sentence, start: int, shape: str) -> str:
    """`shape` is noun, the (a noun, made definite), rest (of the clause) or none."""
    if shape == "rest":
        return rest_of_clause(sentence, start)
    return "" if shape == "none" else noun_phrase(sentence, start, definite=shape == "the")


def noun_phrase(sentence: Sentence, start: int, *, definite: bool = False) -> str:
    """Such as "your old bike" for "my old bike"."""
    words = sentence.words
    first = start + (words[start].text in word_set("determiner"))
    end = first
    while _is_in_phrase(words[end], is_first=end == first):
        end += 1
    if not first < end <= first + _MOST_NOUN_WORDS or words[end].text == "of":
        return ""
    if not _is_noun(words[end - 1]) or words[end - 1].text in word_set("vague"):
        return ""
    if any(_is_only_verb(word) for word in words[first + 1 : end]):
        return ""
    article = _turned(words[start].text) if first > start else ""
    if definite and article in {"a", "an", "some", "this", "that"}:
        article = "the"
    return f"{article} {shown(sentence, first, end)}".strip()


def thing_at(sentence: Sentence, start: int, end: int) -> str:
    """The whole of a thing that a pattern has matched part of: "a beagle", "Star Wars"."""
    words = sentence.words
    while JOINED in words[start].forms or _is_one_name(sentence, start - 1, start):
        start -= 1
    while JOINED in words[end].forms or _is_one_name(sentence, end - 1, end):
        end += 1
    if not _is_noun(words[end - 1]) or "%person" in words[end - 1].forms:
        return ""
    if end - start > _MOST_NOUN_WORDS or words[start - 1].text in {"i", "to", "we"}:
        return ""
    thing = shown(sentence, start, end)
    counted = "%job" in words[end - 1].forms or "%animal" in words[end - 1].forms
    is_one = words[start - 1].text in {"a", "an"} and not _is_content(words[end])
    return f"{words[start - 1].text} {thing}" if counted and is_one else thing


def _is_one_name(sentence: Sentence, first: int, second: int) -> bool:
    pair = (sentence.words[first], sentence.words[second])
    is_capitalised = all(sentence.text[word.start : word.end].istitle() for word in pair)
    return is_capitalised and all(map(_is_content, pair)) and (first > 1 or not is_known(pair[0]))


def leading_thing(sentence: Sentence) -> str:
    """The thing that a short answer opens with, past words such as "hmm, probably"."""
    words, passed = sentence.words, word_set("answer_opening")
    places = (at for at, word in enumerate(words) if word.text not in passed and word.text != STOP)
    start = next(places, 0)
    thing = noun_phrase(sentence, start) if start else ""
    after = words[min(start + len(thing.split()), len(words) - 1)]
    return "" if after.text in word_set("auxiliary") or "%verb" in after.forms else thing


@lru_cache(maxsize=64)
def stems(text: str) -> frozenset[str]:
    """A text's words with their likely bases. Rough, but quick enough for a whole fact sheet."""
    words = re.findall("[a-z0-9]+", text.lower())
    cut = [word[: -len(end)] for word in words for end in _ENDINGS if word.endswith(end)]
    return frozenset(words + [stem for stem in cut if len(stem) > 2])


def rest_of_clause(sentence: Sentence, start: int) -> str:
    """With the speakers turned round: "visit my gran" gives "visit your gran"."""
    words, end = sentence.words, start
    while not _ends_clause(words[end]) and end < len(words) - 1:
        end += 1
    while end > start and words[end - 1].text in word_set("trailing"):
        end -= 1
    taken = words[start:end]
    is_clause = any(word.text in word_set("unrepeatable") for word in taken)
    if not 0 < len(taken) <= _MOST_WORDS or is_clause or not all(w.text.isalnum() for w in taken):
        return ""
    turning = table("words/turned")
    return " ".join(
        turning.get(word.text) or shown(sentence, place, place + 1)
        for place, word in enumerate(taken, start)
    )


def shown(sentence: Sentence, start: int, end: int) -> str:
    """As typed, but a place gains capitals, and a shout or a first word loses them."""
    typed, words = sentence.typed(start, end), sentence.words[start:end]
    if all("%place" in word.forms for word in words):
        return (
            typed.upper() if typed.lower() in {"uk", "usa", "nyc", "la", "uae"} else typed.title()
        )
    if all(forms & {"%language", "%title"} for forms in (word.forms for word in words)):
        return typed.title() if typed.islower() else typed
    is_opening = start == 1 and typed[1:].islower() and is_known(words[0])
    return typed.lower() if is_opening or (typed.isupper() and len(typed) > 4) else typed


def is_known(word: Word) -> bool:
    return word.text in word_set("function") or any(form[0] in "@%" for form in word.forms)


def content_words(sentence: Sentence) -> list[Word]:
    return [
        w for w in sentence.words if _is_content(w) and w.forms.isdisjoint(word_set("weightless"))
    ]


def _is_content(word: Word) -> bool:
    empty = word_sets("function", "filler", "companion", "trailing")
    return word.text not in empty and word.text != STOP and word.text.isalnum()


def _is_in_phrase(word: Word, *, is_first: bool) -> bool:
    if JOINED in word.forms and not is_first:
        return True
    is_past = word.text.endswith("ed") and "%verb" in word.forms and not is_first
    is_after = word.text in word_set("ends_a_phrase") or word.text in word_set("after_a_noun")
    return _is_content(word) and not (is_past or is_after)


def _is_noun(word: Word) -> bool:
    """A word that no list has is most often a name."""
    return not is_known(word) or any(form.startswith(_NOUN_MARKS) for form in word.forms)


def _is_only_verb(word: Word) -> bool:
    return "%verb" in word.forms and not _is_noun(word) and "%adjective" not in word.forms


def _ends_clause(word: Word) -> bool:
    return word.text == STOP or EMOJI in word.forms or word.text in word_set("joiner")


def _turned(word: str) -> str:
    return str(table("words/turned").get(word, word))
