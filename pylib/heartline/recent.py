"""Spares a long chat from being written whole after every message.

Between whole saves, a second one holds the chat with only its latest messages. It is a chat of
the same format, so either opens if the other is damaged.
"""

from collections.abc import Mapping

from pylib.core.entries import Changes, Entries, OnDamage, entry_name, read_entry
from pylib.heartline.history import with_messages
from pylib.heartline.saves import CHAT_FORMAT
from pylib.heartline.state import Chat, Message

RECENT = ":recent"  # after a chat's label
LONGEST_RECENT = 14_000  # UTF-16 units
_RUN = 40  # messages between whole saves


def read_chat(entries: Entries, key: str, on_damage: OnDamage | None) -> Chat | None:
    whole, recent = (read_entry(entries, CHAT_FORMAT, key + end, on_damage) for end in ("", RECENT))
    if not (whole and recent):
        return whole or recent
    if whole.messages[-1] not in recent.messages[:-1]:
        return whole  # it was saved later, or belongs to another chat
    first = recent.messages[0].number
    return with_messages(
        recent, (*(m for m in whole.messages if m.number < first), *recent.messages)
    )


def chat_changes(chats: Mapping[str, Chat], saved: Mapping[str, Chat], stored: Entries) -> Changes:
    """Any save but that of a new message makes the chat whole again."""
    changes: Changes = {}
    for key, chat in chats.items():
        name, before = entry_name(CHAT_FORMAT, key), saved.get(key)
        if chat is before and name + RECENT not in stored:
            continue
        if before and name in stored and (text := _recent_save(before, chat)):
            changes[name + RECENT] = text
        else:
            changes |= {name: CHAT_FORMAT.dumps(chat), name + RECENT: None}
    return changes


def _recent_save(before: Chat, chat: Chat) -> str | None:
    known, latest = _latest_run(before), _latest_run(chat)
    if len(known) < len(latest) < len(chat.messages) and latest[: len(known)] == known:
        text = CHAT_FORMAT.dumps(chat._replace(messages=latest))
        return text if len(text.encode("utf-16-le")) // 2 <= LONGEST_RECENT else None
    return None


def _latest_run(chat: Chat) -> tuple[Message, ...]:
    start = chat.messages[-1].number // _RUN * _RUN
    return tuple([message for message in chat.messages[-_RUN:] if message.number >= start])
