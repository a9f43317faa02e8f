"""Sorts a message into one of the six categories."""

from collections.abc import Sequence

from pylib.heartline.language.news import News
from pylib.heartline.language.patterns import Hits, starts
from pylib.heartline.language.words import Word
from pylib.heartline.tables import table, word_set


def find_category(words: Sequence[Word], hits: Hits, news: News) -> str:
    """The best-supported category. A tie goes to the one listed first."""
    settings = table("tuning")["classifier"]
    scores = {category: _score(hits, category) for category in settings["order"]}
    is_remote = not news.grave and word_set("news_self").isdisjoint(word.text for word in words)
    is_jest = is_remote and scores["fun"] >= settings["threshold"]
    if is_jest or not news.sure:  # what has happened to the player outranks their "lol"
        laughs = settings["weights"]["hint" if news.tone and not is_remote else "sure"]
        scores["fun"] += laughs * min(len(starts(hits, "fun:laughter")), settings["mostHits"])
    elif news.tone == "bad":
        if not any(starts(hits, f"{category}:sure") for category in ("fun", "music", "date")):
            return "comfort"
        scores["comfort"] = 0  # they have asked for something else
    best: str = max(scores, key=scores.__getitem__)
    return best if scores[best] >= settings["threshold"] else "general"


def _score(hits: Hits, category: str) -> int:
    settings = table("tuning")["classifier"]
    return sum(
        weight * min(len(starts(hits, f"{category}:{strength}")), settings["mostHits"])
        for strength, weight in settings["weights"].items()
    )
