"""Cuts a message into what it tells and what it asks, with or without punctuation."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pylib.heartline.language.patterns import beginnings
from pylib.heartline.language.words import COMMA, EMOJI, QUESTION, STOP, Word, split_words
from pylib.heartline.tables import word_set

_MOST_SENTENCES = 8


class Sentence(NamedTuple):
    """`words` have places in `text`, and a stop at each end."""

    text: str
    words: list[Word]
    asks: bool

    def typed(self, start: int, end: int) -> str:
        """The player's own spelling of `words[start:end]`."""
        return self.text[self.words[start].start : self.words[end - 1].end]


@lru_cache(maxsize=16)
def sentences(text: str) -> tuple[Sentence, ...]:
    words = split_words(text)
    cuts = [0, *(words[place].start for place in _starts(text, words)), len(text)]
    parts = (text[start:end].strip(" ,") for start, end in pairwise(cuts))
    return tuple(_sentence(part) for part in parts if part)[-_MOST_SENTENCES:]


def _sentence(text: str) -> Sentence:
    words = split_words(text)
    first = _past_lead_in(words, 1)
    if words[first].text == "you":  # "you play any games?"
        for verb in ("do", "did", "are", "have"):
            if _matches(f"lacks {verb}", words, first):
                return _sentence(f"{text[: words[first].start]}{verb} {text[words[first].start :]}")
    marked = any(QUESTION in word.forms for word in words)
    is_told = _matches("drops the i", words, first)  # "did the shopping", "had it fixed"
    return Sentence(text, words, marked or (_opens_a_question(words, first) and not is_told))


def _starts(text: str, words: Sequence[Word]) -> list[int]:
    """Where each sentence after the first begins."""
    starts, asking = [1], 0
    for name in ("asks", "asks back", "asks back after a pause", "asks without a pause"):
        asking |= beginnings("asking", name, words)
    for place in range(2, len(words) - 1):
        word, before = words[place], words[place - 1]
        mark = place - 1 - (EMOJI in before.forms and before.text != STOP)  # "really? 😂 it's…"
        if not (asking >> place & 1 or words[mark].text == STOP or word.text in {"i", "my"}):
            continue
        if word.text == STOP or EMOJI in word.forms or word.start == before.start:
            continue
        if _follows_a_full_stop(text, words, mark + 1) or _runs_on(words, starts[-1], place):
            starts.append(place)
    return starts[1:]


def _follows_a_full_stop(text: str, words: Sequence[Word], place: int) -> bool:
    mark, last = words[place - 1], words[place - 2].text
    if mark.text != STOP or not set(text[mark.start : mark.end]) & set(".!?;…。！？"):
        return False
    abbreviates = last in word_set("honorific") or (len(last) == 1 and last not in "i0123456789")
    return text[mark.start : mark.end] != "." or not abbreviates


def _runs_on(words: Sequence[Word], start: int, place: int) -> bool:
    """As in "i am a nurse what do you do", and "how are you, i am tired"."""
    first = _past_lead_in(words, start)
    if first >= place:
        return False
    if words[place].text in {"who", "which"} and not any(QUESTION in word.forms for word in words):
        return False  # "my dog, who is snoring"
    before = words[place - 1]
    paused = COMMA in before.forms or EMOJI in before.forms or before.text in word_set("laughter")
    if _opens_a_question(words, first):
        return paused and (words[place].text in {"i", "my"} or _opens_a_question(words, place))
    if _matches("asks back", words, place) or (
        paused and _matches("asks back after a pause", words, place)
    ):
        return before.text not in word_set("question_word")
    if before.text in word_set("binds_a_question"):
        return False
    return (
        _matches("asks", words, place) if paused else _matches("asks without a pause", words, place)
    )


def _opens_a_question(words: Sequence[Word], place: int) -> bool:
    if words[place - 1].text == "so" and _matches("agrees", words, place):
        return False  # "so did I"
    return _matches("asks", words, place) or _matches("asks back", words, place)


def _past_lead_in(words: Sequence[Word], place: int) -> int:
    passed = word_set("filler")
    while place < len(words) - 1 and (words[place].text in passed or words[place].text == STOP):
        place += 1
    return place


def _matches(name: str, words: Sequence[Word], place: int) -> bool:
    return bool(beginnings("asking", name, words) >> place & 1)
