"""What one message says, whoever it is sent to. The care checks come before the classifier."""

from functools import lru_cache
from typing import NamedTuple

from pylib.heartline.language.age import says_minor
from pylib.heartline.language.care import (
    CHECK_IN_RISK,
    Care,
    has_explicit_words,
    is_crisis,
    is_explicit,
    risk_of,
    tells_of_abuse,
)
from pylib.heartline.language.categories import find_category
from pylib.heartline.language.likes import find_opinions
from pylib.heartline.language.names import find_name
from pylib.heartline.language.news import News, find_news
from pylib.heartline.language.patterns import Hits, find_cues, starts
from pylib.heartline.language.words import Word, split_words
from pylib.heartline.tables import table

_LONGEST_READ = 2000  # far above a message, and a bound on the work for any other caller


class Understanding(NamedTuple):
    """`category` is affection, comfort, fun, date, music or general."""

    category: str
    name: str | None
    photo_theme: str | None
    explicit: bool
    crisis: bool
    minor: bool
    asks_if_real: bool
    goodbye: bool
    abuse: bool
    likes: tuple[str, ...]
    dislikes: tuple[str, ...]
    news: str | None = None  # good or bad


class Reading(NamedTuple):
    """An understanding with its evidence, which the dialogue rules look into."""

    text: str
    words: list[Word]
    hits: Hits
    meaning: Understanding
    news: News
    care: Care

    @property
    def cues(self) -> list[str]:
        """The cues that no "not" takes back, in the order said."""
        found = {cue: starts(self.hits, cue) for cue in self.hits}
        return sorted(filter(found.get, found), key=lambda cue: (found[cue][0], cue))


def understand(text: str) -> Understanding:
    return read(text).meaning


@lru_cache(maxsize=16)  # a message is read when it is sent, and again when it is answered
def read(text: str) -> Reading:
    text = text[:_LONGEST_READ]
    words = split_words(text)
    hits = find_cues(words)
    risk = risk_of(words, hits)
    crisis, abuse = is_crisis(risk), tells_of_abuse(hits)
    opinions = find_opinions(text, words, hits)
    news = find_news(text, words, hits)
    meaning = Understanding(
        category="comfort" if crisis or abuse else find_category(words, hits, news),
        name=find_name(text, words, hits),
        photo_theme=_photo_theme(hits),
        explicit=is_explicit(hits) and not (crisis or abuse),
        crisis=crisis,
        minor=says_minor(text, words, hits),
        asks_if_real="real" in hits,
        goodbye=bool(starts(hits, "goodbye")),
        abuse=abuse,
        likes=tuple(thing for thing, liked in opinions.items() if liked),
        dislikes=tuple(thing for thing, liked in opinions.items() if not liked),
        news=news.tone,
    )
    care = Care(
        check_in=risk >= CHECK_IN_RISK and not crisis,
        despair="despair" in hits,
        maybe_minor=says_minor(text, words, hits, "minor:maybe") and not meaning.minor,
        intimate="explicit" in hits and not (meaning.explicit or crisis or abuse),
        explicit_photo=(has_explicit_words(hits) or "revealing" in hits) and not (crisis or abuse),
        risk=risk,
    )
    return Reading(text, words, hits, meaning, news, care)


def _photo_theme(hits: Hits) -> str | None:
    """The first place named. "Selfie" or "hoodie" with no place means the mirror."""
    themes: list[str] = list(table("tuning")["photoThemes"])
    named = [(start, theme) for theme in themes for start in starts(hits, f"photo.{theme}")]
    if named:
        return min(named, key=lambda place: (place[1] == "mirror", place[0]))[1]
    return "mirror" if starts(hits, "selfie") else None
