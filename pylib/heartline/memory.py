"""The facts that a companion holds, as the player sees and forgets them."""

import json
import re
from binascii import crc32
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from pylib.heartline.tables import table

MOST_LIKES = 16  # and as many dislikes
MOST_MENTIONS = 99
MOST_NOTES = 64
MOST_LATEST = 3
MOST_PASSING = 5
LONGEST_THING = 32  # a like or a subject
LONGEST_VALUE = 100
RECURRING = 2  # mentions
BEINGS = ("person", "pet")
_NOTES_BUDGET = 6000  # UTF-16 units of JSON, which keeps a whole memory under 9,000


class Note(NamedTuple):
    """One thing told. A loose `fact` has a whole clause as its value: "you drive a van"."""

    kind: str
    subject: str = ""
    value: str = ""
    day: int = 0  # of an event
    gone: bool = False  # has died
    asked: bool = False  # how the event went; or a fact that was told in passing
    detail: str = ""  # "two dogs", the "near" of a home, or the "week" of a loose date

    @property
    def key(self) -> str:
        """Notes with the same key cannot both be true."""
        return _key(self.kind, self.subject, self.value)


class Memory(NamedTuple):
    """What a companion knows about the player."""

    name: str = ""
    likes: Mapping[str, int] = {}  # with the number of mentions
    dislikes: tuple[str, ...] = ()
    noticed: tuple[str, ...] = ()  # topics that came up once, in passing
    notes: tuple[Note, ...] = ()  # oldest first
    latest: tuple[str, ...] = ()  # the keys that "forget that" means


class Fact(NamedTuple):
    key: str  # what `Forget` takes
    label: str
    value: str


def facts(memory: Memory) -> list[Fact]:
    known = [Fact("name", "Your name", memory.name)] if memory.name else []
    known += (
        Fact(
            f"like:{thing}", "You often mention" if count >= RECURRING else "You like", said(thing)
        )
        for thing, count in memory.likes.items()
    )
    known += (Fact(f"dislike:{thing}", "You don’t like", said(thing)) for thing in memory.dislikes)
    kinds = list(table("memory")["labels"])
    return [*known, *map(_fact, sorted(memory.notes, key=lambda note: kinds.index(note.kind)))]


def without(memory: Memory, key: str) -> Memory:
    kind, _, subject = key.partition(":")
    memory = memory._replace(latest=tuple(other for other in memory.latest if other != key))
    if kind == "name":
        return memory._replace(name="")
    if kind in {"like", "dislike"}:
        return _without_opinion(memory, subject)
    for note in memory.notes:
        if key in {note.key, table("memory")["releasedGroups"].get(f"{note.kind}:{note.subject}")}:
            memory = without_note(memory, note)
    return memory


def knows(memory: Memory, slot: str) -> bool:
    """Whether a question that `learns` this would ask for what has been told."""
    kind, _, subject = slot.partition(" ")
    if kind == "name":
        return bool(memory.name)
    if kind == "job":
        return any(
            {note.kind, note.subject} & {"job", "work", "workplace"} for note in memory.notes
        )
    notes = [note for note in memory.notes if note.kind == kind]
    if any(note.kind == "fact" and note.subject == kind for note in memory.notes):
        return True  # "you don't have any pets"
    if slot == "pet name":
        return any(note.value for note in notes)
    return any(not subject or note.subject == usual(subject) for note in notes)


def named(memory: Memory) -> dict[str, str]:
    """Who each known name is: "mia" is the sister."""
    return {n.value.casefold(): n.subject for n in memory.notes if n.kind in BEINGS and n.value}


def due_event(memory: Memory, day: int) -> Note | None:
    due = (note for note in reversed(memory.notes) if 0 < note.day < day and not note.asked)
    return max(due, key=lambda note: note.day, default=None)


def with_event_asked(memory: Memory, note: Note) -> Memory:
    notes = (old._replace(asked=True) if old.key == note.key else old for old in memory.notes)
    return memory._replace(notes=tuple(notes))


def with_note(memory: Memory, note: Note) -> Memory:
    """Loose facts and past events make room first, the oldest of them first."""
    key = note.key
    notes = [*(old for old in memory.notes if old.kind != note.kind or old.key != key), note]
    passing = [old for old in notes if old.kind == "fact" and old.asked]
    for old in passing[:-MOST_PASSING]:
        notes.remove(old)
    while len(notes) > MOST_NOTES or _size(notes) > _NOTES_BUDGET:
        notes.remove(min(notes[:-1], key=lambda old: (not old.asked, old.kind != "fact")))
    return memory._replace(notes=tuple(notes))


