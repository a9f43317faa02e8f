"""The part of the hub that needs Python: backing up, restoring, and saves that were set aside."""

from collections.abc import Iterable
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from pylib.core import BACKUP_FORMAT, DataError
from pylib.core.backups import Backup
from pylib.core.entries import SET_ASIDE
from web.shell.backing_up import download_backup, with_every_game
from web.shell.bridge import DomEvent, boot, window
from web.shell.catalogue import GAMES, rules_of
from web.shell.claims import claim_for
from web.shell.page.back import Back
from web.shell.page.dialogs import confirm
from web.shell.page.dom import Element, KeyedList, closest
from web.shell.page.scope import Callback, Scope
from web.shell.page.transfers import on_file_chosen
from web.shell.save_notices import download_original
from web.shell.storage import set_aside
from web.shell.storage.backups import Backups
from web.shell.storage.listing import Listing
from web.shell.storage.storage import Storage

_NO_GAMES = DataError("the games could not be downloaded to check it")


class _Kept(NamedTuple):
    """A row for a save that is set aside."""

    key: str
    route: str
    words: str
    is_usable: bool


class Hub:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._backups = Backups(storage, GAMES, rules_of)
        self._scope = scope = Scope(self._on_error)
        self._root = root = Element(boot.hub)
        self._kept = KeyedList[_Kept](root["kept"], root["kept-row"], itemgetter(0), _draw_kept)
        chooser = root["chooser"].node
        buttons: dict[str, Callback] = {
            "backup": self._back_up,
            "restore": chooser.click,
            "undo-restore": self._ask_to_undo,
            "forget-restore": self._ask_to_forget,
            "persist": self._persist,
        }
        for name, action in buttons.items():
            scope.listen(root[name].node, "click", partial(lambda act, _: act(), action))
            root[name].set_flag("disabled", False)
        scope.listen(root["kept"].node, "click", self._on_kept_click)
        on_file_chosen(scope, chooser, BACKUP_FORMAT.size_limit, self._check, self._refuse)
        scope.defer(lambda: self._kept.update([]))
        Back(scope)
        if hasattr(manager := getattr(window.navigator, "storage", None), "persist") and manager:
            scope.then(manager.persisted(), self._offer_to_persist, lambda _: None)
        self._draw("")

    def end(self) -> None:
        self._scope.close()

    def _back_up(self) -> None:
        if self._backups.gather(checked=False):
            download_backup(self._scope, self._storage, self._draw)
        else:
            self._draw("There is nothing to back up yet. Play something first.")

    def _offer_to_persist(self, is_persistent: bool) -> None:
        self._root["persist"].set_visible(not is_persistent and self._storage.trouble != "denied")

    def _persist(self) -> None:
        """Only ever on a press, since Firefox answers with a prompt."""

        def tell(is_granted: object) -> None:
            self._draw(
                "The browser will keep your saves even when space runs low."
                if is_granted is True
                else "The browser makes no such promise yet. Installing the app may help, "
                "and a backup always does."
            )

        self._scope.then(window.navigator.storage.persist(), tell, tell)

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
            self._deleted()

        text = "The saves that it replaced are deleted, which frees their room."
        confirm(self._scope, "Keep the last restore for good?", text, "Delete them", forget)

    def _ask(self, backup: Backup, title: str, label: str, done: str) -> None:
        def restore(*, undoably: bool = True) -> None:
            if self._backups.restore(backup, undoably=undoably):
                caveat = " This browser blocks storage, so it lasts until the page is closed."
                self._draw(done + caveat * (self._storage.trouble == "denied"))
            elif undoably and self._backups.fits(backup):
                text = "There is no room to keep the saves that it replaces. Back them up first."
                again = partial(self._alone, backup, partial(restore, undoably=False))
                confirm(self._scope, "Go on, with no way to undo it?", text, label, again)
            else:
                self._refuse(DataError("the browser has no room for it"))

        text = self._backups.describe(backup)
        confirm(self._scope, title, text, label, partial(self._alone, backup, restore))

    def _alone(self, routes: Iterable[str], action: Callback) -> None:
        """Act once every tab that plays one of these games has saved it and stopped."""
        scope = self._scope.child()
        games = [GAMES[route] for route in routes if GAMES[route].tabs == "one"]

        def refused() -> None:
            scope.close()
            self._draw("Another tab has just opened one of those games. Close it, then try again.")

        def go_on() -> None:
            if games:
                claim = claim_for(scope, self._storage, games.pop(), refused)
                claim.request(go_on, refused, taking_over=True)
            else:
                action()
                scope.close()

        go_on()

    def _refuse(self, error: DataError) -> None:
        self._draw(f"That file was not restored: {error}. Nothing has changed.")

    def _on_kept_click(self, event: DomEvent) -> None:
        if not ((button := closest(event, "button")) and (row := closest(event, "li"))):
            return
        game, key = GAMES[row.dataset.game], row.dataset.key
        place, entries = game.name_for(key) or "", self._storage.entries(game)
        if place not in entries:
            self._draw("Another tab has moved that save.")
        elif button.dataset.ref == "get":
            download_original(key, entries[place])
        elif button.dataset.ref == "use":
            self._alone([game.route], partial(self._bring_back, game, place))
        else:
            delete = partial(self._storage.change, game, {place: None}, entries)
            text = "It cannot be brought back, unless you have downloaded it."
            confirm(self._scope, "Delete this save?", text, "Delete", lambda: self._deleted(delete))

    def _bring_back(self, game: Listing, place: str) -> None:
        entries = set_aside.brought_back(rules_of(game), self._storage.entries(game), [place])
        fits = self._storage.replace([(game, entries)])
        self._draw("It is back in play." if fits else "Storage is full. Nothing has changed.")
        self._root["backup"].node.focus()

    def _deleted(self, delete: Callback = lambda: None) -> None:
        delete()
        self._draw("Deleted.")
        self._root["backup"].node.focus()

    def _draw(self, outcome: str) -> None:
        self._root["outcome"].set_text(outcome)
        self._root["restored"].set_visible(bool(self._backups.before_restore()))
        if any(self._rows(game, judged=False) for game in GAMES.values()):
            with_every_game(self._scope, partial(self._list, True), partial(self._list, False))
        else:
            self._kept.update([])
        boot.drawProgress()

    def _list(self, judged: bool) -> None:
        self._kept.update(row for game in GAMES.values() for row in self._rows(game, judged=judged))

    def _rows(self, game: Listing, *, judged: bool) -> list[_Kept]:
        entries, rows = self._storage.entries(game), []
        usable = set_aside.usable(game, rules_of(game), entries) if judged else []
        for place in (name for name in entries if name.startswith(SET_ASIDE)):
            words = "a save that could not be opened"
            if place in usable:
                words = set_aside.summary(rules_of(game), entries, [place]) or "a save"
                words += ", set aside"
            row = _Kept(game.key_for(place), game.route, f"{game.title}: {words}", place in usable)
            rows.append(row)
        return rows

    def _on_error(self, error: Exception) -> None:
        from web.shell.page.errors import log_error  # its imports are slow, and rarely needed

        log_error(error)
        self._root["outcome"].set_text("Something went wrong. Reload the page and try again.")


def _draw_kept(row: Element, kept: _Kept) -> None:
    row.set_attribute("data-key", kept.key)
    row.set_attribute("data-game", kept.route)
    row["name"].set_text(kept.words)
    row["use"].set_visible(kept.is_usable)
