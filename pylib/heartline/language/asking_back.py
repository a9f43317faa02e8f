"""Reads a question about the player's own life, and weighs each thing told as its answer."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from pylib.heartline.language.patterns import Hits, cue_index, find, search, steps_of
from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.telling import being
from pylib.heartline.language.values import is_unknown
from pylib.heartline.language.words import STOP, Word, split_words
from pylib.heartline.tables import table, word_set

_STEM = 5  # letters
_PARTICULAR = 0.2  # a name or a number
_PASSING = (
    "today|tonight|earlier|might|should|anyway|okay|thanks / love|like that|it / %adjective day"
)
_FILED, _ECHO = 6, 1.2  # a note of the very kind asked for, and a word that asks for it
_SAME, _ALIKE, _LIGHT, _MISSING = 3.0, 2.0, 0.7, -1.4  # what one word of a question counts for


class Query(NamedTuple):
    sure: bool  # it deserves "you haven't told me" when nothing fits
    wants: tuple[str, ...]  # such as job or where
    terms: tuple[Word, ...]
    wording: tuple[Word, ...]  # the words that made the wants
    focus: Word | None  # the "instrument" of "what instrument do I play?"
    beings: frozenset[str]


class Told(NamedTuple):
    text: str
    forms: frozenset[str]
    beings: frozenset[str]
    has_a_name: bool
    standing: float  # above zero if it is particular, and below if it is passing talk
    is_bare: bool  # it names something, with no subject


def may_ask_back(sentence: Sentence) -> bool:
    """A quick look, which spares most sentences the rest."""
    return sentence.asks or any(word.text in word_set("recall_word") for word in sentence.words)


def query(sentence: Sentence, names: set[str]) -> Query | None:
    """`names` are those of known people and pets, in lower case."""
    words = split_words(_joined_up(sentence.text))
    hits = search(words, cue_index("recalling"))
    sure = "reminding" in hits or (sentence.asks and "sure" in hits)
    named = sentence.asks and any(word.text in names for word in words) and "of a name" in hits
    is_open = sentence.asks and "maybe" in hits
    if not (sure or named or is_open) or "never" in hits:
        return None
    if "advice" in hits and "reminding" not in hits:
        return None
    wants = [cue for cue in hits if cue.startswith("want ")]
    spans = ((cue, at) for cue in wants for hit in hits[cue] for at in range(hit.start, hit.end))
    spent = {at for cue, at in spans if not _wording(cue).isdisjoint(words[at].forms)}
    asking = _asking_part(words, hits)
    terms = [
        word
        for at, word in enumerate(words)
        if at not in spent
        and is_content(word)
        and (at in asking or being(word) or word.text in names)
    ]
    focus = (words[hit.end - 1] for hit in hits.get("focus", ()))
    return Query(
        sure or named,
        tuple(cue.removeprefix("want ") for cue in wants),
        tuple(terms),
        tuple(filter(is_content, (words[at] for at in sorted(spent)))),
        next((word for word in focus if word in terms), None),
        frozenset(filter(None, map(being, terms))),
    )


def loose_query(sentence: Sentence) -> Query:
    """For a question that may not be about the player at all."""
    terms = tuple(filter(is_content, sentence.words))
    return Query(False, (), terms, (), None, frozenset(filter(None, map(being, terms))))


def _asking_part(words: list[Word], hits: Hits) -> range:
    """Without "before I go," ahead of the question or ", out of interest" after it."""
    spans = [
        hit for cue in ("reminding", "sure", "maybe", "of a name") for hit in hits.get(cue, ())
    ]
    start, end = min(hit.start for hit in spans), max(hit.end for hit in spans)
    stops = (at for at in range(end + 1, len(words)) if words[at].text == STOP)
    return range(start, end if words[end].text == STOP and end > start + 2 else next(stops, end))


@lru_cache(maxsize=256)
def told(clause: str) -> Told:
    words = split_words(_joined_up(clause))
    beings = frozenset(filter(None, map(being, words)))
    forms = beings.union(*(word.forms for word in words), map(_stem, words))
    forms |= {"height"} if re.search(r"\d’\d", clause) else set()
    is_particular = bool(re.search(r"[a-z,] [A-Z][a-z]|\d", clause))
    standing = _PARTICULAR * is_particular - _LIGHT * bool(find(_PASSING, words))
    is_bare = forms.isdisjoint({"i", "my", "we", "you", "that"}) and any(
        is_content(word) and "%adjective" not in word.forms for word in words
    )
    return Told(clause, forms, beings, any(map(is_unknown, words)), standing, is_bare)


def is_content(word: Word) -> bool:
    is_empty = word.text in word_set("function") or word.text in word_set("asking_word")
    return word.text != STOP and word.text.isalnum() and (not is_empty or word.text == "never")


def fit(asked: Query, kind: str, clause: Told) -> float:
    """Above zero if this clause, from a note of this kind, answers the question."""
    weights = {term: _weight(term, clause) for term in asked.terms}
    if asked.focus and weights[asked.focus] < 0:
        if "favourite" not in asked.wants and _shares_a_topic(asked.focus, clause):
            weights[asked.focus] = _LIGHT
        elif _is_a_class(asked.focus) and not (clause.has_a_name and _SAME in weights.values()):
            return 0
    beings = [weight for term, weight in weights.items() if being(term) and term != asked.focus]
    if max(beings, default=1) < 0:
        return 0
    is_named = any(weight >= _ALIKE for weight in weights.values())
    is_missed = not is_named and sum(weight for weight in weights.values() if weight < 0) <= -_LIGHT
    is_doubtful = not asked.sure and _MISSING in weights.values() and _SAME not in weights.values()
    if is_doubtful or (is_missed and kind in {"fact", "like"}):
        return 0
    met = [_meets(want, kind, clause, is_named) for want in asked.wants]
    if None in met or (is_missed and _FILED not in map(round, filter(None, met))):
        return 0
    if not (is_named or _LIGHT in weights.values() or any((m or 0) >= _SAME for m in met)):
        return 0
    echoes = sum(_weight(word, clause) > 0 for word in asked.wording)
    return sum(weights.values()) + sum(filter(None, met)) + echoes * _ECHO


def coverage(asked: Query, passage: Told) -> float:
    """How much of a question is in the player's own words. Zero if it is too little."""
    weights = {term: _reach(term, passage) for term in asked.terms}
    found = [weight for term, weight in weights.items() if weight >= _ALIKE and not being(term)]
    found += (_SAME for word in asked.wording if word.text in passage.forms & word_set("weekday"))
    missed = [*weights.values()].count(_MISSING)
    whose = [weight for term, weight in weights.items() if being(term)]
    if whose and max(whose) < 0 and (passage.beings or not found):
        return 0  # it is about somebody else
    needs = table("words/answers")["wants"]
    met = sum(bool(needs[want][1] and _has(needs[want][1], passage.text)) for want in asked.wants)
    light = sum(weight for weight in weights.values() if 0 < weight < _ALIKE)
    if not (found or (whose and (met or not asked.wants)) or (light and not missed)):
        return 0
    if missed > len(found) + asked.sure:
        return 0
    return sum(found) + max(whose, default=0) + light + met / 2


