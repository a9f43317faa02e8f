"""Writes one message's notes into memory, and strikes out what they contradict."""

from pylib.heartline import memory as remembered
from pylib.heartline.language import telling, values
from pylib.heartline.language.clauses import clauses, resolved, shape, statement
from pylib.heartline.language.days import day_named
from pylib.heartline.language.gist import contradicts, gist, listed_gist
from pylib.heartline.language.patterns import Hits, find
from pylib.heartline.language.sentences import Sentence, sentences
from pylib.heartline.language.understanding import Reading
from pylib.heartline.memory import BEINGS, Memory, Note
from pylib.heartline.tables import table, word_set


class Notebook:
    """`notes` are those that were new or changed."""

    def __init__(self, memory: Memory, day: int, about: str, latest: tuple[str, ...]) -> None:
        self.memory = memory
        self.notes: list[Note] = []
        self.corrected = False
        self._heard: list[Note] = []
        self._day = day
        self._about = telling.being(statement(about).words[-2])
        self._latest = latest  # the keys of what the last message taught
        self._undated: Note | None = None
        self._changes = False  # the message has a word such as "actually" or "any more"
        self._when: tuple[int, str] | None = None  # the last day that it has named
        self._adds = False  # "I have a cat called Tom" may be a second cat

    def read(self, reading: Reading, taken: tuple[str, ...]) -> None:
        """`taken` has the words that are kept elsewhere, as a like or a name."""
        self._changes = "correcting" in reading.hits or "changing" in reading.hits
        for sentence in sentences(reading.text):
            self._when = None
            for clause in clauses(sentence):
                self._read(clause, taken, "correcting" in reading.hits)

    def amend(self, reading: Reading) -> bool:
        """As in "no, I meant York"."""
        for hit in reading.hits.get("meaning", ())[-1:]:
            rest = statement(reading.text[reading.words[hit.end].start :])
            for old in (note for note in self.memory.notes if note.key in self._latest):
                if new := self._amended(old, rest):
                    self._changes = True
                    self._strike(old)
                    self._write(new)
                    return True
        return False

    def answer(self, reading: Reading, slot: str) -> None:
        said = next((part for part in sentences(reading.text) if _may_answer(part)), None)
        if said is None or slot == "name" or reading.meaning.goodbye:
            return
        if not slot:  # a bare "Mia", just after a sister with no name
            is_nameless = self._about not in {"", *remembered.named(self.memory).values()}
            if is_nameless and said.text == reading.text and shape("a name alone", said):
                self._read(statement(f"my {self._about} {said.text}"), (), False, typed_only=True)
        elif slot == "pet name":
            self._name_a_pet(said)
        elif slot == "pet":
            if clause := values.bare(said):
                self._read(statement(f"i have {clause.text}"), (), False, typed_only=True)
            if not self._heard and shape("no", said):
                self._write(Note("fact", "pet", table("memory")["noPets"]))
        elif note := values.bare_note(slot, said):
            self._write(note)

    def fills(self, slot: str) -> bool:
        return bool(slot) and remembered.knows(Memory(notes=tuple(self._heard)), slot)

    def _read(
        self, clause: Sentence, taken: tuple[str, ...], corrects: bool, *, typed_only: bool = False
    ) -> None:
        typed, clause = clause, resolved(clause, self._about)
        is_guessed = clause is not typed
        if subject := remembered.named(self.memory).get(clause.words[1].text):
            clause = statement(f"my {subject} {clause.text}")
        hits = telling.cues_of(clause)
        typed_only |= self._note_event(clause, hits)
        if is_guessed and not shape("lasts of them", clause):
            return  # "she" may be somebody else, and so little is worth the risk
        self._retract(clause, hits)
        self._adds = ("owned" in hits and not corrects) or "another" in hits
        notes = telling.typed_notes(clause, hits)
        for note in notes:
            self._write(note)
        self._follow(clause)
        fact = None if typed_only else telling.loose_fact(clause, hits)
        if fact and not (fact.asked and any(note.kind not in BEINGS for note in notes)):
            kept = " ".join((*taken, *(f"{n.subject} {n.value} {n.detail}" for n in notes)))
            rest = gist(fact.value) - gist(kept)
            if rest - listed_gist("slot_word") if kept.strip() else rest:
                self._write(fact)

    def _follow(self, clause: Sentence) -> None:
        """Whom "she" will mean: nobody, after two people or a stranger's name."""
        named = remembered.named(self.memory)
        found = {telling.being(word) or named.get(word.text, "") for word in clause.words} - {""}
        if found or shape("of a stranger", clause):
            self._about = found.pop() if len(found) == 1 else ""

    def _note_event(self, clause: Sentence, hits: Hits) -> bool:
        """Its day may be in the clause before, or come afterwards."""
        when = day_named(clause, self._day) or (self._when if "ahead" in hits else None)
        note = telling.event(clause, hits)
        if when and shape("a day alone", clause):
            told = (old for old in self.memory.notes if old.key in self._latest and not old.day)
            note = self._undated or next((old for old in told if old.kind == "event"), None)
        self._undated, self._when = None if when else note, when or self._when
        if not note or not (when or "ahead" in hits):
            return False
        self._write(note._replace(day=when[0], detail=when[1]) if when else note)
        return True

    def _retract(self, clause: Sentence, hits: Hits) -> None:
        said, is_own = gist(clause.text), clause.words[1].text == "i"
        for old in self.memory.notes:
            is_denied = f"denies {old.kind}" in hits and bool(gist(old.value) & said)
            if is_own and old.kind == "fact" and not said.isdisjoint(gist(old.value)):
                is_denied |= contradicts(clause, old.value)
            if old.kind == "event" and gist(old.subject) & said:
                if "cancelled" in hits:
                    self._strike(old)
                elif "over" in hits:
                    self.memory = remembered.with_event_asked(self.memory, old)
            elif old.kind in BEINGS:
                if "not had" in hits and old.subject in map(telling.being, clause.words):
                    self._strike(old)
            elif f"left {old.kind}" in hits or is_denied:
                self._strike(old)

    def _write(self, note: Note) -> None:
        self._heard.append(note)
        if note.kind in BEINGS:
            note = self._merged(note)
        for old in self.memory.notes:
            if old.kind != note.kind and old.subject != note.kind:
                continue
            if old.key == note.key and note.kind == "event":
                if not note.day and not old.asked and old.day >= self._day:
                    note = old
                self.corrected |= self._changes and 0 < old.day != note.day and not old.asked
            elif old[:2] == ("fact", note.kind) or (  # "you don't have any pets"
                old.key == note.key and not gist(old.value) & gist(note.value) and old != note
            ):
                self._strike(old, is_replaced=True)
        if note not in self.memory.notes:
            self.notes.append(note)
        self.memory = remembered.with_note(self.memory, note)

    def _merged(self, note: Note) -> Note:
        """With what was known of the same person or pet."""
        same = [old for old in self.memory.notes if old[:2] == note[:2]]
        same = [old for old in same if old.value == note.value] or same
        if not same:
            return note
        old = same[-1]
        if note.value and old.value and note.value != old.value:
            is_meant = self._changes or old.key in self._latest  # people have many friends
            is_another = self._adds or old.gone or old in self.notes or not is_meant
            if is_another:
                return note
            self._strike(old, is_replaced=True)
        elif not note.value and (
            (old.gone and self._adds) or (note.gone and len(same) > 1)  # a new one, or which one?
        ):
            return note
        self.memory = self.memory._replace(notes=tuple(n for n in self.memory.notes if n != old))
        is_many = note.value and old.detail.endswith("s")
        merged = note._replace(
            value=note.value or old.value,
            gone=note.gone or old.gone,
            detail=note.detail or ("" if is_many else old.detail),
        )
        if merged == old or (is_many and not old.value):
            self.memory = remembered.with_note(self.memory, old)
        return merged

    def _strike(self, note: Note, *, is_replaced: bool = False) -> None:
        """Losing a job is news, and no correction."""
        self.memory = remembered.without_note(self.memory, note)
        is_passing = note.kind == "fact" and note.asked
        self.corrected |= not is_passing and (
            self._changes or (is_replaced and note.key in self._latest)
        )

    def _amended(self, old: Note, rest: Sentence) -> Note | None:
        if old.kind == "event":
            when = day_named(rest, self._day)
            return when and old._replace(day=when[0], detail=when[1])
        if old.kind in BEINGS:
            name = _bare_name(rest)
            return old._replace(value=name) if name and old.value else None
        return values.bare_note(f"{old.kind} {old.subject}", rest) if old.kind != "fact" else None

    def _name_a_pet(self, said: Sentence) -> None:
        pets = [note for note in self.memory.notes if note.kind == "pet" and not note.gone]
        subject = (
            self._about if self._about in word_set("pet") else pets[-1].subject if pets else ""
        )
        if name := _bare_name(said):
            for each in name.split(" And "):
                self._write(Note("pet", subject or "pet", each))


def _may_answer(sentence: Sentence) -> bool:
    return (not sentence.asks and values.bare(sentence) is not None) or shape("no", sentence)


def _bare_name(sentence: Sentence) -> str:
    clause = values.bare(sentence)
    if not clause or len(clause.text) > remembered.LONGEST_THING or shape("no name", clause):
        return ""
    is_short = len(clause.words) <= 4 or find("<STOP ... and ... >STOP", clause.words)
    return clause.text.title() if is_short and clause.text[0].isalpha() else ""
