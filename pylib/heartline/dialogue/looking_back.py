"""Finds the player's own earlier words, for a question that memory has no good answer to."""

from typing import NamedTuple

from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.asking_back import Query, coverage, kinship, may_fit, told
from pylib.heartline.language.gist import gist
from pylib.heartline.language.phrases import stems
from pylib.heartline.language.reflection import reflected
from pylib.heartline.language.sentences import Sentence, sentences
from pylib.heartline.language.understanding import read
from pylib.heartline.tables import word_set

_MOST_MESSAGES = 40
_LATELY = 5  # messages, which are read for words of like meaning too
_MOST_READ = 3  # older ones, picked by their spelling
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
    found = [
        Found(score, passage)
        for text in _worth_reading(turn, asked)
        for passage in _passages(text)
        if (score := coverage(asked, told(" ".join(each.text for each in passage)))) > 0
        and _may_repeat(text)
    ]
    return max(found, key=lambda each: each.score, default=None)


def nearest(turn: Turn, asked: Query) -> Found | None:
    """Of what was lately told: the most akin, or else the only thing of the right type."""
    lately = [
        (passage, told(" ".join(each.text for each in passage)))
        for text in _earlier(turn)[:_LATELY]
        for passage in _passages(text)
        if _may_repeat(text)
    ]
    akin = [Found(score, passage) for passage, heard in lately if (score := kinship(asked, heard))]
    if akin or not asked.sure:
        return max(akin, key=lambda each: each.score, default=None)
    own = [(passage, heard) for passage, heard in lately if heard.forms & word_set("news_self")]
    fitting = [passage for passage, heard in own if may_fit(asked, heard)]
    lasting = [passage for passage in fitting if _was_noted(turn, passage)]
    return next((Found(0, each[0]) for each in (fitting, lasting) if len(each) == 1), None)


def _was_noted(turn: Turn, passage: tuple[Sentence, ...]) -> bool:
    """What memory kept for good is likelier to be asked back than passing talk."""
    said = gist(" ".join(each.text for each in passage))
    kept = (gist(note.value) for note in turn.chat.memory.notes if not note.asked)
    return any(words and words <= said for words in kept)


def _earlier(turn: Turn) -> list[str]:
    """Latest first, and none from before the player last had something forgotten."""
    count = min(turn.turns_since("forgot") - 1, _MOST_MESSAGES)
    recent = reversed(turn.chat.messages[-3 * _MOST_MESSAGES :])
    sent = [each.text for each in recent if each.sender == "user"]
    return sent[1 + len(turn.chat.pending) :][: max(count, 0)]


def _worth_reading(turn: Turn, asked: Query) -> list[str]:
    earlier = _earlier(turn)
    wanted = frozenset().union(*(term.forms for term in asked.terms))
    older = [text for text in earlier[_LATELY:] if wanted & stems(text)]
    older.sort(key=lambda text: -len(wanted & stems(text)))
    return earlier[:_LATELY] + older[:_MOST_READ]


def _passages(text: str) -> list[tuple[Sentence, ...]]:
    """Each statement, with those that go on from it: "I have a van. It's green"."""
    passages: list[tuple[Sentence, ...]] = []
    for each in sentences(text):
        if passages and not each.asks and each.words[1].text in _LEADS_ON:
            passages[-1] += (each,)
        elif not each.asks:
            passages.append((each,))
    return passages


def _may_repeat(text: str) -> bool:
    reading = read(text)
    return not (reading.care.risk or reading.care.explicit_photo or reading.meaning.abuse)