def kinship(asked: Query, passage: Told) -> float:
    """Above zero if any word of the question is akin to one of the passage."""
    if (
        asked.beings
        and passage.beings
        and not any(_reach(t, passage) > 0 for t in asked.terms if being(t))
    ):
        return 0
    weights = (_reach(word, passage) for word in (*asked.terms, *asked.wording))
    return sum(weight for weight in weights if weight >= (_LIGHT if asked.sure else _ALIKE))


def _reach(term: Word, passage: Told) -> float:
    """Climbing is near enough to bouldering."""
    weight = _weight(term, passage)
    is_kin = not alike(term).isdisjoint(passage.beings)
    is_near = weight == _MISSING and (is_kin if being(term) else _shares_a_topic(term, passage))
    return _ALIKE if is_near else weight


def may_fit(asked: Query, clause: Told) -> bool:
    """It is the right type of answer, though it has no word of the question."""
    needs = table("words/answers")["wants"]
    is_typed = all(needs[want][1] and _has(needs[want][1], clause.text) for want in asked.wants)
    # An allergy or a fear would have been found by its own words.
    is_foreseen = any(alike(t) and _weight(t, clause) == _MISSING for t in asked.terms)
    is_foreseen &= len(asked.terms) == 1 or not clause.standing
    is_own = clause.is_bare or not clause.forms.isdisjoint(word_set("news_self"))
    return is_own and is_typed and not (is_foreseen or asked.beings or "favourite" in asked.wants)


