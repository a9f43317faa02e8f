"""The part of the hub that needs Python: backing up, restoring, and saves that were set aside."""

from pylib.core import BACKUP_FORMAT, DataError
from web.shell import backups
from web.shell.bridge import JsObject, boot
from web.shell.catalogue import GAMES, Listing
from web.shell.keys import PROGRESS, SET_ASIDE, game_prefix
from web.shell.page.dialogs import confirm
from web.shell.page.dom import Element, KeyedList, closest
from web.shell.page.errors import log_error
from web.shell.page.scope import Scope
from web.shell.page.transfers import on_file_chosen
from web.shell.set_aside import download_original
from web.shell.storage import Storage


class Hub:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._scope = scope = Scope(self._on_error)
        self._root = root = Element(boot.hub)
        self._kept = KeyedList(root["kept"], root["kept-row"], lambda row: row[0], _draw_kept)
        chooser = root["chooser"].node
        scope.listen(root["backup"].node, "click", lambda _: self._back_up())
        scope.listen(root["restore"].node, "click", lambda _: chooser.click())
        scope.listen(root["kept"].node, "click", self._on_kept_click)
        on_file_chosen(scope, chooser, BACKUP_FORMAT.size_limit, self._check, self._refuse)
        for name in ("backup", "restore"):
            root[name].set_flag("disabled", False)
        scope.defer(lambda: self._kept.update([]))
        self._draw("")

    def end(self) -> None:
        self._scope.close()

    def _back_up(self) -> None:
        if any(backups.stored_entries(self._storage, game) for game in GAMES.values()):
            backups.download_backup(self._scope, self._storage)
            self._draw("The backup is in your downloads.")
        else:
            self._draw("There is nothing to back up yet. Play something first.")

    def _check(self, data: bytes) -> None:
        def read() -> None:
            try:
                self._ask(backups.read_backup(data))
            except DataError as error:
                self._refuse(error)

        offline = DataError("the games could not be downloaded to check it")
        backups.with_every_game(self._scope, read, lambda: self._refuse(offline))

    def _ask(self, backup: dict[str, backups.Entries]) -> None:
        lines = [self._describe(GAMES[route], entries) for route, entries in backup.items()]
        if len(backup) < len(GAMES):
            lines.append("The other games stay as they are.")
        text = "\n".join(lines)
        confirm(self._scope, "Restore this backup?", text, "Restore", lambda: self._restore(backup))

    def _describe(self, game: Listing, entries: backups.Entries) -> str:
        stored = backups.stored_entries(self._storage, game)
        new = _summary(game, entries) or "the backup's save"
        if not stored:
            return f"{game.title}: adds {new}."
        return f"{game.title}: replaces {_summary(game, stored) or 'your save'} with {new}."

    def _restore(self, backup: dict[str, backups.Entries]) -> None:
        try:
            backups.restore(self._storage, backup)
        except DataError as error:
            self._refuse(error)
        else:
            caveat = " This browser blocks storage, so it lasts until the page is closed."
            self._draw("Restored." + caveat * (self._storage.trouble == "denied"))

    def _refuse(self, error: DataError) -> None:
        self._draw(f"That file was not restored: {error}. Nothing has changed.")

    def _on_kept_click(self, event: JsObject) -> None:
        if (button := closest(event, "button")) and (row := closest(event, "li")):
            key = row.dataset.key
            if button.matches("[data-ref=get]"):
                download_original(key, self._storage.get(key) or "")
            else:
                text = "It cannot be brought back, unless you have downloaded it."
                confirm(self._scope, "Delete this save?", text, "Delete", lambda: self._delete(key))

    def _delete(self, key: str) -> None:
        self._storage.remove(key)
        self._draw("Deleted.")
        self._root["backup"].node.focus()

    def _draw(self, outcome: str) -> None:
        self._root["outcome"].set_text(outcome)
        self._kept.update(
            (key, game.title)
            for game in GAMES.values()
            for key in self._storage.names(game_prefix(game.route) + SET_ASIDE)
        )
        boot.drawProgress()

    def _on_error(self, error: Exception) -> None:
        log_error(error)
        self._root["outcome"].set_text("Something went wrong. Reload the page and try again.")


def _draw_kept(row: Element, kept: tuple[str, str]) -> None:
    key, title = kept
    row.set_attribute("data-key", key)
    row["name"].set_text(f"{title}: a save that could not be opened")


def _summary(game: Listing, entries: backups.Entries) -> str:
    """The line that the game's card would show."""
    line = entries.get(game.progress.get("key", PROGRESS), "")
    line = game.progress["labels"].get(line, "") if "labels" in game.progress else line
    return f"“{line}”" if line else ""
