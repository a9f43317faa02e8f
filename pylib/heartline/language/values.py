"""The few words that fill a place in memory, and whether they look right for it."""

from pylib.heartline.language.clauses import shape, statement
from pylib.heartline.language.patterns import find
from pylib.heartline.language.reflection import trimmed, turned
from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.words import COMMA, STOP, Word
from pylib.heartline.memory import LONGEST_THING, LONGEST_VALUE, Note, usual
from pylib.heartline.tables import table, word_set

_MOST_WORDS = 5
_OPEN_ENDED = {"favourite", "dream", "worry", "hobby"}  # these run to the end of their clause
_ARTICLES = {"a", "an", "the"}


def note_at(kind: str, subject: str, clause: Sentence, start: int, *, sure: bool) -> Note | None:
    """`sure`: the words before it leave no doubt, as "I work as a" does."""
    words, last = clause.words, len(clause.words) - 1
    start += kind == "job" and words[start].text in _ARTICLES
    end = last if kind in _OPEN_ENDED else phrase_end(clause, start)
    if kind == "worry" and (when := find("today|tonight|tomorrow / on|next|this ... >STOP", words)):
        end = when.start  # "my exam tomorrow" would soon be untrue
    if start >= end or any(word.text in word_set("unreflectable") for word in words[start:end]):
        return None
    value = turned(clause, start, end)
    if len(value) > LONGEST_VALUE - LONGEST_THING or words[start].text in word_set("no_value"):
        return None
    if not _suits(kind, subject, clause, start, end, sure):
        return None
    if kind in {"home", "origin"} and value.islower() and words[start].text not in _ARTICLES:
        value = value.upper() if value in word_set("initials") else value.title()
    before = words[start - 1].text
    detail = {"home": "in", "workplace": "at"}.get(kind, "")
    if detail and before in {"in", "at", "for", "near", "on", "from", "outside"}:
        detail = before
    return Note(kind, subject, value, detail=detail)


def bare_note(slot: str, sentence: Sentence) -> Note | None:
    """A reply such as "hmm, probably Leeds" to a question that learns this slot."""
    kind, _, subject = slot.partition(" ")
    if not (clause := bare(sentence)):
        return None
    if kind not in _OPEN_ENDED and not shape("may follow", _rest(clause)):
        return None
    return note_at(kind, usual(subject), clause, 1, sure=False)


def bare(sentence: Sentence) -> Sentence | None:
    """What is left without its lead-in, unless that is a sentence or a reaction."""
    words, start = sentence.words, 1
    while start < len(words) - 1 and (words[start].text in word_set("answer_lead_in")):
        start += 1
    stops = (at for at in range(start, len(words)) if words[at].text in {STOP, "because", "but"})
    start, end = trimmed(words, start, next(stops))
    if not 0 < end - start <= _MOST_WORDS + 2:
        return None
    clause = statement(sentence.typed(start, end))
    is_titled = end - start > 1 and clause.text.istitle() and words[start].text != "i"
    return clause if is_titled or not shape("no answer", clause) else None


def phrase_end(clause: Sentence, start: int) -> int:
    words = clause.words
    end = start + (words[start].text in _ARTICLES or words[start].text == "my")
    first = end
    while end < len(words) - 1 and (_is_plain(words[end]) or (end > first and _links(words, end))):
        end += 1
    return end if first < end <= first + _MOST_WORDS else start


def name_at(clause: Sentence, start: int, *, sure: bool) -> str:
    """A person's or a pet's. Where it is not `sure`, an ordinary word needs a capital."""
    words, end = clause.words, start
    while end < len(words) - 1 and (_is_plain(words[end]) or words[end].text in {"will", "may"}):
        is_surname = words[end + 1].text == STOP and end == start + 1
        if end > start and not (sure and (is_surname or clause.typed(end, end + 1).istitle())):
            break
        end += 1
    name = clause.typed(start, end) if end > start else ""
    name = name.removesuffix("'s").removesuffix("’s")  # "my son Leo's crying"
    if not name[:1].isalpha() or len(name) > LONGEST_THING:
        return ""
    is_marked = name.istitle() and start > 1 and words[start].text not in word_set("not_a_name")
    if not (sure or is_marked or words[start].text in word_set("given_name")):
        return ""
    return name.title() if name.islower() else name


def is_unknown(word: Word) -> bool:
    """Most often a name."""
    is_listed = any(form[0] == "%" for form in word.forms) or word.text in word_set("not_a_name")
    return word.text.isalpha() and len(word.text) > 2 and _is_plain(word) and not is_listed


def _suits(kind: str, subject: str, clause: Sentence, start: int, end: int, sure: bool) -> bool:
    value = statement(clause.typed(start, end))
    shapes = table("words/shapes")
    if f"not {kind}" in shapes and shape(f"not {kind}", value):
        return False
    expected = shapes.get(f"is {kind} {subject}") or shapes.get(f"is {kind}")
    if find(" / ".join(expected), value.words):
        return True
    if kind in {"home", "origin"} or subject in {"place", "trip"}:
        is_capital = value.text.removeprefix("the ")[0].isupper() and not clause.text.isupper()
        return (is_capital and start > 1) or (is_unknown(value.words[1]) and end - start < 3)
    if sure or kind == "age" or subject in word_set("closed_choice"):
        return sure and kind != "age"
    if kind == "favourite":
        return subject in word_set("titled") or any(map(is_unknown, value.words))
    return kind == "workplace" and any(map(is_unknown, value.words))


def _rest(clause: Sentence) -> Sentence:
    return statement(f"x {clause.text[clause.words[phrase_end(clause, 1)].start :]}")


def _is_plain(word: Word) -> bool:
    is_function = word.text in word_set("function") or word.text in word_set("ends_a_phrase")
    return word.text != STOP and word.text.isalnum() and not is_function


def _links(words: list[Word], place: int) -> bool:
    """As in "St. Mary's", "Bank of England" and "Austin, Texas"."""
    word, after = words[place], words[place + 1]
    if COMMA in word.forms:
        return "%place" in after.forms
    return (
        word.text in {"of", "up", STOP} or word.end - word.start < len(word.text)
    ) and _is_plain(after)
