"""Hears each sentence against the script: its conversational moves, intent and subjects."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import pairwise, starmap
from typing import NamedTuple

from pylib.heartline.dialogue import script
from pylib.heartline.language.lexicon import TOPIC
from pylib.heartline.language.patterns import Hit, Hits, Index, cue_index, find, indexed, search
from pylib.heartline.language.phrases import content_words
from pylib.heartline.language.sentences import Sentence, sentences
from pylib.heartline.language.words import JOINED, STOP
from pylib.heartline.tables import table, word_set, word_sets

STRONG = 2  # a lead that can change the subject
_LIKENING = "sound|look|smell|taste|feel|seem|is|was|are|just|exactly|bit like"
_AN_ECHO = 5  # words
_BURIED = 3  # content words
_REACH = 3  # words before a noun that may show its part in the sentence


class Lead(NamedTuple):
    """`words[start:end]` point to a topic."""

    topic: str
    start: int
    end: int
    strength: int


class Remark(NamedTuple):
    sentence: Sentence
    moves: dict[str, Hit]  # the cues of words/moves.json
    intent: str  # of small_talk.json
    leads: list[Lead]  # the strongest first
    situations: dict[str, int]  # each with the length of its match
    known: dict[str, Hit]  # by the patterns of remarks/
    length: int  # in words, without laughter and other fillers

    def has(self, *moves: str) -> bool:
        return not self.moves.keys().isdisjoint(moves)


@lru_cache(maxsize=4)
def listen(text: str) -> list[Remark]:
    remarks = [_remark(sentence) for sentence in sentences(text)]
    if len(remarks) > 1:
        remarks = [_as_meant(remark) for remark in remarks]
        remarks = [remarks[0], *starmap(_with_its_subject, pairwise(remarks))]
    # "My nan?? She raised me" only picks the subject up.
    return [each for each in remarks if each is remarks[-1] or not _is_an_echo(each)]


def _as_meant(remark: Remark) -> Remark:
    """ "Who does that?" after a story wants no answer."""
    is_told = remark.has("rhetorical") and remark.sentence.asks
    return (
        remark._replace(sentence=remark.sentence._replace(asks=False), intent="")
        if is_told
        else remark
    )


def _with_its_subject(before: Remark, remark: Remark) -> Remark:
    """ "Boxing?? How did you get into that?" asks how they got into boxing."""
    hit = find("into|at|about that|it >STOP", remark.sentence.words)
    if not (hit and remark.sentence.asks and before.leads and _is_an_echo(before)):
        return remark
    opening = remark.sentence.text[: remark.sentence.words[hit.end - 1].start]
    return _remark(sentences(opening + before.sentence.text)[-1])


def _is_an_echo(remark: Remark) -> bool:
    is_worded = remark.intent or remark.has(
        "worded", "back", "why", "really", "addressed", "either", "proposal"
    )
    return remark.sentence.asks and remark.length <= _AN_ECHO and not is_worded


def indexes() -> Iterator[Index]:
    """Builds each in turn."""
    yield from map(cue_index, ("moves", "questions"))
    yield from map(_index, ("intents", "topics", "situations"))
    yield _remark_index()


@cache
def _index(name: str) -> Index:
    records: Mapping[str, script.Record] = (
        table("small_talk") if name == "intents" else getattr(script, name)()
    )
    idioms = {f"unless {key}": each["unless"] for key, each in records.items() if "unless" in each}
    return indexed({key: each["cues"] for key, each in records.items()} | idioms)


@cache
def _remark_index() -> Index:
    return indexed({patterns: patterns.split(" / ") for patterns in script.remarks()})


def _remark(sentence: Sentence) -> Remark:
    moves, forms, intents, topics, situations, known = (
        _longest(search(sentence.words, index)) for index in indexes()
    )
    ranks = {
        key: (key != "hello", _span(hit), -list(table("small_talk")).index(key))
        for key, hit in intents.items()
        if not _is_buried(sentence, hit)
    }
    intent = max(ranks, key=ranks.__getitem__, default="")
    lengths = {key: _span(hit) for key, hit in situations.items()}
    return Remark(
        sentence, moves | forms, intent, _leads(sentence, topics), lengths, known, _length(sentence)
    )


def _length(sentence: Sentence) -> int:
    passed = word_set("filler")
    texts = (word.text for word in sentence.words)
    return sum(text.isalnum() and text != STOP and text not in passed for text in texts)


def _is_buried(sentence: Sentence, hit: Hit) -> bool:
    """A stock phrase at the end of a long clause, as in "is it too windy to sail where you are"."""
    words = sentence.words
    if words[hit.start - 1].text in word_set("opening"):
        return False
    return sum(word.start < words[hit.start].start for word in content_words(sentence)) >= _BURIED


def _longest(hits: Hits) -> dict[str, Hit]:
    longest: dict[str, Hit] = {}
    for cue, found in hits.items():
        for hit in found:
            if not hit.negated and (cue not in longest or _span(hit) > _span(longest[cue])):
                longest[cue] = hit
    return longest


def _span(hit: Hit) -> int:
    return hit.end - hit.start


def _leads(sentence: Sentence, cued: dict[str, Hit]) -> list[Lead]:
    words = sentence.words
    spans = [(topic, hit.start, hit.end) for topic, hit in cued.items()]
    for start, word in enumerate(words):
        if JOINED in word.forms or not _topics(word.forms):
            continue
        end = start + 1
        while end < len(words) and JOINED in words[end].forms:
            end += 1
        spans += ((topic, start, end) for topic in _topics(word.forms))
    leads = [Lead(*span, _strength(sentence, *span)) for span in spans]
    return sorted(leads, key=lambda lead: (-lead.strength, lead.start))


@lru_cache(maxsize=2048)
def _topics(forms: frozenset[str]) -> list[str]:
    return sorted(form[1:] for form in forms if form[0] == TOPIC)


def _strength(sentence: Sentence, topic: str, start: int, end: int) -> int:
    """ "I went hiking with my sister after work" is about hiking."""
    passed = word_sets("determiner", "adverb")
    before = [
        word for word in sentence.words[max(start - _REACH, 0) : start] if word.text not in passed
    ]
    nearest = before[-1].forms if before else frozenset()
    if "like" in nearest and find(_LIKENING, sentence.words):
        return 0
    if not nearest.isdisjoint(word_set("fond_of")):
        return STRONG + 2
    if "%colour" in sentence.words[end].forms:
        return 0  # "baby blue"
    is_everyday = topic in table("steering")["backgroundTopics"]
    if not nearest.isdisjoint(word_set("in_passing")):
        return 0 if is_everyday else 1
    return STRONG if is_everyday else STRONG + 1