def _meets(want: str, kind: str, clause: Told, is_named: bool) -> float | None:
    """None rules the clause out. `is_named`: it has a word of the question."""
    kinds, patterns, need = table("words/answers")["wants"][want]
    if kind in kinds.split():
        return 2 if need == "may" else _FILED - kinds.split().index(kind) / 4
    if patterns and _has(patterns, clause.text):
        return 1 if need == "may" else _SAME
    return 0 if need == "may" or (need == "should" and is_named) else None


@lru_cache(maxsize=2048)
def _has(patterns: str, clause: str) -> bool:
    return find(patterns, split_words(_joined_up(clause))) is not None


def _is_a_class(term: Word) -> bool:
    return any(form[0] in "%@" for form in alike(term))


def _shares_a_topic(term: Word, clause: Told) -> bool:
    return any(form[0] == "@" and form in clause.forms for form in term.forms)


def _weight(term: Word, clause: Told) -> float:
    lemmas = lemmas_of(term)
    is_light = not lemmas.isdisjoint(word_set("light"))
    if not lemmas.isdisjoint(clause.forms) or being(term) in clause.beings:
        return _LIGHT if is_light else _SAME
    if not alike(term).isdisjoint(clause.forms) or _stem(term) in clause.forms:
        return _LIGHT * 0.8 if is_light else _ALIKE
    if is_light:
        return -_LIGHT / 2
    return _ALIKE if f"{term.text}er" in clause.forms else _MISSING


def _joined_up(text: str) -> str:
    """Each idiom as one word: working out is no job, and being an only child is not having one."""
    words: dict[str, str] = table("words/answers")["idioms"]
    return _idioms().sub(lambda found: list(words)[(found.lastindex or 1) - 1], text)


@cache
def _idioms() -> re.Pattern[str]:
    idioms = table("words/answers")["idioms"].values()
    return re.compile(rf"(?i)\b(?:({')|('.join(idioms)}))\b")


@cache
def _wording(cue: str) -> frozenset[str]:
    lines = table("words/recalling")[cue]
    return frozenset().union(*(forms for line in lines for _, forms in steps_of(line)))


def _stem(word: Word) -> str:
    """ "Addicted" and "addiction" begin alike."""
    return f"{word.text[:_STEM]}-"


@lru_cache(maxsize=1024)
def lemmas_of(word: Word) -> frozenset[str]:
    return frozenset(form for form in word.forms if form.isalnum() and not form.isupper())


def alike(term: Word) -> frozenset[str]:
    return _alike_to(lemmas_of(term))


@lru_cache(maxsize=256)
def _alike_to(lemmas: frozenset[str]) -> frozenset[str]:
    return frozenset().union(*(found for keys, found in _groups() if not keys.isdisjoint(lemmas)))


@cache
def _groups() -> list[tuple[frozenset[str], frozenset[str]]]:
    """In "car vehicle > %vehicle drive", the words before the mark also find those after it."""
    groups = []
    for line in table("words/answers")["alike"]:
        keys, _, more = line.partition(" > ")
        found = (word_set(word[1:]) if word[0] == "~" else {word} for word in more.split())
        groups.append((frozenset(keys.split()), frozenset(keys.split()).union(*found)))
    return groups
