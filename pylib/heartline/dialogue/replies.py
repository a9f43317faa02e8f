"""What becomes of a message: care first, then a date, a photo or conversation."""

from collections.abc import Iterator

from pylib.heartline.dialogue import (
    areas,
    care,
    common_answers,
    conversation,
    dates,
    follow_ups,
    framing,
    listening,
    lookup,
    photos,
    script,
)
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.history import appended
from pylib.heartline.language import lexicon
from pylib.heartline.language.age import answer_about_age
from pylib.heartline.language.patterns import cue_index
from pylib.heartline.language.understanding import understand
from pylib.heartline.language.words import tidy
from pylib.heartline.state import LONGEST_MESSAGE, LONGEST_QUEUE, LONGEST_REQUEST, Chat, Pending
from pylib.heartline.tables import CUE_FILES, table


def received(chat: Chat, message: Pending, day: int) -> tuple[Chat, bool]:
    """The chat with a new message shown and waiting, and whether its writer is under 18."""
    text = tidy(message.text, LONGEST_MESSAGE if message.kind == "text" else LONGEST_REQUEST)
    if not text:
        return chat, False
    meaning = understand(text)
    was_asked = chat.thread.question == care.AGE_QUESTION and not chat.pending
    is_minor = meaning.minor or (was_asked and answer_about_age(text) is False)
    needs_care = meaning.crisis or is_minor
    if len(chat.pending) >= LONGEST_QUEUE and not needs_care:
        chat = answered(chat, day)
    chat = appended(chat, "user", message.kind, text)._replace(suggestions=())
    if not needs_care:
        return chat._replace(pending=(*chat.pending, Pending(message.kind, text))), False
    # At once, and in place of every waiting reply: nothing flirty may follow these words.
    thread = chat.thread._replace(question="", statement="", subject="")
    chat = chat._replace(pending=(), outing=None, thread=thread)
    if meaning.crisis:
        chat = chat._replace(thread=thread._replace(last={**thread.last, "care": thread.turn}))
        chat = appended(chat, "system", "care", table("notices")["crisis"])
    return chat, is_minor


def answered(chat: Chat, day: int) -> Chat:
    """The chat once its oldest waiting message has its reply."""
    return composed(chat, day)[0]


def composed(chat: Chat, day: int) -> tuple[Chat, list[str]]:
    """The same, with the source of each part of the reply."""
    waiting = chat.pending[0]
    turn = Turn(chat._replace(pending=chat.pending[1:]), waiting.text, day)
    is_request = waiting.kind == "request"
    if not dates.is_tapped(turn) and care.attend(turn, strict=is_request):
        chat = turn.finish()
    elif (is_request or photos.is_asked_for(turn)) and not turn.reading.meaning.asks_if_real:
        chat = photos.reply(turn, in_chat=not is_request)
    else:
        chat = dates.play(turn) or conversation.reply(turn)
    return dates.with_suggestions(chat), turn.sources


def welcomed(chat: Chat, day: int) -> Chat:
    """The chat as it opens on a later day. Only a question about the player's life is added."""
    chat = chat._replace(day=day)
    if chat.pending or chat.outing or not chat.thread.turn:
        return chat
    if chat.thread.question == care.AGE_QUESTION:
        return chat
    turn = Turn(chat, day=day)
    return turn.finish()._replace(suggestions=()) if follow_ups.catch_up(turn) else chat


def warm_up(companion_id: str) -> Iterator[object]:
    yield from map(cue_index, CUE_FILES)
    yield lexicon.openings()
    yield lexicon.entries("grammar"), lexicon.entries("valence")
    yield understand("Hello, it's been soooo long. My name is Sam")
    yield script.banks(companion_id)
    yield script.sheet(companion_id)
    yield script.situations(), script.remarks()
    yield from listening.indexes()
    yield framing.index()
    yield common_answers.index(), areas.index()
    yield lookup.word_index(companion_id)
    for text in table("steering")["rehearsal"]:  # readies the patterns of each kind of reply
        yield answered(Chat(companion_id, 0, pending=(Pending("text", text),)), 0)
