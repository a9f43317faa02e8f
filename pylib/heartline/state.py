"""What Heartline is made of. Nothing here is changed in place, the dictionaries included."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from pylib.heartline.cast import COMPANIONS, Companion
from pylib.heartline.memory import Memory
from pylib.heartline.tables import table

POINT = 100  # the meters count hundredths, so that small gains add up and no float is saved
FULL = 100 * POINT
LONGEST_MESSAGE = 240
LONGEST_REQUEST = 80
LONGEST_QUEUE = 8
LAST_DAY = 3_652_059  # date.max
MOST_SAID = 700  # lines that a companion remembers having said
SCENES = ("chat", "beach", "cafe", "car")
TONES = ("night", "sad", "joking")
STAGES: dict[str, int] = table("tuning")["stages"]  # each with its lowest connection


class Message(NamedTuple):
    number: int
    sender: str  # user, companion or system
    kind: str  # text, request, photo, care, date, keepsake or moment
    text: str
    theme: str = ""  # of a photo, the place of a date, or the stage that a moment marks


class Pending(NamedTuple):
    """A message that is shown and still waits for its reply."""

    kind: str  # text or request
    text: str


class Thread(NamedTuple):
    """Where the conversation stands. `last` holds the turn on which each thing last happened."""

    turn: int = 0
    scene: str = "chat"
    tone: str = ""
    subject: str = ""  # a topic or a situation
    question: str = ""  # asked in the last reply
    statement: str = ""  # what a bare "why?" would be about
    entry: str = ""  # of the fact sheet, which a pronoun may mean
    who: str = ""  # the player's person or pet, such as "boss"
    risk: int = 0  # the signs of self-harm in the last message
    last: Mapping[str, int] = {}
    categories: tuple[str, ...] = ()  # of the latest messages
    fingerprints: tuple[int, ...] = ()  # of their texts


class Outing(NamedTuple):
    """A date that is being played."""

    date: str
    title: str
    beat: str
    sparks: int = 0  # above the fewest that could have been had
    offered: int = 0  # the most that `sparks` could be
    keepsake: str = ""


class Keepsake(NamedTuple):
    """What stays of a date that was played to its end."""

    date: str
    title: str
    moment: str  # completes "I still remember how …", and may be empty


class Chat(NamedTuple):
    companion_id: str
    random_state: int
    connection_hundredths: int = table("tuning")["start"]["connection"] * POINT
    mood_hundredths: int = table("tuning")["start"]["mood"] * POINT
    messages: tuple[Message, ...] = ()
    history_size: int = 0  # what `messages` take in storage
    pending: tuple[Pending, ...] = ()
    photos: tuple[str, ...] = ()  # the themes sent
    memory: Memory = Memory()
    thread: Thread = Thread()
    said: tuple[int, ...] = ()  # fingerprints of the latest lines, oldest first
    presets: Mapping[str, int] = {}  # the next preset of each quick action
    suggestions: tuple[str, ...] = ()  # replies that the player may tap
    outing: Outing | None = None
    dates: tuple[Keepsake, ...] = ()
    best_stage: int = 1  # the highest that has had its moment
    day: int = 0  # on which it was last open

    @property
    def companion(self) -> Companion:
        return COMPANIONS[self.companion_id]

    @property
    def connection(self) -> int:
        return (self.connection_hundredths + POINT // 2) // POINT

    @property
    def mood(self) -> int:
        return (self.mood_hundredths + POINT // 2) // POINT

    @property
    def stage_number(self) -> int:
        return bisect_right([*STAGES.values()], self.connection) - 1

    @property
    def stage(self) -> str:
        return list(STAGES)[self.stage_number]

    @property
    def mood_name(self) -> str:
        """One of low, even and bright."""
        moods: dict[str, int] = table("tuning")["moods"]
        return [name for name, lowest in moods.items() if self.mood >= lowest][-1]


def blank_chat(companion_id: str, random_state: int) -> Chat:
    """With dictionaries of its own: the defaults are shared by every game."""
    return Chat(
        companion_id, random_state, memory=Memory(likes={}), thread=Thread(last={}), presets={}
    )


class App(NamedTuple):
    random_state: int
    screen: str = "roster"
    type_filter: str = "girlfriend"
    hair_filter: str = "all"
    selected_id: str = next(iter(COMPANIONS))
    locked: bool = False  # the player has said that they are under 18
    chats: Mapping[str, Chat] = {}  # only those that have been opened
    day: int = 0  # today's `date.toordinal()`, or 0 while it is unknown
    loading: tuple[str, ...] = ()  # companions whose dialogue the page is still fetching

    @property
    def chat(self) -> Chat:
        """The selected chat, which is blank until it is first opened."""
        return self.chats.get(self.selected_id) or blank_chat(self.selected_id, 0)

    @property
    def roster(self) -> list[Companion]:
        return [
            companion
            for companion in COMPANIONS.values()
            if companion.type == self.type_filter and self.hair_filter in {"all", companion.hair}
        ]

    def with_chat(self, chat: Chat) -> "App":
        return self._replace(chats={**self.chats, chat.companion_id: chat})
