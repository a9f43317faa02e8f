"""What one clause tells of the player's life. Its patterns are in words/telling.json."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pylib.heartline.language.clauses import is_at, statement
from pylib.heartline.language.days import without_day
from pylib.heartline.language.lexicon import irregular_base
from pylib.heartline.language.patterns import Hit, Hits, cue_index, find, search
from pylib.heartline.language.phrases import content_words
from pylib.heartline.language.reflection import reflected, turned
from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.values import name_at, note_at, phrase_end
from pylib.heartline.language.words import COMMA, STOP, Word
from pylib.heartline.memory import LONGEST_THING, Note, usual
from pylib.heartline.tables import word_set, word_sets

_HEIGHT = r"(?i)i['’ a]*m [4-7]['’]\d"
_LONGEST_TRIP = 3  # words in the name of where it goes


def cues_of(clause: Sentence) -> Hits:
    return search(clause.words, cue_index("telling"))


def typed_notes(clause: Sentence, hits: Hits) -> list[Note]:
    notes = [*_slots(clause, hits), *_beings(clause, hits)]
    return [note for note in notes if len(note.subject) <= LONGEST_THING]


def loose_fact(clause: Sentence, hits: Hits) -> Note | None:
    """Any other statement. One that may not hold next week is kept for a short while only."""
    is_usual = "lasting" in hits or ("verb" in hits and _is_present(clause))
    is_a_height = re.match(_HEIGHT, clause.text)
    named = next((cue[5:] for cue in hits if cue.startswith("none.")), "")
    lasts = is_a_height or "lasting:sure" in hits or (is_usual and "passing" not in hits)
    lasts = bool(named or (lasts and "vague" not in hits))
    if not (told := reflected(clause if lasts else without_day(clause))):
        return None
    if not lasts and ("fleeting" in hits or len(content_words(statement(told))) < 2):
        return None
    owner = find("<STOP my ~describes* ~kin|~pet", clause.words)
    subject = being(clause.words[owner.end - 1]) if owner else named
    return Note("fact", subject, told, asked=not lasts)


@lru_cache(maxsize=1024)
def being(word: Word) -> str:
    """The subject that a word for a person or a pet is filed under: "puppies" is "dog"."""
    for name, subject in (("dog_breed", "dog"), ("cat_breed", "cat")):
        if not word.forms.isdisjoint(word_set(name)):
            return subject
    listed = word.forms & word_sets("kin", "pet")
    return usual(min(listed, key=len)) if listed else ""


def _is_present(clause: Sentence) -> bool:
    """Whether "I" is followed by a verb that says what is usually so."""
    passed = word_sets("adverb", "manner")
    verb = next(word.text for word in clause.words[2:] if word.text not in passed)
    is_inflected = (verb.endswith(("ed", "ing")) and len(verb) > 5) or irregular_base(verb)
    return verb.isalpha() and not is_inflected and verb not in word_set("function")


def _slots(clause: Sentence, hits: Hits) -> Iterator[Note]:
    for cue, found in hits.items():
        kind, _, certainty = cue.partition(":")
        if certainty not in {"is", "maybe"} or found[0].negated:
            continue
        hit, (kind, _, subject) = found[0], kind.partition(" ")
        if kind == "favourite":
            subject = _favourite_subject(clause, hit)
        if note := note_at(kind, subject, clause, hit.end, sure=certainty == "is"):
            yield note
            place = phrase_end(clause, hit.end) + 1
            if kind == "job" and clause.words[place - 1].text in {"at", "for", "in"}:
                yield from filter(None, [note_at("workplace", "", clause, place, sure=True)])
    for hit in hits.get("paid as", ()):
        job = clause.typed(hit.start + 2, hit.end - 1)
        yield Note("job", "", re.sub("['’]?s$(?<!ss)", "", job)[:LONGEST_THING])
    for hit in hits.get("favourite first", ()):  # "green is my favourite colour"
        front = clause._replace(words=[*clause.words[: hit.start], clause.words[-1]])
        subject = _favourite_subject(clause, hit)
        yield from filter(None, [note_at("favourite", subject, front, 1, sure=True)])


def _favourite_subject(clause: Sentence, hit: Hit) -> str:
    texts = [word.text for word in clause.words[hit.start : hit.end]]
    mark = max(at for at, text in enumerate(texts) if text in {"favourite", "comfort"})
    subject = " ".join(
        text for text in texts[mark + 1 :] if text not in {"is", "are", "was", "ever"}
    )
    return usual(subject.removesuffix(" of all time")) or "thing"


def _beings(clause: Sentence, hits: Hits) -> Iterator[Note]:
    words = clause.words
    spans = {hit.end - 1: hit for cue in ("mine", "owned") for hit in hits.get(cue, ())}
    for place, hit in spans.items():
        subject = being(words[place]) or words[place].text
        if hit.negated or "not had" in hits or (being(words[place + 1]) and place + 1 in spans):
            continue
        if subject == "friend" and words[place - 1].text == "best":
            subject = "best friend"
        kind = "person" if words[place].forms & word_set("kin") else "pet"
        gone = "died" in hits and place == min(spans)
        names = _names(clause, place + 1) if place == max(spans) or len(spans) < 3 else []
        is_owned = hit in hits.get("owned", ())
        if names or gone or is_owned or subject in word_set("worth_noting"):
            detail = _owned(clause, hit, subject) if is_owned and len(names) < 2 else ""
            yield from (Note(kind, subject, n, gone=gone, detail=detail) for n in names or [""])


def _owned(clause: Sentence, hit: Hit, subject: str) -> str:
    """ "Two older sisters", or nothing where it is only "a sister"."""
    start = hit.end - 1
    while clause.words[start - 1].text not in word_set("before_owned") and start > hit.start:
        start -= 1
    said = turned(clause, start, hit.end)
    return "" if said in {f"a {subject}", f"an {subject}"} or len(said) > LONGEST_THING else said


def _names(clause: Sentence, place: int) -> list[str]:
    words, start = clause.words, place
    while words[start].text in word_set("naming") or COMMA in words[start].forms:
        start += 1
    passed = {word.text for word in words[place:start]}
    if passed == {STOP} and words[start].text in word_set("companion"):
        return []  # "that's my dog, Luna" is said to her
    sure = not passed.isdisjoint({"name", "names", "named"}) or (
        "called" in passed and (len(passed) > 1 or words[1].text != "my")
    )
    if "called" in passed and not sure and being(words[place - 1]) not in word_set("pet"):
        return []  # "my mum called Dad"
    first = name_at(clause, start, sure=sure) or (
        "" if passed - {STOP} else _lower_name(clause, start)
    )
    after = start + len(first.split())
    is_plural = len(words[place - 1].forms & {words[place - 1].text[:-1], "child"}) > 0
    names = [first] if first else []
    while names and is_plural and after < len(words) - 1:
        while words[after].text == "and" or COMMA in words[after].forms:
            after += 1
        if not (name := name_at(clause, after, sure=sure or after == len(words) - 2)):
            break
        names.append(name)
        after += len(name.split())
    return names


def _lower_name(clause: Sentence, place: int) -> str:
    """Texters give no capital to "my sister kiara" or "my cat biscuit"."""
    word = clause.words[place]
    is_inflected = word.text.endswith(("ed", "ing", "ly", "s")) or irregular_base(word.text)
    if is_inflected or not is_at("is a name", clause, place):
        return ""
    return name_at(statement(clause.typed(place, place + 1)), 1, sure=True)


def event(clause: Sentence, hits: Hits) -> Note | None:
    """Its subject reads well in "How did the … go?". Its value says more, where that would not."""
    if "not coming" in hits:
        return None
    subject = next((cue[6:] for cue in hits if cue.startswith("event ")), "")
    value = reflected(without_day(clause))
    for hit in hits.get("journey", ())[:1]:
        place = note_at("origin", "", without_day(clause), hit.end, sure=False)
        if place and place.value.count(" ") < _LONGEST_TRIP:
            subject = f"trip to {place.value}"
    for hit in hits.get("event", ())[:1]:
        typed = re.sub("^[A-Z][a-z]+’s ", "", clause.typed(hit.start, hit.end).replace("'", "’"))
        subject = typed.lower().removesuffix("’s")  # nobody says "the Jo's wedding"
        value = value if find("<STOP my ~describes* ~kin|~pet", clause.words) else ""
    return Note("event", subject, value) if 0 < len(subject) <= LONGEST_THING else None