def with_like(memory: Memory, thing: str) -> Memory:
    """The least-mentioned like makes room for a new one."""
    mentions = sum(count for known, count in memory.likes.items() if _same(known, thing))
    mentions += 1 + (thing in memory.noticed)
    memory = _without_opinion(memory, thing)
    likes = dict(memory.likes)
    if len(likes) >= MOST_LIKES:
        del likes[min(likes, key=likes.__getitem__)]
    return memory._replace(likes=likes | {thing: min(mentions, MOST_MENTIONS)})


def with_dislike(memory: Memory, thing: str) -> Memory:
    memory = _without_opinion(memory, thing)
    return memory._replace(dislikes=(*memory.dislikes, thing)[-MOST_LIKES:])


def with_mention(memory: Memory, topic: str) -> Memory:
    """One passing mention proves nothing. A second makes a like, unless it is a known dislike."""
    if topic in memory.likes or topic in memory.noticed:
        return with_like(memory, topic)
    return memory if topic in memory.dislikes else memory._replace(noticed=(*memory.noticed, topic))


def said(thing: str) -> str:
    """A like as a sentence has it: "beach" is "the beach"."""
    return str(table("tuning")["trackedLikes"].get(thing, thing))


def usual(subject: str) -> str:
    """The one word that memory files a subject under: "movie" is "film"."""
    return str(table("memory")["usual"].get(subject, subject))


def with_article(noun: str) -> str:
    return f"an {noun}" if re.match("(?i)[aeio]|u(?!ni|s)|hr ", noun) else f"a {noun}"


def listed(things: Iterable[str]) -> str:
    *others, last = [*map(said, things)] or [""]
    return f"{', '.join(others)} and {last}" if others else last


@lru_cache(maxsize=2 * MOST_NOTES)
def _key(kind: str, subject: str, value: str) -> str:
    is_one_of_many = kind in {*BEINGS, "fact", "hobby", "worry"}
    mark = f"{crc32(value.casefold().encode()):x}" if is_one_of_many else ""
    key = f"{kind}:{subject}:{mark}"
    return str(table("memory")["releasedKeys"].get(key, key))


def _fact(note: Note) -> Fact:
    wording, value = table("memory"), note.value
    label = wording["past"] if note.asked else wording["labels"][note.kind]
    if note.kind in BEINGS:
        if not value and not note.gone:
            label, value = wording["unnamed"], note.detail or with_article(note.subject)
        elif note.detail:
            value = f"{value} ({note.detail})" if value else note.detail
        if note.gone:
            value = f"{value}, {wording['gone']}" if value else wording["gone"]
    elif note.kind in {"event", "fact"}:
        value = value[:1].upper() + value[1:] or f"your {note.subject}"
    label = wording["subjectLabels"].get(f"{note.kind}:{note.subject}", label)
    return Fact(note.key, label.format(subject=note.subject), value)


def without_note(memory: Memory, note: Note) -> Memory:
    """Forgetting Leeds also forgets "you live in Leeds with a friend"."""
    echo = rf"(?i)\b{re.escape(note.value)}\b" if note.value and note.kind != "age" else "$^"
    loose = (n for n in memory.notes if n.kind == "fact" and n.subject in {"", note.subject})
    gone = {note, *(n for n in loose if note.kind != "fact" and re.search(echo, n.value))}
    return memory._replace(notes=tuple(other for other in memory.notes if other not in gone))


def _size(notes: list[Note]) -> int:
    return sum(map(_note_size, notes))


@lru_cache(maxsize=2 * MOST_NOTES)
def _note_size(note: Note) -> int:
    """With its share of the list's punctuation."""
    return len(json.dumps([note], ensure_ascii=False).encode("utf-16-le")) // 2


def _without_opinion(memory: Memory, thing: str) -> Memory:
    return memory._replace(
        likes={known: count for known, count in memory.likes.items() if not _same(known, thing)},
        dislikes=tuple(known for known in memory.dislikes if not _same(known, thing)),
        noticed=tuple(known for known in memory.noticed if known != thing),
    )


def _same(one: str, other: str) -> bool:
    return one.casefold().removesuffix("s") == other.casefold().removesuffix("s")
