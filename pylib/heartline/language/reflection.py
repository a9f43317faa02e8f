"""Turns "i drive a van" into "you drive a van"."""

import re

from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.words import EMOJI, STOP, Word
from pylib.heartline.tables import word_set

_MOST_WORDS = 18
_LONGEST = 100
_TURNED = {
    **dict.fromkeys(("i", "me", "we", "us"), "you"),
    **dict.fromkeys(("my", "our"), "your"),
    **dict.fromkeys(("mine", "ours"), "yours"),
    "myself": "yourself",
    "ourselves": "yourselves",
}
_CONTRACTED = (
    (" not", r"\b(do|does|did|is|was|were|has|have|had|could|would) not\b", r"\1n’t"),
    ("can not", r"\bcan not\b", "can’t"),
    ("will not", r"\bwill not\b", "won’t"),
    ("you are", r"\byou are\b(?= \w)", "you’re"),
    ("you would", r"\byou would(?= like| love| rather)", "you’d"),
    ("you have", r"\byou have(?= got| been| never| always)", "you’ve"),
    ("'", "'", "’"),
)


def reflected(sentence: Sentence) -> str:
    """Empty whenever it is unsure, long or about the companion."""
    words = sentence.words
    start, end = trimmed(words, 1, len(words) - 1)
    body = words[start:end]
    if sentence.asks or not 2 <= len(body) <= _MOST_WORDS or not _is_own(body):
        return ""
    if any(word.text in word_set("unreflectable") for word in body) or _dangles(body[-1]):
        return ""
    if body[1].text in {"too", "neither", "bad", "god", "goodness", "gosh", "pleasure"}:
        return ""
    text = turned(sentence, start, end)
    return text if len(text) <= _LONGEST and not re.search(r"[.!?;:(){}] |[(){}]", text) else ""


def turned(sentence: Sentence, start: int, end: int) -> str:
    """These words in the second person, and otherwise as they were typed."""
    words, text = sentence.words, ""
    for place in range(start, end):
        word, before = words[place], words[place - 1]
        if word.start == before.start and before.text.isdecimal():
            continue  # "80s" is two words, and was written with the first
        gap = " " if word.start == before.start else sentence.text[before.end : word.start]
        text += (gap if text else "") + _turned_word(sentence, place)
    for sign, pattern, short in _CONTRACTED:
        if sign in text:
            text = re.sub(pattern, short, text)
    return text


def trimmed(words: list[Word], start: int, end: int) -> tuple[int, int]:
    """Without "haha yeah" before it or "too lol" after it."""
    while start < end and _is_padding(words[start], "preamble"):
        start += 1
    while start < end and _is_padding(words[end - 1], "afterthought"):
        end -= 1
    return start, end


def _turned_word(sentence: Sentence, place: int) -> str:
    words, typed = sentence.words, sentence.typed(place, place + 1)
    word, before = words[place], words[place - 1]
    if word.text in _TURNED and typed != "US" and (word.text, before.text) != ("us", "the"):
        return _TURNED[word.text]
    if word.text in {"am", "was"}:
        is_apart = before.text in word_set("preamble") or before.text in word_set("adverb")
        if words[place - 1 - is_apart].text in {"i", "and", "but"}:
            return "are" if word.text == "am" else "were"
    shared = word[2:] in (before[2:], words[place + 1][2:])
    return (
        word.text
        if shared and not word.text.isdecimal()
        else typed.lower()
        if sentence.text.isupper()
        else typed
    )


def _is_own(words: list[Word]) -> bool:
    texts = [word.text for word in words]
    is_mine = "my" in texts and not {"is", "are"}.isdisjoint(texts[1:])  # "chess is my passion"
    return texts[0] in {"i", "my", "we", "our"} or "me" in texts[1:] or is_mine


def _is_padding(word: Word, name: str) -> bool:
    return word.text == STOP or EMOJI in word.forms or word.text in word_set(name)


def _dangles(word: Word) -> bool:
    return word.text in {"i", "a", "an", "the", "my", "am", "is", "and", "but", "to", "of", "not"}
