"""A chat's messages, kept within its share of storage."""

from pylib.heartline.state import Chat, Message

# In UTF-16 units. Eight chats share 1.5 MiB, which is 98,304 units each; the rest of a chat
# (its memory, thread and queue) always fits in what this leaves.
HISTORY_BUDGET = 78_000
_WARNING_SIZE = HISTORY_BUDGET * 9 // 10
_PUNCTUATION = len('"||||",')
_SMALLEST_SIZE = 100  # bounds the number of messages too, and with it the time to load them


def stored_size(message: Message) -> int:
    text = f"{message.number}{message.sender}{message.kind}{message.text}{message.theme}"
    units = len(text.encode("utf-16-le")) // 2 + text.count('"') + text.count("\\")
    return max(units + _PUNCTUATION, _SMALLEST_SIZE)


def appended(chat: Chat, sender: str, kind: str, text: str, theme: str = "") -> Chat:
    number = chat.messages[-1].number + 1 if chat.messages else 0
    message = Message(number, sender, kind, text, theme)
    size = chat.history_size + stored_size(message)
    return trimmed(chat._replace(messages=(*chat.messages, message), history_size=size))


def with_messages(chat: Chat, messages: tuple[Message, ...]) -> Chat:
    photos = tuple(message.theme for message in messages if message.kind == "photo")
    size = sum(map(stored_size, messages))
    return trimmed(chat._replace(messages=messages, photos=photos, history_size=size))


def trimmed(chat: Chat) -> Chat:
    """Drop the oldest messages that no longer fit. Photos stay, so that "scroll up" is true."""
    if chat.history_size <= HISTORY_BUDGET:
        return chat
    size, photos, place = chat.history_size, [], 0
    while size > HISTORY_BUDGET:
        message = chat.messages[place]
        if message.kind == "photo":
            photos.append(message)
        else:
            size -= stored_size(message)
        place += 1
    return chat._replace(messages=(*photos, *chat.messages[place:]), history_size=size)


def is_nearly_full(chat: Chat) -> bool:
    """True well before the first message is dropped."""
    return chat.history_size >= _WARNING_SIZE


def dropped_count(chat: Chat) -> int:
    return max(chat.messages[-1].number + 1 - len(chat.messages), 0) if chat.messages else 0


def transcript(chat: Chat) -> str:
    """The chat as plain text."""
    name = chat.companion.name
    speakers = {"user": "You", "companion": name, "system": "Heartline"}
    notes = {"request": " (photo request)", "photo": " (photo)"}
    notes |= {"date": " (date)", "keepsake": " (keepsake)"}
    lines = [f"Heartline: your chat with {name}, a fictional character", ""]
    lines += (f"{speakers[m.sender]}{notes.get(m.kind, '')}: {m.text}" for m in chat.messages)
    return "\n".join(lines) + "\n"
