"""Gathers every game's entries into one file, puts such a file back, and undoes that."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from pylib.core import BACKUP_FORMAT, DataError, Rules
from pylib.core.backups import Backup
from pylib.core.entries import BEFORE_RESTORE, PROGRESS, SET_ASIDE, Entries, entry_problems
from web.shell.storage.listing import Listing
from web.shell.storage.set_aside import home_of, place_aside
from web.shell.storage.storage import Storage


class Backups:
    def __init__(
        self,
        storage: Storage,
        games: Mapping[str, Listing],
        rules_of: Callable[[Listing], Rules[Any, Any, Any]],
    ) -> None:
        self._storage = storage
        self._games = games
        self._rules_of = rules_of  # the only judges of their saves

    def gather(self, *, checked: bool) -> Backup:
        """`checked` sets damaged saves aside in the file, or one would spoil the whole of it."""
        backup = {route: self._entries(route) for route in self._games}
        for route, entries in backup.items() if checked else ():
            for name in self._problems(route, entries):
                text = entries.pop(name)
                entries[place_aside(name, text, entries.get)] = text
        return {route: entries for route, entries in backup.items() if entries}

    def read(self, data: bytes) -> Backup:
        """Check a backup whole."""
        backup = {route: entries for route, entries in BACKUP_FORMAT.loads(data).items() if entries}
        if not backup:
            raise DataError("it holds no saves")
        for route, entries in backup.items():
            if route not in self._games:
                raise DataError(f"it holds a game that this release does not have, “{route[:40]}”")
            for name, problem in self._problems(route, entries).items():
                title = self._games[route].title
                raise DataError(f"the {title} save “{name}” is unusable, as {problem}")
        return backup

    def describe(self, backup: Backup) -> str:
        """What restoring it would do, with each thing that would go."""
        lines = [self._describe(self._games[route], entries) for route, entries in backup.items()]
        others = ["The other games stay as they are."] * (len(backup) < len(self._games))
        return "\n".join(lines + others)

    def restore(self, backup: Backup, *, undoably: bool = True) -> bool:
        """Replace the entries of each game in the backup: all, or none if there is no room."""
        return self._storage.replace(self._replacements(backup, undoably=undoably))

    def fits(self, backup: Backup) -> bool:
        """Whether there is room for it, if what it replaces is not kept."""
        return self._storage.replace(self._replacements(backup, undoably=False), as_trial=True)

    def _replacements(self, backup: Backup, *, undoably: bool) -> list[tuple[Listing, Entries]]:
        replacements: list[tuple[Listing, Entries]] = []
        for route, entries in backup.items():
            stored = self._entries(route)
            replacement = _replacement(self._games[route], stored, entries)
            if undoably:
                replaced = {k: text for k, text in stored.items() if not k.startswith(SET_ASIDE)}
                # With the game's own entries, so that deleting all of those deletes this too.
                replacement[BEFORE_RESTORE] = BACKUP_FORMAT.dumps({route: replaced})
            replacements.append((self._games[route], replacement))
        others = [(game, self._entries(r)) for r, game in self._games.items() if r not in backup]
        return [*replacements, *others]

    def before_restore(self) -> Backup:
        """What the last restore replaced. Restoring this undoes it, and can be undone in turn."""
        backup: Backup = {}
        for route, game in self._games.items():
            with suppress(DataError, KeyError):
                text = self._storage.entries(game)[BEFORE_RESTORE]
                backup[route] = BACKUP_FORMAT.loads(text)[route]
        return backup

    def can_undo(self) -> bool:
        return any(BEFORE_RESTORE in self._storage.entries(game) for game in self._games.values())

    def forget_restore(self) -> None:
        for game in self._games.values():
            self._storage.change(game, {BEFORE_RESTORE: None}, self._storage.entries(game))

    def _entries(self, route: str) -> dict[str, str]:
        entries = self._storage.entries(self._games[route])
        entries.pop(BEFORE_RESTORE, None)
        return entries

    def _problems(self, route: str, entries: Entries) -> dict[str, DataError]:
        game = self._games[route]
        return entry_problems(entries, self._rules_of(game).formats, game.keys)

    def _describe(self, game: Listing, entries: Entries) -> str:
        stored, label = self._entries(game.route), self._rules_of(game).label
        new = _summary(game, entries) or ("the backup's save" if entries else "a new game")
        if not stored:
            return f"{game.title}: adds {new}."
        line = f"{game.title}: replaces {_summary(game, stored) or 'your save'} with {new}."
        changed = [name for name in stored if label(name) and entries.get(name) != stored[name]]
        for verb, is_there in (("deletes", False), ("overwrites", True)):
            if labels := [label(name) for name in changed if (name in entries) == is_there]:
                line += f" It {verb} {', '.join(labels)}."
        return line


def _replacement(game: Listing, stored: Entries, entries: Entries) -> dict[str, str]:
    """What was set aside here is kept, and so is what the game says a restore must not undo."""
    kept = {
        name: text for name, text in stored.items() if name.startswith((SET_ASIDE, *game.lasting))
    }
    for name, text in entries.items():
        if name.startswith(SET_ASIDE) and kept.get(name, text) != text:
            name = place_aside(home_of(name), text, (kept | dict(entries)).get)
        kept.setdefault(name, text)
    return kept


def _summary(game: Listing, entries: Entries) -> str:
    """The line that the game's card would show."""
    line = entries.get(game.progress.get("key", PROGRESS), "").partition("\n")[0]
    line = game.progress["labels"].get(line, "") if "labels" in game.progress else line
    return f"“{line}”" if line else ""
