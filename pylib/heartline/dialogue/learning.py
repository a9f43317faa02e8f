"""Takes what a message teaches into memory."""

from typing import NamedTuple

from pylib.heartline import memory as remembered
from pylib.heartline.dialogue.noting import Notebook
from pylib.heartline.dialogue.recall import recall
from pylib.heartline.language.clauses import shape, statement
from pylib.heartline.language.names import answered_name, corrected_name, disowns_name
from pylib.heartline.language.patterns import find, starts
from pylib.heartline.language.sentences import sentences
from pylib.heartline.language.understanding import Reading, read
from pylib.heartline.memory import Memory, Note
from pylib.heartline.tables import table, word_set


class Lesson(NamedTuple):
    memory: Memory
    name: str = ""  # new, changed, same or dropped
    notes: tuple[Note, ...] = ()  # new or changed
    corrected: bool = False
    answered: bool = False  # the expected slot was filled
    liked: tuple[str, ...] = ()
    disliked: tuple[str, ...] = ()
    forgot: bool = False


def learn(
    memory: Memory,
    reading: Reading,
    *,
    day: int,
    expecting: str = "",
    about: str = "",
    just_named: bool = False,
    just_told: bool = True,
) -> Lesson:
    """`just_told`: the last message taught something, which "forget that" or "I meant" may mean."""
    meaning = reading.meaning
    if meaning.crisis or meaning.abuse or meaning.explicit:
        return Lesson(memory)
    latest = memory.latest if just_told else ()
    if (keys := _to_forget(memory, reading, latest, day)) is not None:
        for key in keys:
            memory = remembered.without(memory, key)
        return Lesson(memory, forgot=bool(keys))
    answer = _past_protest(reading)
    name, change = _name(memory.name, reading, answer if expecting == "name" else None, just_named)
    book = Notebook(memory._replace(name=name), day, about, latest)
    book.read(reading, (*meaning.likes, *meaning.dislikes, meaning.name or ""))
    if not change and all(note.asked for note in book.notes) and not book.amend(reading):
        book.answer(answer, expecting)
    memory = _with_opinions(book.memory, reading)
    taught = [note.key for note in book.notes] + ["name"] * (change in {"new", "changed"})
    taught += [f"like:{t}" for t in meaning.likes] + [f"dislike:{t}" for t in meaning.dislikes]
    return Lesson(
        memory._replace(latest=tuple(taught[: remembered.MOST_LATEST]) or memory.latest),
        name=change,
        notes=tuple(note for note in book.notes if note in memory.notes and not note.asked),
        corrected=book.corrected,
        answered=bool(change and name) if expecting == "name" else book.fills(expecting),
        liked=meaning.likes,
        disliked=meaning.dislikes,
    )


def _past_protest(reading: Reading) -> Reading:
    """Without "I just told you," before the answer."""
    ends = [reading.words[hit.end].start for hit in reading.hits.get("protesting", ())]
    return read(reading.text[ends[0] :]) if ends and reading.text[ends[0] :] else reading


def _name(
    before: str, reading: Reading, answer: Reading | None, just_named: bool
) -> tuple[str, str]:
    said = reading.text, reading.words, reading.hits
    name = reading.meaning.name
    if not name and answer:
        name = answered_name(answer.text, answer.words, answer.hits)
    elif not name and before and just_named:
        name = corrected_name(*said)
    if name and not (before and _is_doubtful(name, reading)):
        return name, "new" if not before else "same" if name == before else "changed"
    return ("", "dropped") if before and disowns_name(*said, before) else (before, "")


def _is_doubtful(name: str, reading: Reading) -> bool:
    """ "im premed" is too little to replace a name that is known."""
    cues = {cue for cue in reading.hits if cue.startswith(("naming:", "unnaming"))}
    is_unmarked = name not in reading.text and name.lower() not in word_set("given_name")
    return is_unmarked and cues == {"naming:maybe"}


def _to_forget(
    memory: Memory, reading: Reading, latest: tuple[str, ...], day: int
) -> tuple[str, ...] | None:
    """None unless the player asks for something to be forgotten."""
    for sentence in sentences(reading.text) if "forgetting" in reading.hits else ():
        if shape("forget that", sentence):
            return latest
        if hit := find(" / ".join(table("words/life")["forgetting"]), sentence.words):
            rest = sentence.text[sentence.words[hit.end].start :]
            found = recall(memory, statement(f"remind me {rest}"), day=day)
            return found.keys if found and found.clause else ()
    return None


def _with_opinions(memory: Memory, reading: Reading) -> Memory:
    meaning = reading.meaning
    for thing in meaning.dislikes:
        memory = remembered.with_dislike(memory, thing)
    for thing in meaning.likes:
        memory = remembered.with_like(memory, thing)
    is_sour = meaning.category == "comfort" or meaning.news == "bad"
    if is_sour or all(part.asks for part in sentences(reading.text)):
        return memory
    for topic in table("tuning")["trackedLikes"]:
        if starts(reading.hits, f"tracked.{topic}") and topic not in meaning.likes:
            memory = remembered.with_mention(memory, topic)
    return memory
