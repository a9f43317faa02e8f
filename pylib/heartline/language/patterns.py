"""Finds patterns in a message. docs/heartline-dialogue.md gives their syntax."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pylib.heartline.language.words import STOP, Word, Words
from pylib.heartline.tables import CUE_FILES, table, word_set

_ONCE, _GAP = range(1), range(4)  # the words that an optional step may take
_COMMON = 50  # a common word is met as often as this many others
_SHORTHAND = {"^": "<~opening", "$": ">~closing"}
_CHECKS = ("<!", ">!", "<", ">")  # these look at a neighbour, and use no word up


class Hit(NamedTuple):
    """A cue over `words[start:end]`."""

    start: int
    end: int
    negated: bool


Hits = dict[str, list[Hit]]
_Forms = frozenset[str]
_Step = tuple[str, _Forms]  # a kind, and the forms that it accepts
_Pattern = tuple[str, tuple[_Step, ...], tuple[_Forms, ...]]  # cue, steps, other needs
Index = Mapping[str, list[_Pattern]]


def find_cues(words: Sequence[Word]) -> Hits:
    """Every cue of the files in words/."""
    return search(words, *map(cue_index, CUE_FILES))


def search(words: Sequence[Word], *indexes: Index) -> Hits:
    """Every cue in the message, apart from those inside one of its own `unless` idioms."""
    words = _placed(words)
    spans: dict[str, list[tuple[int, int]]] = {}
    for cue, steps in _candidates(words.forms, indexes):
        if found := _starts(steps, words):
            spans.setdefault(cue, []).extend(_spans(steps, words, found))
    hits: Hits = {}
    for cue in sorted(spans):
        if not cue.startswith("unless "):
            kept = sorted(set(spans[cue]))
            if idioms := spans.get(_idioms(cue)):
                kept = [(a, b) for a, b in kept if not any(a < y and x < b for x, y in idioms)]
            if kept:
                hits[cue] = [Hit(start, end, is_negated(words, start)) for start, end in kept]
    return hits


def find(patterns: str, words: Sequence[Word]) -> Hit | None:
    """The first match that no "not" takes back, of patterns separated by " / "."""
    words = _placed(words)
    lacks = words.forms.isdisjoint
    for steps, needs in _alternatives(patterns):
        if not any(map(lacks, needs)):
            for start, end in _spans(steps, words, _starts(steps, words)):
                if not is_negated(words, start):
                    return Hit(start, end, False)
    return None


def beginnings(file: str, name: str, words: Sequence[Word]) -> int:
    """The places, as bits, from which a pattern of this list in words/ matches."""
    words = _placed(words)
    places = words.starts.get((file, name))
    if places is None:
        places = 0
        for _, steps in _candidates(words.forms, (_list_index(file, name),)):
            places |= _starts(steps, words)
        words.starts[file, name] = places
    return places


def starts(hits: Hits, cue: str) -> list[int]:
    """Where a cue stands with no "not" to take it back."""
    return [hit.start for hit in hits.get(cue, ()) if not hit.negated]


def is_negated(words: Sequence[Word], start: int) -> bool:
    """Whether a "not" reaches this word. It reaches only over words such as "feeling so"."""
    passed: set[str] = set()
    place = start - 1
    while place > 0:
        text = words[place].text
        if text == "no" and words[place + 1].text in {"i", "you", "it", "my", "that", "this"}:
            return False  # as in "oh no i failed"
        if text in word_set("negator"):
            emphatic = text == "never" and not passed.isdisjoint({"so", "this", "more"})
            return not emphatic and words[place - 1].text != "why"
        if text in {"or", "nor"}:
            place -= 1  # "not sad or lonely"
        elif text not in word_set("adverb") and text not in word_set("transparent"):
            return False
        passed.add(text)
        place -= 1
    return False


def list_indexes(*files: str) -> Iterator[Index]:
    """Builds each that `beginnings` may need."""
    return (_list_index(file, name) for file in files for name in table(f"words/{file}"))


@cache
def cue_index(name: str) -> Index:
    return indexed({cue: lines for cue, lines in table(f"words/{name}").items() if cue[0] != "~"})


def indexed(cues: Mapping[str, Sequence[str]]) -> Index:
    """Patterns by the rarest words that each cannot do without, so that few are ever tried."""
    index = defaultdict(list)
    for cue, lines in cues.items():
        for line in lines:
            steps = steps_of(line)
            rarest, *others = _needs(steps)
            pattern = (cue, steps, tuple(others))
            for form in rarest:
                index[form].append(pattern)
    return index


@cache
def steps_of(pattern: str) -> tuple[_Step, ...]:
    return tuple(map(_step, pattern.split()))


def _placed(words: Sequence[Word]) -> Words:
    return words if isinstance(words, Words) else Words(words)


def _needs(steps: Sequence[_Step]) -> list[_Forms]:
    return sorted([forms for kind, forms in steps if not kind], key=_commonness)


@cache
def _commonness(forms: _Forms) -> int:
    return len(forms) + _COMMON * (len(forms & word_set("common")) + 4 * len(forms & {"i", "you"}))


@cache
def _alternatives(patterns: str) -> list[tuple[tuple[_Step, ...], list[_Forms]]]:
    return [(steps, _needs(steps)) for steps in map(steps_of, patterns.split(" / "))]


@cache
def _list_index(file: str, name: str) -> Index:
    return indexed({name: table(f"words/{file}")[name]})


@cache
def _idioms(cue: str) -> str:
    """Cues "comfort:sure" and "comfort:hint" share the idioms "unless comfort"."""
    return f"unless {cue.partition(':')[0]}"


def _candidates(present: _Forms, indexes: Sequence[Index]) -> list[tuple[str, tuple[_Step, ...]]]:
    lacks = present.isdisjoint
    return [
        (cue, steps)
        for index in indexes
        for form in index.keys() & present
        for cue, steps, others in index[form]
        if not others or not (lacks(others[0]) or any(map(lacks, others)))
    ]


@cache
def _step(source: str) -> _Step:
    if source == "...":
        return "...", frozenset({STOP})
    source = _SHORTHAND.get(source, source)
    check = next((mark for mark in _CHECKS if source.startswith(mark)), "")
    kind = check or (source[-1] if source[-1] in "?*" else "")
    options = source.removeprefix(check).rstrip("?*").split("|")
    return kind, frozenset().union(*map(_forms, options))


def _forms(option: str) -> frozenset[str]:
    return word_set(option[1:]) if option.startswith("~") else frozenset({option})


def _spans(steps: Sequence[_Step], words: Words, found: int) -> list[tuple[int, int]]:
    spans = []
    while found:
        first = found & -found
        found ^= first
        spans.append((first.bit_length() - 1, _ends(steps, words, first).bit_length() - 1))
    return spans


def _starts(steps: Sequence[_Step], words: Words) -> int:
    """Every place where a match begins, as bits. It is worked out backwards, for all at once."""
    places, known = words.inside << 1 | 2, words.fitting
    for step in reversed(steps):
        kind, fitting = step[0], known.get(step)
        if fitting is None:
            fitting = _fitting(step, words)
        if not kind:
            places = places >> 1 & fitting
        elif kind in _CHECKS:
            places &= fitting
        elif fitting:
            for _ in _ONCE if kind == "?" else _GAP:
                places |= places >> 1 & fitting
        if not places:
            break
    return places & words.inside


def _ends(steps: Sequence[_Step], words: Words, places: int) -> int:
    """Of a match that `_starts` has found."""
    for step in steps:
        kind, fitting = step[0], words.fitting[step]
        if not kind:
            places = (places & fitting) << 1
        elif kind in _CHECKS:
            places &= fitting
        elif fitting:
            for _ in _ONCE if kind == "?" else _GAP:
                places |= (places & fitting) << 1
    return places


def _fitting(step: _Step, words: Words) -> int:
    """The places where a step holds. No step uses up the stop at either end."""
    kind, wanted = step
    places = 0
    for form in wanted & words.forms:
        places |= words.places[form]
    if kind in _CHECKS:
        places <<= kind[0] == "<"
        places = ~places if kind[-1] == "!" else places
    else:
        places = (~places if kind == "..." else places) & words.inside
    words.fitting[step] = places
    return places
