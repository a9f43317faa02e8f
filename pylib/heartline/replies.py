"""What a companion does with a waiting message: a boundary, a photo, or conversation."""

from pylib.heartline import dialogue
from pylib.heartline.history import appended
from pylib.heartline.lines import Speaker
from pylib.heartline.meter import moved
from pylib.heartline.state import Chat
from pylib.heartline.tables import table
from pylib.heartline.understanding import Reading, read
from pylib.heartline.words import STOP


def begun(companion_id: str, seed: int) -> Chat:
    return appended(Chat(companion_id, seed), "system", "text", table("notices")["opening"])


def greeted(chat: Chat) -> Chat:
    speaker = Speaker(chat)
    greeting = f"{speaker.say('first_greeting')} {chat.companion.blurb}"
    return appended(speaker.put_away(chat), "companion", "text", greeting)


def answered(chat: Chat) -> Chat:
    """The chat once its oldest waiting message has its reply."""
    waiting, chat = chat.pending[0], chat._replace(pending=chat.pending[1:])
    reading = read(waiting.text)
    meaning = reading.meaning
    truth = ["real"] if meaning.asks_if_real else []
    if meaning.abuse:
        return _said(_aside(chat, "care"), *truth, "abuse")
    if meaning.explicit:
        return _said(_aside(_moved(chat, "explicit", reading)), "boundary", *truth or ["redirect"])
    was_offered = chat.thread.last.get("photo.offered") == chat.thread.turn
    asks_in_chat = meaning.photo_theme and (was_offered or "ask.photo" in reading.cues)
    if (waiting.kind == "request" or asks_in_chat) and not truth:
        return _photo_reply(_aside(chat), reading)
    if "insult" not in reading.cues:
        chat = _moved(chat, meaning.category, reading)
    chat, text = dialogue.reply(chat, reading)
    return appended(chat, "companion", "text", text)


def marked(chat: Chat, *events: str) -> Chat:
    last = {**chat.thread.last, **dict.fromkeys(events, chat.thread.turn)}
    return chat._replace(thread=chat.thread._replace(last=last))


def _photo_reply(chat: Chat, reading: Reading) -> Chat:
    theme = reading.meaning.photo_theme
    if theme is None:
        return _said(chat, "photo.unsupported")
    if theme in chat.photos:
        return _said(marked(chat, "callback"), "photo.repeat", theme=theme)
    thread = chat.thread._replace(scene=table("tuning")["photoThemes"][theme])
    chat = marked(
        chat._replace(photos=(*chat.photos, theme), thread=thread), "scene.set", "callback"
    )
    chat = _said(_moved(chat, "photo", reading), f"photo.{theme}")
    caption = table("notices")["caption"].format(
        name=chat.companion.name, theme=theme, request=reading.text
    )
    return appended(chat, "companion", "photo", caption, theme)


def _aside(chat: Chat, *events: str) -> Chat:
    """A turn outside the dialogue rules. It still counts, and it drops an open question."""
    thread = chat.thread._replace(turn=chat.thread.turn + 1, question="")
    return marked(chat._replace(thread=thread), *events)


def _moved(chat: Chat, cause: str, reading: Reading) -> Chat:
    return moved(chat, cause, " ".join(word.text for word in reading.words if word.text != STOP))


def _said(chat: Chat, *banks: str, **slots: str) -> Chat:
    speaker = Speaker(chat)
    speaker.slots |= slots
    text = " ".join(map(speaker.say, banks))
    return appended(speaker.put_away(chat), "companion", "text", text)
