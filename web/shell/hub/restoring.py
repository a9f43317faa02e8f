"""Restoring a backup, and undoing that."""

from collections.abc import Callable
from functools import partial

from pylib.core import BACKUP_FORMAT, DataError
from pylib.core.backups import Backup
from web.shell.backing_up import with_every_game
from web.shell.catalogue import GAMES, rules_of
from web.shell.claims import when_alone
from web.shell.page.dialogs import confirm
from web.shell.page.dom import Element
from web.shell.page.scope import Scope
from web.shell.page.transfers import on_file_chosen
from web.shell.storage.backups import Backups
from web.shell.storage.storage import Storage

_NO_GAMES = DataError("the games could not be downloaded to check it")


class Restorer:
    def __init__(
        self, scope: Scope, root: Element, storage: Storage, say: Callable[[str], None]
    ) -> None:
        self._scope = scope
        self._root = root
        self._storage = storage
        self._say = say
        self._backups = Backups(storage, GAMES, rules_of)
        chooser = root["chooser"].node
        scope.listen(root["restore"].node, "click", lambda _: chooser.click())
        scope.listen(root["undo-restore"].node, "click", lambda _: self._ask_to_undo())
        scope.listen(root["forget-restore"].node, "click", lambda _: self._ask_to_forget())
        on_file_chosen(scope, chooser, BACKUP_FORMAT.size_limit, self._check, self._refuse)

    def draw(self) -> None:
        self._root["restored"].set_visible(self._backups.can_undo())

    def _check(self, data: bytes) -> None:
        def read() -> None:
            try:
                self._ask(self._backups.read(data), "Restore this backup?", "Restore", "Restored.")
            except DataError as error:
                self._refuse(error)

        with_every_game(self._scope, read, lambda: self._refuse(_NO_GAMES))

    def _ask_to_undo(self) -> None:
        backup = self._backups.before_restore()
        ask = partial(self._ask, backup, "Undo the last restore?", "Undo", "Undone.")
        with_every_game(self._scope, ask, lambda: self._refuse(_NO_GAMES))

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self._backups.forget_restore()
            self._say("Deleted.")
            self._root["restore"].node.focus()

        text = "The saves that it replaced are deleted, which frees their room."
        confirm(self._scope, "Keep the last restore for good?", text, "Delete them", forget)

    def _ask(self, backup: Backup, title: str, label: str, done: str) -> None:
        alone = partial(when_alone, self._scope, self._storage, backup, self._say)

        def restore(*, undoably: bool = True) -> None:
            if self._backups.restore(backup, undoably=undoably):
                caveat = " This browser blocks storage, so it lasts until the page is closed."
                self._say(done + caveat * (self._storage.trouble == "denied"))
            elif undoably and self._backups.fits(backup):
                text = "There is no room to keep the saves that it replaces. Back them up first."
                again = partial(alone, partial(restore, undoably=False))
                confirm(self._scope, "Go on, with no way to undo it?", text, label, again)
            else:
                self._refuse(DataError("the browser has no room for it"))

        confirm(self._scope, title, self._backups.describe(backup), label, partial(alone, restore))

    def _refuse(self, error: DataError) -> None:
        self._say(f"That file was not restored: {error}. Nothing has changed.")
