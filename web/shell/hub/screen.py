"""Backing up and protecting saves, and the line that tells how anything on the hub went."""

from web.shell.backing_up import download_backup
from web.shell.bridge import boot, window
from web.shell.catalogue import GAMES
from web.shell.hub.kept_saves import KeptSaves
from web.shell.hub.restoring import Restorer
from web.shell.page.back import Back
from web.shell.page.dom import Element
from web.shell.page.scope import Scope
from web.shell.storage.storage import Storage


class Hub:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._scope = scope = Scope(self._on_error)
        self._root = root = Element(boot.hub)
        self._restorer = Restorer(scope, root, storage, self._say)
        self._kept = KeptSaves(scope, root, storage, self._say)
        scope.listen(root["backup"].node, "click", lambda _: self._back_up())
        scope.listen(root["persist"].node, "click", lambda _: self._persist())
        for name in ("backup", "restore"):
            root[name].set_flag("disabled", False)
        Back(scope)
        if hasattr(getattr(window.navigator, "storage", None), "persist"):
            scope.then(window.navigator.storage.persisted(), self._offer_to_persist, lambda _: None)
        self._say("")

    def end(self) -> None:
        self._scope.close()

    def _back_up(self) -> None:
        if any(map(self._storage.entries, GAMES.values())):
            download_backup(self._scope, self._storage, self._say)
        else:
            self._say("There is nothing to back up yet. Play something first.")

    def _offer_to_persist(self, is_persistent: bool) -> None:
        self._root["persist"].set_visible(not is_persistent and self._storage.trouble != "denied")

    def _persist(self) -> None:
        """Only ever on a press, since Firefox answers with a prompt."""

        def tell(is_granted: object) -> None:
            self._say(
                "The browser will keep your saves even when space runs low."
                if is_granted is True
                else "The browser makes no such promise yet. Installing the app may help, "
                "and a backup always does."
            )

        self._scope.then(window.navigator.storage.persist(), tell, tell)

    def _say(self, outcome: str) -> None:
        self._root["outcome"].set_text(outcome)
        self._restorer.draw()
        self._kept.draw()
        boot.drawProgress()

    def _on_error(self, error: Exception) -> None:
        from web.shell.page.errors import log_error  # its imports are slow, and rarely needed

        log_error(error)
        self._root["outcome"].set_text("Something went wrong. Reload the page and try again.")
