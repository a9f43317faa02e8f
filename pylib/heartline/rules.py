"""Heartline's actions. Each takes the app to its next state; the view supplies the typing delay.

The page fetches dialogue/ after the roster is up, so it is imported where it is used.
"""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple
from unicodedata import category as unicode_category

from pylib.core import RandomStream, clamped_integer
from pylib.core.rules import check_action
from pylib.heartline import memory
from pylib.heartline.cast import COMPANIONS, HAIR_FILTERS, TYPES
from pylib.heartline.history import appended, stored_size
from pylib.heartline.state import (
    LAST_DAY,
    LONGEST_MESSAGE,
    LONGEST_QUEUE,
    LONGEST_REQUEST,
    App,
    Chat,
    Pending,
    blank_chat,
)
from pylib.heartline.tables import table


class Open(NamedTuple):
    companion_id: str


class Back(NamedTuple):
    """To the roster."""


class Filter(NamedTuple):
    """None, or an unknown value, leaves that filter as it is."""

    type: str | None = None
    hair: str | None = None


class Send(NamedTuple):
    text: str


class QuickAction(NamedTuple):
    """Sends the next preset of affection, fun, date, comfort or music."""

    category: str


class RequestPhoto(NamedTuple):
    text: str


class Deliver(NamedTuple):
    """The typing delay is over: this companion answers their oldest waiting message."""

    companion_id: str


class EndDate(NamedTuple):
    """Asks to leave the date that is being played."""


class SetDay(NamedTuple):
    """Today is this `date.toordinal()`. Without it, nobody asks how an event went."""

    day: int


class Forget(NamedTuple):
    key: str  # of a `Fact`


class Reset(NamedTuple):
    """The selected chat starts again."""


class DeleteAll(NamedTuple):
    """Every chat goes, and the under-18 lock with them."""


_ChatAction = Send | QuickAction | RequestPhoto | EndDate | Forget | Reset
Action = Open | Back | Filter | Deliver | SetDay | DeleteAll | _ChatAction
_Sender = Callable[[App, Pending], App]


def new_app(seed: int) -> App:
    return App(RandomStream(seed).state, chats={})


def play(app: App, action: Action) -> App:
    """Chats that the action leaves alone stay the same objects, so `is` tells what to save."""
    check_action(action, Action)
    match action:
        case Open(companion_id):
            return _entered(app, companion_id) if companion_id in COMPANIONS else app
        case Back():
            return app._replace(screen="roster")
        case Filter(kind, hair):
            return app._replace(
                type_filter=kind if kind in TYPES else app.type_filter,
                hair_filter=hair if hair in HAIR_FILTERS else app.hair_filter,
            )
        case Deliver(companion_id):
            return _delivered(app, app.chats.get(companion_id))
        case SetDay(day):
            return _welcomed(app._replace(day=clamped_integer(day, 0, LAST_DAY, app.day)))
        case DeleteAll():
            return new_app(RandomStream(app.random_state).bits())._replace(day=app.day)
        case _:
            return _play_in_chat(opened(app), action, _sent)


def play_early(app: App, action: Action) -> App:
    """`play`, before the dialogue has loaded. Messages show and wait, unread, for `caught_up`."""
    match action:
        case Open(companion_id) if companion_id in COMPANIONS:
            return opened(app._replace(screen="chat", selected_id=companion_id))
        case SetDay(day):
            return app._replace(day=clamped_integer(day, 0, LAST_DAY, app.day))
        case Send() | QuickAction() | RequestPhoto() | EndDate():
            return _play_in_chat(opened(app), action, _held)
        case _:
            return play(app, action)


def caught_up(app: App, companion_id: str) -> App:
    """Does what `play_early` left undone. Reading a waiting message twice changes nothing."""
    chat = app.chats.get(companion_id)
    if chat and chat.pending:
        latest = reversed(chat.messages[-len(chat.pending) :])
        unread = [*takewhile(lambda message: message.sender == "user", latest)][::-1]
        rewound = chat._replace(
            messages=chat.messages[: len(chat.messages) - len(unread)],
            history_size=chat.history_size - sum(map(stored_size, unread)),
            pending=chat.pending[: len(chat.pending) - len(unread)],
        )
        heard = app.with_chat(rewound)._replace(selected_id=companion_id)
        for message in unread:
            heard = _sent(heard, Pending(message.kind, message.text))
        app = heard._replace(selected_id=app.selected_id)
    return _welcomed(app) if app.selected_id == companion_id else app


