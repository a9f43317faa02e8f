"""The save history in the browser's storage."""

from pylib.core import SaveFormat
from pylib.idle import Config, Game, save_history
from pylib.idle.save_history import LATEST, Entry
from web.shell.saves import Saves, Slot

_TITLES = {
    LATEST: "Latest Auto Save",
    "scheduled": "Schedule Auto Save",
    "manual": "Manual Save",
    "prestige": "Before Prestige",
    "import": "Before Import",
    "load": "Before Loading",
}


def title_of(label: str) -> str:
    return _TITLES[label.partition("-")[0]]


class Archive:
    def __init__(self, saves: Saves, config: Config, save_format: SaveFormat[Game]) -> None:
        self.format = save_format
        self.latest = saves.slot(save_format, LATEST)
        self.revision = 0  # counts changes, so that the list is read again only after one
        self._saves = saves
        self._settings = config.settings
        self._unstored: dict[str, Entry] = {}

    def slot(self, label: str) -> Slot[Game]:
        return self.latest if label == LATEST else self._saves.slot(self.format, label)

    def entries(self) -> list[Entry]:
        return save_history.read_labels(self._saves.labels(self.format))

    def newest_good(self) -> tuple[str, Game] | None:
        """The shell sets aside, and reports, each damaged save that is met on the way."""
        if game := self.latest.load():
            return LATEST, game
        for entry in self.entries():
            if game := self.slot(entry.label).load():
                return entry.label, game
        return None

    def save_latest(self, game: Game) -> None:
        self.revision += 1
        self.latest.save(game)

    def add(self, kind: str, game: Game) -> bool:
        """False if the browser refused it. Then no stored save is given up for it."""
        self.revision += 1
        entries = self.entries()
        entry = save_history.next_entry(entries, kind)
        if self.slot(entry.label).save(game):
            for old in save_history.expired(self._settings, [entry, *entries]):
                self.delete(old.label)
            return True
        if kind != "manual":
            if earlier := self._unstored.get(kind):
                self.delete(earlier.label)
            self._unstored[kind] = entry
        return False

    def delete(self, label: str) -> None:
        self.revision += 1
        self.slot(label).delete()
