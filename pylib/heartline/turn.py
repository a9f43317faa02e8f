"""One reply in the making: what is true at this moment, and what has been said so far."""

from pylib.heartline import memory
from pylib.heartline.learning import Lesson
from pylib.heartline.lines import Speaker
from pylib.heartline.state import SCENES, Chat
from pylib.heartline.tables import table
from pylib.heartline.understanding import Reading

_LIKES_RECITED = 6
_JUST_NOW = 2  # turns
_LONG_AGO = 10**6
_CHEERING = {"well", "news", "category.date", "category.music"}


class Turn:
    """`facts` are what the rules in dialogue.json ask for."""

    def __init__(self, chat: Chat, reading: Reading) -> None:
        self.thread = chat.thread._replace(turn=chat.thread.turn + 1)
        lesson = Lesson(chat.memory, self.thread, reading)
        self.chat = chat._replace(memory=lesson.memory)
        self.speaker = Speaker(chat)
        self.parts: list[str] = []
        cues = reading.cues
        self.facts = {*cues, *lesson.facts, f"category.{reading.meaning.category}"}
        self.speaker.slots |= {"like": "", "heard": ""} | lesson.slots
        self.speaker.slots |= {"mood": chat.mood_name, "stage": str(chat.stage_number)}
        self._set_scene(cues)
        self._set_tone()
        self._note_subjects(cues, reading)
        self._note_memory()
        self.thread = self.thread._replace(question="")

    def say(self, bank: str) -> None:
        self.parts.append(self.speaker.say(bank))

    def mark(self, event: str) -> None:
        self.thread = self.thread._replace(last={**self.thread.last, event: self.thread.turn})

    def turns_since(self, event: str) -> int:
        return self.thread.turn - self.thread.last.get(event, -_LONG_AGO)

    def finish(self) -> Chat:
        return self.speaker.put_away(self.chat._replace(thread=self.thread))

    def _set_scene(self, cues: list[str]) -> None:
        places = [cue.removeprefix("photo.") for cue in cues]
        scene = next((place for place in places if place in SCENES), None)
        if scene and "disliked" not in self.facts:
            if scene != self.thread.scene:
                self.facts.add("scene.new")
            self.thread = self.thread._replace(scene=scene)
            self.mark("scene.set")
        elif self.turns_since("scene.set") > table("tuning")["turnsLasting"]["scene"]:
            self.thread = self.thread._replace(scene="chat")
        self.speaker.slots["scene"] = self.thread.scene

    def _set_tone(self) -> None:
        lasting = table("tuning")["turnsLasting"]
        signs = {"category.comfort": "sad", "category.fun": "joking", "tone.night": "night"}
        tone = next((tone for sign, tone in signs.items() if sign in self.facts), "")
        if tone:
            self.mark("tone.set")
        cheered = not self.facts.isdisjoint(_CHEERING)
        if (
            tone
            or (cheered and self.thread.tone == "sad")
            or self.turns_since("tone.set") > lasting["tone"]
        ):
            self.thread = self.thread._replace(tone=tone)
        self.speaker.slots["tone"] = self.thread.tone
        # The care checks will miss cases, so grave words at least get no cheerful reply.
        if self.thread.tone == "sad" or self.facts >= {"grave", "personal"}:
            self.facts.add("sombre")
        if self.turns_since("care") <= lasting["gentle"]:
            self.facts |= {"sombre", "gentle"}

    def _note_subjects(self, cues: list[str], reading: Reading) -> None:
        slots, asked = self.speaker.slots, self.thread.question
        for kind in ("topic", "feeling"):
            found = [cue.partition(".")[2] for cue in cues if cue.startswith(f"{kind}.")]
            slots[kind] = found[0] if found else ""
        # "That's a nice job" is about the companion, and calls for no question about work.
        slots["own_topic"] = slots["topic"] if "personal" in cues else ""
        if asked:
            self.facts.add("asked")
            if "ask.back" in self.facts or "heard.asked" in self.facts:
                slots["topic"] = table("questions")[asked]["topic"]
        self.facts |= {kind for kind in ("topic", "feeling") if slots[kind]}
        if len(reading.words) <= table("tuning")["shortMessageWords"] + 2:  # and the two stops
            self.facts.add("short")
        letters = "".join(filter(str.isalpha, reading.text))
        if letters and not any(map(str.isascii, letters)):
            self.facts.add("foreign")
        recent = (event for event in ("joke", "story") if self.turns_since(event) <= _JUST_NOW)
        self.facts |= {f"after.{event}" for event in recent}
        self.facts |= {"photo.sent"} if self.chat.photos else set()
        self._note_recall(reading)

    def _note_recall(self, reading: Reading) -> None:
        """For "what's my favourite food?"."""
        words = {word.text for word in reading.words}
        for question, answer in self.chat.memory.answers.items():
            if not words.isdisjoint(table("questions")[question].get("recalledBy", ())):
                self.facts.add("knows.answer")
                self.speaker.slots["recalled"] = memory.said_answer(question, answer)

    def _note_memory(self) -> None:
        known = self.chat.memory
        likes = memory.listed(list(known.likes)[-_LIKES_RECITED:])
        self.speaker.slots |= {"name": known.name, "likes": likes}
        self.facts |= {f"knows.{slot}" for slot in ("name", "likes") if self.speaker.slots[slot]}
        self.facts |= {"knows.something"} if memory.facts(known) else set()
