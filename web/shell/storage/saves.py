"""One game's entries as one visit has seen them. It is the driver's `Store`."""

from collections.abc import Callable

from pylib.core import DataError
from pylib.core.driver import Written
from pylib.core.entries import SETTINGS, Changes
from web.shell.storage.listing import Listing
from web.shell.storage.set_aside import place_aside
from web.shell.storage.storage import Storage


class Saves:
    def __init__(
        self,
        storage: Storage,
        game: Listing,
        may_write: Callable[[], bool],
        on_refused: Callable[[], object],
        on_damage: Callable[[str, str, DataError], object],
    ) -> None:
        """`on_damage(name, text, error)` comes before the save is moved, and may raise."""
        self.entries = storage.entries(game)
        self.revision = 0  # counts changes, for whoever lists the entries
        self._storage = storage
        self._game = game
        self._may_write = may_write
        self._on_refused = on_refused
        self._on_damage = on_damage

    def change(self, changes: Changes) -> Written:
        changes = {name: text for name, text in changes.items() if text != self.entries.get(name)}
        if not changes:
            return "stored"
        written: Written = "refused"
        if self._may_write():
            written = self._storage.change(self._game, changes, self.entries)
        if written == "refused":
            self._on_refused()
            return written
        self.revision += 1
        for name, text in changes.items():
            if text is None:
                del self.entries[name]
            else:
                self.entries[name] = text
        return written

    def set_aside(self, name: str, error: DataError) -> None:
        text = self.entries[name]
        self._on_damage(name, text, error)
        self.change({place_aside(name, text, self.entries.get): text, name: None})

    def refresh(self) -> bool:
        """Take in what other tabs have written, and say whether there was any."""
        before, self.entries = self.entries, self._storage.entries(self._game)
        return self.entries != before

    def unstored(self) -> set[str]:
        """The entries that would go if the page closed now."""
        return self._storage.unstored(self._game)

    def setting(self, name: str) -> str | None:
        """A preference or a draft. Treat an unknown value as the default."""
        return self.entries.get(SETTINGS + name)

    def set_setting(self, name: str, value: str | None) -> None:
        self.change({SETTINGS + name: value})
