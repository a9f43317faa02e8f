"""Backups as the page makes and restores them."""

from collections.abc import Callable

from pylib.core import BACKUP_FORMAT
from web.shell.bridge import JsData, boot, window
from web.shell.catalogue import GAMES, install, rules_of
from web.shell.page.scope import Callback, Scope
from web.shell.page.transfers import download
from web.shell.storage.backups import Backups
from web.shell.storage.storage import Storage

_OUTCOMES = {
    "offered": "The browser has been handed the backup. Check that it is in your downloads.",
    "shared": "The backup has gone to the place that you chose.",
    "failed": "The backup was not saved. Try again, and choose Save to Files.",
}


def with_every_game(scope: Scope, done: Callback, failed: Callback) -> None:
    """Load all the games' rules, which are the only judges of their saves."""

    def install_all(packs: JsData) -> None:
        for route, game in GAMES.items():
            install(game, getattr(packs, route))
        done()

    scope.then(boot.loadAllPacks(), install_all, lambda _: failed())


def download_backup(scope: Scope, storage: Storage, say: Callable[[str], object]) -> None:
    def write(*, checked: bool) -> None:
        text = BACKUP_FORMAT.dumps(Backups(storage, GAMES, rules_of).gather(checked=checked))
        now = window.Date.new()
        today = f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"
        tell = scope.guard(lambda outcome: say(_OUTCOMES[outcome]))
        download(f"pocket-arcade-backup-{today}.json", text, done=tell)

    with_every_game(scope, lambda: write(checked=True), lambda: write(checked=False))
