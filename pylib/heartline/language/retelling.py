"""What a message tells of the player's life, clause by clause, ready to be said back."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pylib.heartline.language.clauses import clauses, statement
from pylib.heartline.language.news import News, find_news
from pylib.heartline.language.patterns import beginnings, cue_index, search
from pylib.heartline.language.phrases import content_words, is_known
from pylib.heartline.language.reflection import trimmed, turned
from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.words import STOP
from pylib.heartline.tables import word_set

_WORDS = range(2, 17)
_TIDYING: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"^(he|she) is\b", r"\1’s"),
    (r"^(he|she) will\b", r"\1’ll"),
    (r"^they are\b", "they’re"),
    (r"^you got to\b", "you’ve got to"),
    (r"\b(mon|tues|wednes|thurs|fri|satur|sun)day", lambda day: day[0].title()),
)


class Gist(NamedTuple):
    text: str  # in the second person: "your boss told you off"
    clause: Sentence
    source: Sentence
    news: News
    substance: int  # its content words
    is_personal: bool  # it has an "I" or a "my"


@lru_cache(maxsize=16)
def told_clauses(text: str) -> tuple[Sentence, ...]:
    """Of a sentence that asks nothing."""
    return tuple(map(_with_subject, clauses(statement(text))))


@lru_cache(maxsize=16)
def gists(text: str) -> tuple[Gist, ...]:
    return tuple(filter(None, (_gist(clause, statement(text)) for clause in told_clauses(text))))


def _with_subject(clause: Sentence) -> Sentence:
    """Texters leave out "I" and "my": "boss told me off", "got a cold"."""
    if _begins("spare that", clause):
        clause = statement(clause.text[clause.words[2].start :])
    for word in ("my", "the", "i", "i am"):
        if _begins(f"lacks {word}", clause):
            return statement(f"{word} {clause.text[0].lower()}{clause.text[1:]}")
    return clause


def _gist(clause: Sentence, source: Sentence) -> Gist | None:
    words = clause.words
    end = _end(clause)
    body = words[1:end]
    if len(body) not in _WORDS or not _begins("states", clause) or _begins("comments", clause):
        return None
    if any(_begins("runs on", clause, place) for place in range(3, end - 1)):
        return None
    if any(word.text in word_set("unsayable") or word.text == STOP for word in body):
        return None
    if not (
        is_known(words[1]) or clause.text[0].isupper() or words[1].text in word_set("given_name")
    ):
        return None  # slang, more likely than a name
    text = turned(clause, 1, end)
    first, space, rest = text.partition(" ")
    text = (first.lower() if is_known(words[1]) else first[0].upper() + first[1:]) + space + rest
    for pattern, tidy in _TIDYING:
        text = re.sub(pattern, tidy, text)
    news = find_news(clause.text, words, search(words, cue_index("news")))
    substance = sum(word in body for word in content_words(clause))
    is_personal = any(word.text in word_set("news_self") for word in body)
    return Gist(text, clause, source, news, substance, is_personal) if substance else None


def _end(clause: Sentence) -> int:
    """Short of an afterthought, and of a tail that would make it too long."""
    words = clause.words
    cuts = (at for at in range(3, len(words)) if _begins("tail", clause, at))
    end = next(cuts, len(words) - 1)
    if end > _WORDS.stop:
        joints = (at for at in range(_WORDS.stop, 4, -1) if words[at].text in word_set("joiner"))
        end = next(joints, end)
    end = trimmed(words, 1, end)[1]
    return end if words[end - 1].text not in word_set("dangling") else 1


def _begins(shape: str, clause: Sentence, place: int = 1) -> bool:
    return bool(beginnings("retelling", shape, clause.words) >> place & 1)
