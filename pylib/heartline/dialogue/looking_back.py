"""Finds the player's own earlier words, for a question that memory has no good answer to."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.asking_back import (
    Query,
    Told,
    alike,
    coverage,
    kinship,
    may_fit,
    told,
)
from pylib.heartline.language.gist import gist
from pylib.heartline.language.phrases import stems
from pylib.heartline.language.reflection import reflected
from pylib.heartline.language.sentences import Sentence, sentences
from pylib.heartline.language.understanding import read
from pylib.heartline.tables import word_set

_MOST_MESSAGES = 40
_LATELY = 12  # messages, which are read for words of like meaning too
_MOST_READ = 3  # older ones, picked by their spelling
_KEPT = 0.3  # what memory kept for good is likelier to be asked back than passing talk
_LEADS_ON = {"he", "she", "it", "they", "his", "her", "its", "their", "that"}


class Found(NamedTuple):
    score: float
    sentences: tuple[Sentence, ...]

    def holds(self, clause: str) -> bool:
        """Whether a note is only a part of these words."""
        return len(gist(self.quoted) - gist(clause)) > len(gist(clause) - gist(self.quoted))

    @property
    def clause(self) -> str:
        """In the second person if that is safe, and otherwise empty."""
        return reflected(self.sentences[0]) if len(self.sentences) == 1 else ""

    @property
    def quoted(self) -> str:
        return " ".join(each.text for each in self.sentences).rstrip(".")


def find(turn: Turn, asked: Query) -> Found | None:
    """The passage that has most of the question's words, and of equals the latest."""
    return _best(
        (score + heard.standing, passage, text)
        for passage, heard, text in _worth_reading(turn, asked)
        if (score := coverage(asked, heard)) > 0
    )


def nearest(turn: Turn, asked: Query) -> Found | None:
    """The most akin, or else the likeliest thing of the right type that is yet to be asked back."""
    passages = list(_worth_reading(turn, asked))
    akin = _best(
        (score + heard.standing, passage, text)
        for passage, heard, text in passages
        if (score := kinship(asked, heard)) and score + heard.standing > _KEPT
    )
    if akin or not asked.sure:
        return akin
    kept = [gist(note.value) for note in turn.chat.memory.notes if note.value and not note.asked]
    quoted = turn.last_replies(_LATELY)
    return _best(
        (heard.standing + _KEPT * any(words <= gist(text) for words in kept), passage, text)
        for passage, heard, text in passages
        if heard.standing >= 0 and may_fit(asked, heard) and passage[0].text[:-1] not in quoted
    )


def _best(scored: Iterable[tuple[float, tuple[Sentence, ...], str]]) -> Found | None:
    ranked = sorted(scored, key=lambda each: -each[0])
    return next((Found(score, part) for score, part, text in ranked if _may_repeat(text)), None)


def _earlier(turn: Turn) -> list[tuple[str, str]]:
    """Each message with the reply before it. Latest first, back to the last forgetting."""
    count = min(turn.turns_since("forgot") - 1, _MOST_MESSAGES)
    recent = pairwise(turn.chat.messages[-3 * _MOST_MESSAGES :])
    sent = [(each.text, before.text) for before, each in recent if each.sender == "user"][::-1]
    return sent[1 + len(turn.chat.pending) :][: max(count, 0)]


def _worth_reading(turn: Turn, asked: Query) -> Iterator[tuple[tuple[Sentence, ...], Told, str]]:
    earlier = _earlier(turn)
    wanted = frozenset().union(*(term.forms | alike(term) for term in asked.terms + asked.wording))
    older = [pair for pair in earlier[_LATELY:] if wanted & stems(pair[0])]
    older.sort(key=lambda pair: -len(wanted & stems(pair[0])))
    for text, prompt in earlier[:_LATELY] + older[:_MOST_READ]:
        yield from ((*each, text) for each in _passages(text, prompt))


@lru_cache(maxsize=_MOST_MESSAGES)
def _passages(text: str, prompt: str) -> list[tuple[tuple[Sentence, ...], Told]]:
    """Each statement, with those that go on from it: "I have a van. It's green"."""
    passages: list[tuple[Sentence, ...]] = []
    for each in sentences(text):
        is_own = any(word.text in word_set("news_self") for word in each.words)
        if passages and not each.asks and (each.words[1].text in _LEADS_ON or not is_own):
            passages[-1] += (each,)
        elif not each.asks:
            passages.append((each,))
    heard = [told(" ".join(each.text for each in passage)) for passage in passages]
    if heard and prompt.endswith("?") and heard[0].is_bare:
        # "Leeks, mostly" is about whatever had been asked.
        question = stems(prompt.rpartition(". ")[2])
        heard[0] = heard[0]._replace(forms=heard[0].forms | question)
    return list(zip(passages, heard, strict=True))


def _may_repeat(text: str) -> bool:
    reading = read(text)
    return not (reading.care.risk or reading.care.explicit_photo or reading.meaning.abuse)
