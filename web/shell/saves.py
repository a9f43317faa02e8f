"""One game's corner of storage."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pylib.core import DataError, SaveFormat
from web.shell.keys import PROGRESS, SETTINGS, game_prefix
from web.shell.page.notices import Notices, Offer
from web.shell.set_aside import download_original, place_aside
from web.shell.storage import Storage

State = TypeVar("State")


class Saves:
    def __init__(
        self, route: str, storage: Storage, notices: Notices, may_write: Callable[[], bool]
    ) -> None:
        self._storage = storage
        self._notices = notices
        self._may_write = may_write
        self._prefix = game_prefix(route)

    def slot(self, save_format: SaveFormat[State], label: str = "") -> "Slot[State]":
        """The place for one save. Labels tell apart several saves of the same format."""
        key = self._prefix + save_format.name + (f":{label}" if label else "")
        return Slot(self, save_format, key)

    def labels(self, save_format: SaveFormat[State]) -> list[str]:
        stem = f"{self._prefix}{save_format.name}:"
        return [key.removeprefix(stem) for key in self._storage.names(stem)]

    def set_progress(self, line: str) -> None:
        """The short line on this game's card in the hub. Leave it unset until there is progress."""
        key = self._prefix + PROGRESS
        if not line:
            self.remove(key)
        elif line != self._storage.get(key):
            self.write(key, line)
            self.ask_to_persist()

    def setting(self, name: str) -> str | None:
        """A preference, such as a sound switch. Treat an unknown value as the default."""
        return self.read(self._prefix + SETTINGS + name)

    def set_setting(self, name: str, value: str) -> None:
        self.write(self._prefix + SETTINGS + name, value)

    def delete_all(self) -> None:
        """Delete all that this game has stored, even what was set aside."""
        for key in self._storage.names(self._prefix):
            self.remove(key)

    def ask_to_persist(self) -> None:
        self._storage.ask_to_persist()

    def read(self, key: str) -> str | None:
        return self._storage.get(key)

    def write(self, key: str, text: str) -> bool:
        return self._may_write() and self._storage.set(key, text)

    def remove(self, key: str) -> None:
        if self._may_write():
            self._storage.remove(key)

    def reject(self, key: str, text: str, error: DataError) -> None:
        name = key.removeprefix(self._prefix)
        place = place_aside(name, text, lambda other: self.read(self._prefix + other))
        if self._storage.set_stored(self._prefix + place, text):
            self._storage.remove(key)
        else:
            self._storage.pin(key)  # there is no room for a copy, so it stays where it is
        self._notices.show(
            f"A save could not be opened: {error}. It has been set aside, untouched.",
            Offer("Download it", lambda: download_original(key, text)),
            topic=key,
        )


class Slot(Generic[State]):
    def __init__(self, saves: Saves, save_format: SaveFormat[State], key: str) -> None:
        self.was_damaged = False
        self._saves = saves
        self._format = save_format
        self._key = key
        self._inspected = False

    def load(self) -> State | None:
        """The saved state, or None. An unreadable save is set aside and the player is told."""
        self._inspected = True
        text = self.text()
        try:
            return None if text is None else self._format.loads(text)
        except DataError as error:
            self.was_damaged = True
            self._saves.reject(self._key, text or "", error)
            return None

    def save(self, state: State) -> bool:
        """False means that the state is held in memory only, which the player has been told."""
        if not self._inspected:
            self.load()  # never overwrite what nobody has looked at
        return self._saves.write(self._key, self._format.dumps(state))

    def text(self) -> str | None:
        return self._saves.read(self._key)

    def delete(self) -> None:
        self._saves.remove(self._key)
