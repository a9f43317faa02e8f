"""One reply in the making: what was heard, what is true now, and what has been said so far."""

from collections.abc import Collection
from typing import Any

from pylib.heartline.dialogue import script
from pylib.heartline.dialogue.learning import learn
from pylib.heartline.dialogue.lines import Speaker
from pylib.heartline.dialogue.listening import Remark, listen
from pylib.heartline.dialogue.script import Record, Text
from pylib.heartline.history import appended
from pylib.heartline.language.patterns import Hit, find
from pylib.heartline.language.phrases import is_known
from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.understanding import read
from pylib.heartline.language.words import NUMBER, STOP
from pylib.heartline.memory import BEINGS, named
from pylib.heartline.meter import moved
from pylib.heartline.state import Chat
from pylib.heartline.tables import table

_LONG_AGO = 10**6
_BAD = {"bad", "grave"}
_PERSON = "<my|our %adjective? %person|%animal JOINED*"


class Turn:
    """The message answers the thread `before`, and the reply opens `thread`."""

    def __init__(self, chat: Chat, text: str = "", day: int = 0) -> None:
        self.chat = chat
        self.day = day
        self.reading = read(text)
        self.remarks = listen(text)
        self.before = chat.thread
        self.thread = chat.thread._replace(turn=chat.thread.turn + 1, question="", statement="")
        self.speaker = Speaker(chat)
        self.sheet: dict[str, Record] = script.sheet(chat.companion_id)
        self.open_question = script.question(self.before.question)
        self.remembered = chat.memory  # before this message
        self.lesson = learn(
            chat.memory,
            self.reading,
            day=day,
            expecting=self.open_question.get("learns", ""),
            about=self.before.who if self.lasts("who") else "",
            just_named=self.lasts("named"),
            just_told=self.lasts("learned"),
        )
        self.remarks = [_without_names(each, named(self.lesson.memory)) for each in self.remarks]
        self.parts: list[str] = []
        self.sources: list[str] = []  # of the parts, for the measures and the tests
        self.wishes: list[str] = []  # what should follow: see follow_ups.py
        self.heeded: set[str] = set()  # the sentences that the reply has taken up
        self.about_companion: dict[str, bool] = {}  # by sentence
        self.is_plain = False  # no emoji may be added
        self.speaker.slots["name"] = self.lesson.memory.name
        self._note_person()
        if self.lesson.memory != chat.memory:
            self.mark("learned")
        if self.lesson.forgot:
            self.mark("forgot")

    @property
    def told(self) -> list[Remark]:
        return [remark for remark in self.remarks if not remark.sentence.asks]

    @property
    def asked(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.sentence.asks]

    @property
    def subject(self) -> Record:
        """Empty once it has been left alone for a while."""
        if not self.thread.subject:
            return {}
        found = script.subject(self.thread.subject)
        lasting = table("steering")["turnsLasting"][
            "trouble" if found.get("tone") in _BAD else "topic"
        ]
        return found if self.turns_since("subject") <= lasting else {}

    @property
    def is_troubled(self) -> bool:
        return self.subject.get("tone") in _BAD

    @property
    def is_sombre(self) -> bool:
        """Nothing playful may be said."""
        return self.is_troubled or self.lasts("care") or self.lasts("bad news")

    @property
    def is_worried(self) -> bool:
        """Care was called for, and the player has not said since that it was a false alarm."""
        return self.lasts("care") and self.turns_since("care") < self.turns_since("reassured")

    @property
    def has_apologised(self) -> bool:
        return not {"misread", "apology"}.isdisjoint(self.sources)

    @property
    def is_english(self) -> bool:
        """Whether any word is known."""
        return any(is_known(word) or NUMBER in word.forms for word in self.reading.words)

    @property
    def means_their_person(self) -> bool:
        """Whether "she" is the player's sister, say, and not the companion's."""
        is_ours = self.sheet.get(self.thread.entry, {})
        is_a_being = is_ours.get("pronoun") in {"he", "she", "they"} or "about" in is_ours
        is_later = self.turns_since("who") < self.turns_since("entry")
        return self.lasts("who") and (is_later or not is_a_being) and not self._asks_first

    @property
    def _asks_first(self) -> bool:
        """In "What's he called? I have a dog too", he is not the dog."""
        moves, who = ("he or she", "personal"), f"the {self.thread.who}"
        first = next((r for r in self.remarks if r.has(*moves) or who in r.sentence.text), None)
        is_after_telling = self.before.statement.startswith("sheet:")
        return bool(
            first and first.sentence.asks and not first.has("personal") and is_after_telling
        )

    @property
    def length(self) -> int:
        """Of what was told, in words."""
        return sum(remark.length for remark in self.told)

    @property
    def says(self) -> str:
        """One of yes, no and unsure, if the message opens so."""
        moves = ("unsure", "no", "yes")
        return next((move for remark in self.told[:2] for move in moves if remark.has(move)), "")

    @property
    def topic_asked(self) -> str:
        return str(self.open_question.get("topic") or self.before.question.partition(".")[0])

    @property
    def background(self) -> list[str]:
        """The topics that come up in passing in any talk, such as work and family."""
        found: list[str] = table("steering")["backgroundTopics"]
        return found

    @property
    def raised(self) -> list[str]:
        """The topics that the player has just told of."""
        return [lead.topic for remark in self.told for lead in remark.leads if lead.strength]

    @property
    def preset(self) -> str:
        """The category of the quick action that sent this message, if one did."""
        presets: dict[str, list[str]] = table("presets")
        return next((name for name, texts in presets.items() if self.reading.text in texts), "")

    def last_replies(self, count: int) -> str:
        recent = self.chat.messages[-3 * count :]
        return " ".join([each.text for each in recent if each.sender == "companion"][-count:])

    def cheer_up(self) -> None:
        self.update(subject="")
        self.unmark("bad news")

    def has(self, *moves: str) -> bool:
        return any(remark.has(*moves) for remark in self.remarks)

    def intends(self, *intents: str) -> bool:
        return any(remark.intent in intents for remark in self.remarks)

    def match(self, patterns: str, remarks: list[Remark]) -> tuple[Sentence, Hit] | None:
        found = ((each.sentence, find(patterns, each.sentence.words)) for each in remarks)
        return next(((sentence, hit) for sentence, hit in found if hit), None)

    def say(self, text: Text, source: str, **slots: str) -> bool:
        """False if every line needs a slot that is empty."""
        self.speaker.slots |= {"it": ""} | slots
        if can := self.speaker.can_say(text):
            self.parts.append(self.speaker.draw(text))
            self.sources.append(source)
        return can

    def say_fresh(self, text: Text, source: str, **slots: str) -> bool:
        self.speaker.slots |= {"it": ""} | slots
        return self.speaker.is_fresh(text) and self.say(text, source, **slots)

    def say_bank(self, bank: str, *, fresh: bool = False, **slots: str) -> bool:
        speak = self.say_fresh if fresh else self.say
        if said := speak(self.speaker.bank(bank), bank, **slots):
            self.update(statement=f"bank:{bank}")
        return said

    def say_entry(self, key: str, text: Text | None = None, *, fresh: bool = False) -> bool:
        """An entry of the fact sheet, or one of its rejoinders. It becomes what "she" means."""
        speak = self.say_fresh if fresh else self.say
        if said := speak(text or self.sheet[key]["say"], f"sheet:{key}"):
            self.update(statement=f"sheet:{key}", entry=key)
            self.mark("entry")
        return said

    def ask(self, key: str, **slots: str) -> bool:
        # A question is no use while the player's next message is already written.
        if self.chat.pending or not self.say(script.question(key)["ask"], f"ask:{key}", **slots):
            return False
        self.speaker.note(key)
        self.update(question=key)
        self.mark("question")
        return True

    def move_meters(self, cause: str) -> None:
        wording = " ".join(word.text for word in self.reading.words if word.text != STOP)
        self.chat = moved(self.chat._replace(thread=self.thread), cause, wording)
        self.thread = self.chat.thread

    def take_up(self, subject: str) -> None:
        if subject != self.thread.subject or not self.subject:
            self.mark("subject.new")
        self.update(subject=subject)
        self.mark("subject")

    def update(self, **changes: Any) -> None:
        self.thread = self.thread._replace(**changes)

    def mark(self, event: str) -> None:
        self.update(last={**self.thread.last, event: self.thread.turn})

    def unmark(self, event: str) -> None:
        self.update(last={other: at for other, at in self.thread.last.items() if other != event})

    def turns_since(self, event: str) -> int:
        return self.thread.turn - self.thread.last.get(event, -_LONG_AGO)

    def lasts(self, event: str) -> bool:
        return bool(self.turns_since(event) <= table("steering")["turnsLasting"][event])

    def finish(self) -> Chat:
        chat = self.speaker.put_away(self.chat._replace(thread=self.thread))
        return appended(chat, "companion", "text", " ".join(self.parts)) if self.parts else chat

    def _note_person(self) -> None:
        """Only one who is named in this very message may be named in the reply."""
        noted = (note.subject for note in self.lesson.notes if note.kind in BEINGS)
        is_new = any(note.value for note in self.lesson.notes if note.kind == "pet")
        found = None if is_new else self.match(_PERSON, self.told)  # "a cat, at my parents'"
        who = (
            found[0].typed(found[1].start, found[1].end).lower()[:32] if found else next(noted, "")
        )
        is_an_owner = who.endswith(("'s", "’s"))  # "my mother's cooking" is not about her
        who = "" if is_an_owner else who
        names = named(self.lesson.memory)
        pets = {note.subject for note in self.lesson.memory.notes if note.kind == "pet"}
        names |= {pet: pet for pet in pets if f"the {pet}" in self.reading.text.lower()}
        known = next((names[word.text] for word in self.reading.words if word.text in names), "")
        if who:
            self.update(who=who)
            self.speaker.slots["who"] = f"your {who}"
        elif known:
            self.update(who=known)
        if who or known or (self.has("he or she") and self.means_their_person):
            self.mark("who")


def _without_names(remark: Remark, names: Collection[str]) -> Remark:
    """A dog called Biscuit is no way into baking."""
    words = remark.sentence.words
    return remark._replace(
        leads=[lead for lead in remark.leads if words[lead.start].text not in names]
    )
