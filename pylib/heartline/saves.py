"""Three save formats: the settings, one chat, and the lock. A damaged one costs no other."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from json.encoder import encode_basestring
from typing import Any

from pylib.core import Field, RandomStream, SaveFormat
from pylib.heartline.cast import COMPANIONS, HAIR_FILTERS, TYPES
from pylib.heartline.history import with_messages
from pylib.heartline.memory_saves import decode_memory, encode_memory, migrate_memory
from pylib.heartline.state import (
    FULL,
    LAST_DAY,
    LONGEST_MESSAGE,
    LONGEST_QUEUE,
    MOST_SAID,
    SCENES,
    STAGES,
    TONES,
    App,
    Chat,
    Keepsake,
    Message,
    Outing,
    Pending,
    Thread,
)
from pylib.heartline.tables import table

_MOST_MESSAGES = 2000
_LONGEST_ROW = 1200
_MOST_ENTRIES = 500  # of any small list or table
_LONGEST_KEY = 64
_MOST_DATES = 20
_ROW = r"([0-9]{1,15})\|([a-z]+)\|([a-z]+)\|([A-Za-z ]*)\|(.+)"
_SORTS = {  # sender, kind and theme
    *((sender, "text", "") for sender in ("user", "companion", "system")),
    *(("companion", "photo", theme) for theme in table("tuning")["photoThemes"]),
    *(("companion", "moment", stage) for stage in STAGES),
    *(("system", kind, scene) for kind in ("date", "keepsake") for scene in SCENES),
    ("user", "request", ""),
    ("system", "care", ""),
}
_RELEASED_QUESTIONS = {
    "name": "personal.name",
    "pet": "personal.pet",
    "hours": "personal.hours",
    "colour": "personal.colour",
    "coffee": "coffee.opener",
    "beach": "beach.opener",
    "cars": "cars.opener",
    "job": "work.opener",
    "food": "food.opener",
    "film": "films.best",
    "place": "travel.next",
    "season": "seasons.opener",
}
_UNSTORABLE = "[\x00-\x1f\ud800-\udfff]"


def restored(app: App, chats: Iterable[Chat], *, locked: bool) -> App:
    """Join what the formats hold. No reply waits once the lock is on."""
    kept = (chat._replace(pending=()) if locked and chat.pending else chat for chat in chats)
    return app._replace(locked=locked, chats={chat.companion_id: chat for chat in kept})


def _encode_app(app: App) -> dict[str, Any]:
    return {
        "random": app.random_state,
        "typeFilter": app.type_filter,
        "hairFilter": app.hair_filter,
        "selectedId": app.selected_id,
    }


def _decode_app(fields: Field) -> App:
    return App(
        random_state=fields["random"].integer(0, RandomStream.LARGEST_STATE),
        type_filter=fields["typeFilter"].one_of(TYPES),
        hair_filter=fields["hairFilter"].one_of(HAIR_FILTERS),
        selected_id=fields["selectedId"].one_of(COMPANIONS),
        chats={},
    )


def _encode_chat(chat: Chat) -> dict[str, Any]:
    return {
        "companion": chat.companion_id,
        "random": chat.random_state,
        "connection": chat.connection_hundredths,
        "mood": chat.mood_hundredths,
        "memory": encode_memory(chat.memory),
        "thread": chat.thread._asdict(),
        "said": chat.said,
        "presets": chat.presets,
        "pending": chat.pending,
        "suggestions": chat.suggestions,
        "outing": chat.outing,
        "dates": chat.dates,
        "bestStage": chat.best_stage,
        "day": chat.day,
        "messages": [],  # last, for `_ChatFormat` to fill
    }


class _ChatFormat(SaveFormat[Chat]):
    def dumps(self, state: Chat) -> str:
        """A message is written many times, and its JSON is made only once."""
        start, _, end = super().dumps(state).rpartition("[]")
        return f"{start}[{','.join(map(_row, state.messages))}]{end}"


@lru_cache(maxsize=1024)  # more than a full chat holds
def _row(message: Message) -> str:
    number, sender, kind, text, theme = message
    return encode_basestring(f"{number}|{sender}|{kind}|{theme}|{text}")


def _decode_chat(fields: Field) -> Chat:
    messages = _messages(fields["messages"])
    chat = Chat(
        companion_id=fields["companion"].one_of(COMPANIONS),
        random_state=fields["random"].integer(0, RandomStream.LARGEST_STATE),
        connection_hundredths=fields["connection"].integer(0, FULL),
        mood_hundredths=fields["mood"].integer(0, FULL),
        pending=tuple(map(_pending, fields["pending"].items(LONGEST_QUEUE))),
        memory=decode_memory(fields["memory"]),
        thread=_thread(fields["thread"]),
        said=tuple(dict.fromkeys(_numbers(fields["said"], 999_999, MOST_SAID))),
        suggestions=tuple(_text(each, _LONGEST_KEY) for each in fields["suggestions"].items(3)),
        outing=None if fields["outing"].value is None else _outing(fields["outing"]),
        dates=tuple(map(_keepsake, fields["dates"].items(_MOST_DATES))),
        best_stage=fields["bestStage"].integer(0, len(STAGES) - 1),
        day=fields["day"].integer(0, LAST_DAY),
        presets=_counts(fields["presets"]),
    )
    chat = with_messages(chat, messages)
    if len(set(chat.photos)) < len(chat.photos):
        fields["messages"].fail("holds the same photo twice")
    return chat


def _messages(field: Field) -> tuple[Message, ...]:
    messages = tuple(map(_message, field.items(_MOST_MESSAGES, fewest=1)))
    numbers = [message.number for message in messages]
    if numbers != sorted(set(numbers)):
        field.fail("are out of order")
    return messages


def _message(field: Field) -> Message:
    row = re.fullmatch(_ROW, _text(field, _LONGEST_ROW))
    if row is None or (row[2], row[3], row[4]) not in _SORTS:
        field.fail("is not a message")
    number, sender, kind, theme, text = row.groups()
    return Message(int(number), sender, kind, text, theme)


def _pending(field: Field) -> Pending:
    kind, text = field.items(2, fewest=2)
    return Pending(kind.one_of(("text", "request")), _text(text, LONGEST_MESSAGE))


def _outing(field: Field) -> Outing:
    date, title, beat, sparks, offered, keepsake = field.items(6, fewest=6)
    return Outing(
        _text(date, _LONGEST_KEY),
        _text(title, _LONGEST_KEY),
        _text(beat, _LONGEST_KEY),
        sparks.integer(),
        offered.integer(),
        _text(keepsake, LONGEST_MESSAGE),
    )


def _keepsake(field: Field) -> Keepsake:
    return Keepsake(*(_text(each, LONGEST_MESSAGE) for each in field.items(3, fewest=3)))


def _thread(fields: Field) -> Thread:
    """Its keys are not held to the content, which may change: one that names nothing is ignored."""
    return Thread(
        turn=fields["turn"].integer(),
        scene=fields["scene"].one_of(SCENES),
        tone=fields["tone"].one_of(("", *TONES)),
        subject=_text(fields["subject"], _LONGEST_KEY),
        question=_text(fields["question"], _LONGEST_KEY),
        statement=_text(fields["statement"], _LONGEST_KEY),
        entry=_text(fields["entry"], _LONGEST_KEY),
        who=_text(fields["who"], _LONGEST_KEY),
        risk=fields["risk"].integer(),
        last=_counts(fields["last"]),
        categories=_choices(fields["categories"], table("tuning")["changes"]),
        fingerprints=_numbers(fields["fingerprints"], 2**32),
    )


def _with_threads(fields: Field) -> dict[str, Any]:
    """Version 1 had twelve questions and no threads, dates or notes of a life."""
    state = {name: field.value for name, field in _entries(fields).items()}
    thread = {name: field.value for name, field in _entries(fields["thread"]).items()}
    question = _RELEASED_QUESTIONS.get(fields["thread"]["question"].text(_LONGEST_KEY), "")
    last = _counts(fields["thread"]["last"])
    last["scene"] = last.get("scene.set", 0)
    connection = fields["connection"].integer(0, FULL)
    blank = Thread()._asdict()
    return state | {
        "memory": migrate_memory(fields["memory"]),
        "thread": blank | thread | {"question": question, "last": last},
        "said": [],
        "suggestions": [],
        "outing": None,
        "dates": [],
        "bestStage": max(Chat("", 0, connection).stage_number, 1),
        "day": 0,
    }


def _text(field: Field, longest: int) -> str:
    text = field.text(longest)
    if not text.isprintable() and re.search(_UNSTORABLE, text):
        field.fail("holds a character that is not text")
    return text


def _entries(field: Field) -> dict[str, Field]:
    entries = field.entries(_MOST_ENTRIES).items()
    return {_text(Field(name, field.path), _LONGEST_KEY): value for name, value in entries}


def _counts(field: Field) -> dict[str, int]:
    return {name: count.integer() for name, count in _entries(field).items()}


def _numbers(field: Field, largest: int, most: int = _MOST_ENTRIES) -> tuple[int, ...]:
    return tuple(item.integer(0, largest) for item in field.items(most))


def _choices(field: Field, options: Collection[str]) -> tuple[str, ...]:
    return tuple(item.one_of(options) for item in field.items(_MOST_ENTRIES))


APP_FORMAT = SaveFormat("heartline-app", _encode_app, _decode_app)
CHAT_FORMAT = _ChatFormat("heartline-chat", _encode_chat, _decode_chat, [_with_threads])
# Apart from the settings, so that restoring an older backup need not lift it.
LOCK_FORMAT = SaveFormat[bool](
    "heartline-lock", lambda locked: {"locked": locked}, lambda fields: fields["locked"].boolean()
)
