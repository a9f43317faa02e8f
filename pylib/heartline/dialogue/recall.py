"""Answers what the player asks back about their own life."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pylib.heartline.language.asking_back import Query, fit, may_ask_back, query, told
from pylib.heartline.language.clauses import shape, statement
from pylib.heartline.language.days import day_named, day_said
from pylib.heartline.language.sentences import Sentence
from pylib.heartline.memory import BEINGS, Memory, Note, listed, named, said, usual, with_article
from pylib.heartline.tables import table, word_set

_MOST_LISTED = 4
_SLOTS = ("name", "job", "workplace", "study", "home", "origin", "hobby", "dream")
_MOST_JOINED = 2
_BARE = 0.1  # "you like music" gives way to "you love country music"


class Recalled(NamedTuple):
    clause: str  # empty if it is not known
    slot: str = ""  # the `learns` slot that was asked for
    keys: tuple[str, ...] = ()  # of the facts that it came from
    is_whole: bool = False  # it ends in sympathy, so no words may follow it
    asked: Query | None = None  # unless memory settles it, and no message could add to that


class _Answer(NamedTuple):
    clause: str
    key: str
    kind: str
    owner: str = ""  # the person or pet that it is about


def recall(memory: Memory, sentence: Sentence, *, day: int) -> Recalled | None:
    if not may_ask_back(sentence) or not (asked := query(sentence, set(names := named(memory)))):
        return None
    if whole := _whole(memory, asked, day) or _planned(memory, asked, sentence, day):
        return whole
    beings = asked.beings | {names[term.text] for term in asked.terms if term.text in names}
    scored = []
    for answer in _answers(memory, day):
        owner = answer.owner.removeprefix("best ")
        is_another = owner and owner not in beings and not _is_among(owner, asked)
        if is_another and (answer.kind == "fact" or not asked.terms):
            continue  # what their dad drives is not what they drive
        name = next((name for name, subject in names.items() if subject == answer.owner), "")
        heard = told(f"{name} {answer.clause}" if name and answer.kind == "fact" else answer.clause)
        if answer.kind == "favourite" and "favourite" in asked.wants:
            heard = told(answer.clause.partition(" is ")[0])  # Pink Floyd is no colour
        if asked.beings and answer.kind in {"job", "work", "workplace", "home", "age"}:
            continue
        if asked.beings and "called" in asked.wants and answer.kind != "named":
            continue
        if (score := fit(asked, answer.kind, heard)) > 0:
            scored.append((score - _BARE * (answer.kind == "like"), answer))
    if not scored:
        return Recalled("", _slot(asked), asked=asked)
    best = max(score for score, _ in scored)
    tied = [answer for score, answer in reversed(scored) if score == best]
    tied = [answer for answer in tied if answer.kind == tied[0].kind]
    tied = tied[: 1 if tied[0].kind == "fact" else _MOST_JOINED]
    keys = tuple(answer.key for answer in tied)
    is_of_a_loss = any(note.gone and note.key in keys for note in memory.notes)
    return Recalled(_joined([a.clause for a in tied]), _slot(asked), keys, is_of_a_loss, asked)


def clause(note: Note, *, day: int) -> str:
    if note.kind in BEINGS and (note.gone or not note.value):
        return _lost(note) if note.gone else _having(note)
    wording, when = table("memory")["clauses"], day_said(note.day, day, note.detail)
    if note.kind == "event" and note.value:
        past = re.sub(r"’re\b| are\b", " were", note.value.replace(" is ", " was ", 1), count=1)
        if not 0 < note.day < day:
            return f"{note.value} {when if note.day else ''}".strip()
        return f"{past} {when}" if past != note.value else f"the {note.subject} was {when}"
    is_many = (
        note.subject.endswith("s") and not note.subject.endswith("ss") and note.kind == "event"
    )
    forms = (("is", "are"), ("was", "were"))[0 < note.day < day]
    return str(wording.get(f"{note.kind}:{note.subject}") or wording[note.kind]).format(
        **note._asdict(),
        a_value=with_article(note.value),
        when=when,
        where=note.detail or ("in" if note.kind == "home" else "at"),
        be=forms[is_many and not note.subject.startswith("trip")],
    )


def _having(note: Note) -> str:
    called = f" called {note.value}" if note.value else ""
    return f"you have {note.detail or with_article(note.subject)}{called}"


def _lost(note: Note) -> str:
    who = f"{note.value} was" if note.value else "you lost"
    return f"{who} your {note.subject}, and I’m so sorry for your loss"


def _answers(memory: Memory, day: int) -> Iterator[_Answer]:
    """Oldest first."""
    yield from (_Answer(f"you like {said(t)}", f"like:{t}", "like") for t in memory.likes)
    for thing in memory.dislikes:
        yield _Answer(f"you don’t like {said(thing)}", f"dislike:{thing}", "dislike")
    for note in memory.notes:
        is_a_being = note.kind in BEINGS
        is_of_one = any(note.subject in word_set(name) for name in ("kin", "pet"))
        is_of_one &= note.subject not in {"pet", "family"}
        owner = note.subject if is_a_being or (note.kind == "fact" and is_of_one) else ""
        kind = "named" if is_a_being and note.value else note.kind
        kind = "work" if _is_of_work(note) else kind
        is_detailed = is_a_being and note.detail and not note.gone
        yield _Answer(
            _having(note) if is_detailed else clause(note, day=day), note.key, kind, owner
        )


def _whole(memory: Memory, asked: Query, day: int) -> Recalled | None:
    """Their name, all their likes, or an outline of everything."""
    name = f"your name is {memory.name}" if memory.name else ""
    likes = listed(sorted(memory.likes, key=lambda thing: -memory.likes[thing])[:_MOST_LISTED])
    liking = likes and f"you like {likes}"
    if "name" in asked.wants and not asked.beings:
        return Recalled(name, "name", ("name",))
    if "everything" in asked.wants and not asked.beings:
        return Recalled(_joined([name, *(clause(n, day=day) for n in _outline(memory)), liking]))
    if asked.terms:
        return None
    if asked.wants == ("likes",) and liking:
        return Recalled(liking)
    if asked.wants == ("dislikes",) and memory.dislikes:
        return Recalled(f"you don’t like {listed(memory.dislikes[-_MOST_LISTED:])}")
    return None


def _outline(memory: Memory) -> list[Note]:
    """The latest of each of the first few kinds, and no loose fact that might embarrass."""
    shown = {
        "job" if _is_of_work(note) else note.kind: note
        for note in sorted(memory.notes, key=lambda note: (note.kind != "fact", bool(note.value)))
        if not (note.gone or note.asked)
        and (
            note.kind != "fact" or _is_of_work(note) or shape("presentable", statement(note.value))
        )
    }
    notes = [shown[kind] for kind in table("memory")["outline"] if kind in shown]
    values = " ".join(note.value for note in notes).casefold()
    return [n for n in notes if not n.value or values.count(n.value.casefold()) == 1][:_MOST_LISTED]


def _planned(memory: Memory, asked: Query, sentence: Sentence, today: int) -> Recalled | None:
    """What is, or was, on the day that a question names."""
    events = [note for note in memory.notes if note.kind == "event" and "event" in asked.wants]
    found = [note for note in events if note.subject == "visit" and "who" in asked.wants]
    if when := day_named(sentence, today):
        days = range(when[0] - {"week": 6, "weekend": 2}.get(when[1], 0), when[0] + 1)
        found = [n for n in events if n.day in days] or [n for n in events if n.day + 7 in days]
    said = _joined([clause(note, day=today) for note in found[-_MOST_JOINED:]])
    is_settled = found or (events and when and asked.sure)
    return Recalled(said, keys=tuple(note.key for note in found)) if is_settled else None


def _is_of_work(note: Note) -> bool:
    return note.kind == "fact" and note.subject in {"job", "work"}


def _is_among(owner: str, asked: Query) -> bool:
    groups = table("words/answers")["among"]
    return any(owner in groups.get(form, "").split() for t in asked.terms for form in t.forms)


def _slot(asked: Query) -> str:
    if asked.beings:
        is_a_pet = asked.beings <= word_set("pet")
        return ("pet name" if "called" in asked.wants else "pet") if is_a_pet else ""
    if "favourite" in asked.wants and asked.terms:
        return f"favourite {usual(asked.terms[-1].text)}"
    return next((want for want in asked.wants if want in _SLOTS), "")


def _joined(clauses: list[str]) -> str:
    *others, last = [*dict.fromkeys(filter(None, clauses))] or [""]
    return f"{', '.join(others)}{',' * (len(others) > 1)} and {last}" if others else last