def opened(app: App) -> App:
    """The app with its selected chat begun."""
    return app if app.selected_id in app.chats else _restarted(app)


def typing_seconds(chat: Chat) -> float:
    """How long the next reply should seem to take."""
    pace = table("tuning")["typingSeconds"]
    return float(
        min(pace["least"] + pace["perCharacter"] * len(chat.pending[0].text), pace["most"])
    )


def _entered(app: App, companion_id: str) -> App:
    return _welcomed(opened(app._replace(screen="chat", selected_id=companion_id)))


def _welcomed(app: App) -> App:
    """On a new day, the open chat may have something to ask."""
    if app.screen != "chat" or app.locked or app.day in {0, app.chat.day}:
        return app
    from pylib.heartline.dialogue import replies

    return app.with_chat(replies.welcomed(app.chat, app.day))


def _delivered(app: App, chat: Chat | None) -> App:
    if not (chat and chat.pending) or app.locked:
        return app
    from pylib.heartline.dialogue import replies

    return app.with_chat(replies.answered(chat, app.day))


def _play_in_chat(app: App, action: _ChatAction, send: _Sender) -> App:
    chat = app.chat
    match action:
        case Send(text):
            return send(app, Pending("text", text))
        case RequestPhoto(text):
            return send(app, Pending("request", text))
        case QuickAction(category):
            return _preset_sent(app, category, send)
        case EndDate():
            return send(app, Pending("text", table("notices")["endDate"])) if chat.outing else app
        case Forget(key):
            return app.with_chat(_without(chat, key))
        case Reset():
            return _restarted(app)


def _without(chat: Chat, key: str) -> Chat:
    """The mark keeps the fact from being found again among the earlier messages."""
    rest = memory.without(chat.memory, key)
    if rest == chat.memory:
        return chat
    last = {**chat.thread.last, "forgot": chat.thread.turn + len(chat.pending)}
    return chat._replace(memory=rest, thread=chat.thread._replace(last=last))


def _preset_sent(app: App, category: str, send: _Sender) -> App:
    chat, presets = app.chat, table("presets").get(category)
    if not presets or app.locked:
        return app
    place = chat.presets.get(category, 0) % len(presets)
    app = app.with_chat(chat._replace(presets={**chat.presets, category: place + 1}))
    return send(app, Pending("text", presets[place]))


def _restarted(app: App) -> App:
    stream = RandomStream(app.random_state)
    chat = blank_chat(app.selected_id, stream.bits())._replace(day=app.day)
    chat = appended(chat, "system", "text", table("notices")["opening"])
    app = app._replace(random_state=stream.state)
    return app.with_chat(chat if app.locked else _greeted(chat))


def _greeted(chat: Chat) -> Chat:
    greeting = table("cast")["greetings"][chat.companion_id]
    return appended(chat, "companion", "text", f"{greeting} {chat.companion.blurb}")


def _held(app: App, message: Pending) -> App:
    line = " ".join(message.text.split())
    text = "".join(letter for letter in line if unicode_category(letter) not in {"Cc", "Cs"})
    text = text[: LONGEST_MESSAGE if message.kind == "text" else LONGEST_REQUEST].strip()
    if app.locked or not text or len(app.chat.pending) >= LONGEST_QUEUE:
        return app
    chat = appended(app.chat, "user", message.kind, text)
    waiting = (*chat.pending, message._replace(text=text))
    return app.with_chat(chat._replace(pending=waiting, suggestions=()))


def _sent(app: App, message: Pending) -> App:
    if app.locked:
        return app
    from pylib.heartline.dialogue import replies

    chat, is_minor = replies.received(app.chat, message, app.day)
    if chat is app.chat:
        return app
    return _locked(app.with_chat(chat)) if is_minor else app.with_chat(chat)


def _locked(app: App) -> App:
    quiet = {key: chat._replace(pending=()) for key, chat in app.chats.items() if chat.pending}
    return app._replace(locked=True, chats={**app.chats, **quiet})
