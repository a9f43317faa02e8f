"""Whether a message brings good news or bad. Each clause gives signs, which are weighed up."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pylib.heartline.language import lexicon
from pylib.heartline.language.patterns import Hit, Hits, is_negated
from pylib.heartline.language.words import QUESTION, STOP, Word
from pylib.heartline.tables import word_set

# A single word weighs 1 to 3, so only a pattern is ever sure.
_CLEAR, _SURE, _GRAVE = 2, 4, -9
_WEIGHTS = {
    "grave news": _GRAVE,
    "news:bad event": -5,
    "news:bad feeling": -4,
    "news:bad sign": -2,
    "news:good sign": 2,
    "news:good feeling": 4,
    "news:good event": 5,
}


class News(NamedTuple):
    tone: str | None = None  # good or bad
    sure: bool = False  # plain enough for open sympathy or congratulations
    grave: bool = False  # a death, a serious illness or the like
    ahead: bool = False  # it has yet to happen: a hope or a worry


class _Sign(NamedTuple):
    weight: float  # below zero for bad
    start: int
    end: int


def find_news(text: str, words: Sequence[Word], hits: Hits) -> News:
    signs = _turned(_signs(words, hits), words)
    balance = _balance(signs)
    if not balance:
        return News()
    main = max(signs, key=lambda sign: sign.weight * balance)
    clause = _clause(words, main.start, main.end)
    firm = not any(hit.start in clause for hit in hits.get("doubtful news", ()))
    disputed = any(sign.weight * balance < 0 for sign in signs if abs(sign.weight) > _CLEAR)
    grave = firm and main.weight == _GRAVE
    sure = grave or (firm and not disputed and abs(main.weight) >= _SURE and abs(balance) > _CLEAR)
    if not (sure or "news verdict" in hits or _tells_of_life(words, balance)):
        return News()
    coming = (hit.start for hit in hits.get("coming news", ()))
    ahead = not grave and any(start in clause or not sure for start in coming)
    return News("good" if balance > 0 else "bad", sure, grave, ahead)


def has_a_dark_word(words: Sequence[Word]) -> bool:
    return any(sign.weight <= -_CLEAR for sign in _word_signs(words))


def _signs(words: Sequence[Word], hits: Hits) -> list[_Sign]:
    """The weightiest reading of each word, outside questions, tastes and reactions."""
    found = [*_phrase_signs(words, hits), *_word_signs(words)]
    for asked in _questions(words, hits):
        # "Why did my boss yell at me?" still tells of trouble.
        own = not any(words[place].text in {"you", "your"} for place in asked)
        found = [s for s in found if s.start not in asked or (own and s.weight <= -_SURE)]
    taken = set(_asides(words, hits))
    signs = []
    for sign in sorted(found, key=lambda sign: (-abs(sign.weight), sign.start)):
        if taken.isdisjoint(places := range(sign.start, sign.end)):
            taken.update(places)
            signs.append(sign)
    return signs


def _phrase_signs(words: Sequence[Word], hits: Hits) -> Iterator[_Sign]:
    for cue, weight in _WEIGHTS.items():
        for hit in hits.get(cue, ()):
            if not _is_denied(words, hit):
                yield _Sign(weight, hit.start, hit.end)
            elif weight > 0:
                yield _Sign(-_CLEAR, hit.start, hit.end)


def _is_denied(words: Sequence[Word], hit: Hit) -> bool:
    """The "no" of "oh no my dog died" denies nothing."""
    return hit.negated and words[hit.start].text not in word_set("news_subject")


def _word_signs(words: Sequence[Word]) -> Iterator[_Sign]:
    weights = lexicon.entries("valence")
    for place, word in enumerate(words):
        if known := word.forms & weights.keys():
            weight = int(weights[word.text if word.text in known else min(known)])
            if not is_negated(words, place):
                yield _Sign(weight, place, place + 1)
            elif weight > 0:
                yield _Sign(-min(weight, _CLEAR), place, place + 1)


def _asides(words: Sequence[Word], hits: Hits) -> Iterator[int]:
    """The places of idioms, and of whatever follows an "I love" or a "that sounds"."""
    for hit in hits.get("not news:idiom", ()):
        yield from range(hit.start, hit.end)
    for hit in hits.get("not news:opening", ()):
        yield from range(hit.start, _clause(words, hit.start, hit.end).stop)


def _questions(words: Sequence[Word], hits: Hits) -> Iterator[range]:
    """From a "did you" to the next stop, or else the clause before a question mark."""
    stops = [place for place, word in enumerate(words) if word.text == STOP]
    openings = [hit.start for hit in hits.get("not news:question", ())]
    for before, end in pairwise(stops):
        if start := next((place for place in openings if before < place < end), None):
            yield range(start, end)
        elif QUESTION in words[end].forms:
            yield _clause(words, end - 1, end)


def _clause(words: Sequence[Word], start: int, end: int) -> range:
    while not _begins_clause(words, start):
        start -= 1
    while not _begins_clause(words, end):
        end += 1
    return range(start, end)


def _begins_clause(words: Sequence[Word], place: int) -> bool:
    text = words[place].text
    if text == STOP or text in word_set("news_turn"):
        return True
    return text in word_set("news_joint") and words[place + 1].text in word_set("news_subject")


def _turned(signs: Sequence[_Sign], words: Sequence[Word]) -> list[_Sign]:
    """What follows a "but" is the point, so all before it counts for half, unless it is grave."""
    last = max((sign.start for sign in signs if abs(sign.weight) >= _CLEAR), default=0)
    turn = max((at for at in range(last) if words[at].text in word_set("news_turn")), default=0)
    return [
        sign._replace(weight=sign.weight / 2)
        if sign.start < turn and sign.weight != _GRAVE
        else sign
        for sign in signs
    ]


def _balance(signs: Sequence[_Sign]) -> float:
    """Above zero for good news. Trouble weighs more, as cheering at it is the worse mistake."""
    good = sum(max(sign.weight, 0) for sign in signs)
    bad = sum(min(sign.weight, 0) for sign in signs)
    is_triumph = any(sign.weight > _SURE for sign in signs)
    return bad + (good / 2 if bad <= -_CLEAR and not is_triumph else good)


def _tells_of_life(words: Sequence[Word], balance: float) -> bool:
    """Mere praise or blame is no news. The fainter the signs, the more like a story it must be."""
    texts = {word.text for word in words}
    personal = not texts.isdisjoint(word_set("news_self"))
    timed = not texts.isdisjoint(word_set("news_time"))
    past = any(map(is_past, words))
    if abs(balance) < _CLEAR:
        return abs(balance) >= 1 and personal and (timed and past if balance > 0 else timed or past)
    if 0 < balance < _SURE - 1:
        return personal + timed + past >= 2
    return personal or timed or (past and abs(balance) > _CLEAR)


def is_past(word: Word) -> bool:
    inflected = word.text.endswith("ed") or lexicon.irregular_base(word.text)
    return word.text in {"was", "were", "had", "did"} or bool(inflected and "%verb" in word.forms)
