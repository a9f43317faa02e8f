"""Gathers every game's storage into one file, and puts such a file back."""

from collections.abc import Callable
from importlib import import_module

from pylib.core import BACKUP_FORMAT, DataError
from pylib.core.backups import entry_problems
from web.shell.bridge import JsObject, boot, window
from web.shell.catalogue import GAMES, Listing, install
from web.shell.keys import SET_ASIDE, game_prefix, key_for
from web.shell.page.scope import Scope
from web.shell.page.transfers import download
from web.shell.set_aside import place_aside
from web.shell.storage import Storage
from web.shell.tabs import evict

Entries = dict[str, str]


def with_every_game(scope: Scope, done: Callable[[], object], failed: Callable[[], object]) -> None:
    """Load all the games' rules, which are the only judges of their saves."""

    def install_all(packs: JsObject) -> None:
        for route, game in GAMES.items():
            install(game, getattr(packs, route))
        done()

    scope.then(boot.loadAllPacks(), install_all, lambda _: failed())


def stored_entries(storage: Storage, game: Listing) -> Entries:
    prefix = game_prefix(game.route)
    names = [key.removeprefix(prefix) for key in storage.names(prefix)] + game.keys
    texts = {name: storage.get(key_for(game, name)) for name in names}
    return {name: text for name, text in texts.items() if text is not None}


def download_backup(scope: Scope, storage: Storage) -> None:
    def write(*, checked: bool) -> None:
        backup = {route: stored_entries(storage, game) for route, game in GAMES.items()}
        backup = {route: entries for route, entries in backup.items() if entries}
        if checked:
            for route, entries in backup.items():
                _put_unreadable_aside(GAMES[route], entries)
        download(f"pocket-arcade-backup-{_today()}.json", BACKUP_FORMAT.dumps(backup))

    with_every_game(scope, lambda: write(checked=True), lambda: write(checked=False))


def read_backup(data: bytes) -> dict[str, Entries]:
    """Check a backup whole. Needs `with_every_game` first."""
    backup = {route: entries for route, entries in BACKUP_FORMAT.loads(data).items() if entries}
    if not backup:
        raise DataError("it holds no saves")
    for route, entries in backup.items():
        if route not in GAMES:
            raise DataError(f"it holds a game that this release does not have, “{route[:40]}”")
        for name, problem in _problems(GAMES[route], entries).items():
            raise DataError(f"the {GAMES[route].title} save “{name}” is unusable, as {problem}")
    return backup


def restore(storage: Storage, backup: dict[str, Entries]) -> None:
    """Replace the storage of each game in the backup: all of them, or none."""
    changes: dict[str, str | None] = {}
    for route, entries in backup.items():
        game = GAMES[route]
        replacement = _replacement(game, stored_entries(storage, game), entries)
        changes |= {key_for(game, name): text for name, text in replacement.items()}
    if not storage.change_all(changes):
        raise DataError("this browser's storage has no room for it")
    for route in backup:
        evict(storage, route)


def _replacement(game: Listing, stored: Entries, entries: Entries) -> dict[str, str | None]:
    """What was set aside here is kept, and so is what the game says a restore must not undo."""
    kept = {
        name: text for name, text in stored.items() if name.startswith((SET_ASIDE, *game.lasting))
    }
    for name, text in entries.items():
        if name.startswith(SET_ASIDE) and kept.get(name, text) != text:
            name = place_aside(name.removeprefix(SET_ASIDE), text, kept.get)
        kept.setdefault(name, text)
    return dict.fromkeys(stored) | kept


def _problems(game: Listing, entries: Entries) -> dict[str, DataError]:
    formats = import_module(f"pylib.{game.package}").SAVE_FORMATS
    return entry_problems(entries, formats, game.keys)


def _put_unreadable_aside(game: Listing, entries: Entries) -> None:
    """One damaged save must not make the whole backup impossible to restore."""
    for name in _problems(game, entries):
        text = entries.pop(name)
        entries[place_aside(name, text, entries.get)] = text


def _today() -> str:
    now = window.Date.new()
    return f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"
