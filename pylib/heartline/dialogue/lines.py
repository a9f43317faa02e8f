"""Deals a companion's lines, and remembers which have been said."""

from functools import lru_cache
from zlib import crc32

from pylib.core import RandomStream
from pylib.heartline.dialogue import script
from pylib.heartline.dialogue.script import Text
from pylib.heartline.state import MOST_SAID, Chat

_SLOTS = ("name", "it", "who", "whom", "other")  # those that may be empty


class Speaker:
    """For one reply. `slots` fill the braces in lines."""

    def __init__(self, chat: Chat) -> None:
        companion = chat.companion
        self.stream = RandomStream(chat.random_state)
        self.slots = dict.fromkeys(_SLOTS, "") | {"me": companion.name, "age": str(companion.age)}
        self._voice = companion.voice
        self._banks = script.banks(companion.id)
        self._stage = chat.stage_number
        self._said = dict.fromkeys(chat.said)

    def bank(self, name: str) -> list[str]:
        return self._banks[name][self._stage] if name in self._banks else []

    def can_say(self, text: Text) -> bool:
        return bool(self._lines(text))

    def is_fresh(self, text: Text) -> bool:
        return not all(map(self.has_said, self._lines(text)))

    def has_said(self, line: str) -> bool:
        return _fingerprint(line) in self._said

    def note(self, line: str) -> None:
        """A key may be noted as well as a line."""
        self._said.pop(_fingerprint(line), None)
        self._said[_fingerprint(line)] = None

    def draw(self, text: Text) -> str:
        """A fresh line, with the player's words if one has room for them. Else the stalest."""
        lines = self._lines(text)
        if fresh := [line for line in lines if not self.has_said(line)]:
            personal = [line for line in fresh if "{it}" in line or "{who}" in line]
            line = self.stream.choice(personal or fresh)
        else:
            marked = {_fingerprint(line): line for line in reversed(lines)}
            line = marked[next(filter(marked.__contains__, self._said))]
        self.note(line)
        return self._filled(line)

    def put_away(self, chat: Chat) -> Chat:
        return chat._replace(random_state=self.stream.state, said=tuple(self._said)[-MOST_SAID:])

    def _lines(self, text: Text) -> list[str]:
        own = text[self._voice] if isinstance(text, dict) else text
        empty = [f"{{{slot}}}" for slot in _SLOTS if not self.slots[slot]]
        lines = [own] if isinstance(own, str) else own
        return [line for line in lines if "{" not in line or not any(map(line.count, empty))]

    def _filled(self, line: str) -> str:
        """A slot that opens a sentence takes a capital."""
        capitalised = {
            f"^{name}": value[:1].upper() + value[1:] for name, value in self.slots.items()
        }
        marked = f". {line}".replace(". {", ". {^").replace("! {", "! {^").replace("? {", "? {^")
        return marked[2:].format_map(self.slots | capitalised)


@lru_cache(maxsize=1024)
def _fingerprint(line: str) -> int:
    return crc32(line.encode()) % 999_983  # six digits, which keeps a save small
