"""The save history in the browser's storage."""

from pylib.core import DataError, SaveFormat
from pylib.idle import Game
from pylib.idle.queries import LATEST, save_history
from web.shell.storage.saves import Saves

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
    def __init__(self, saves: Saves, save_format: SaveFormat[Game]) -> None:
        self.format = save_format
        self._saves = saves

    def entries(self) -> list[save_history.Entry]:
        return save_history.stored(self._saves.entries, self.format)

    def text(self, label: str) -> str | None:
        return self._saves.entries.get(self._name(label))

    def load(self, label: str) -> Game | None:
        """The shell sets aside, and reports, a damaged one."""
        text = self.text(label)
        try:
            return None if text is None else self.format.loads(text)
        except DataError as error:
            self._saves.set_aside(self._name(label), error)
            return None

    def add(self, kind: str, game: Game) -> bool:
        """False if the browser refused it. Then no stored save is given up for it."""
        changes = save_history.added(self._saves.entries, self.format, kind, game)
        new = {name: text for name, text in changes.items() if text}
        self._saves.change({**new})
        is_stored = new.keys() <= self._saves.entries.keys() - self._saves.unstored()
        self._saves.change(changes if is_stored else dict.fromkeys(new))
        return is_stored

    def unstored(self) -> set[str]:
        """The labels of the saves that are only held in memory, for want of room."""
        return {name.partition(":")[2] for name in self._saves.unstored()}

    def delete(self, label: str) -> None:
        self._saves.change({self._name(label): None})

    def _name(self, label: str) -> str:
        return f"{self.format.name}:{label}"
