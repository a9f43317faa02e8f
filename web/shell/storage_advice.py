"""Tells the player when progress is not being saved, and what to do about it."""

from web.shell.page.notices import Notices, Offer
from web.shell.page.scope import Callback, Scope
from web.shell.storage import Storage

_ADVICE = {
    "denied": "This browser blocks storage, so the game cannot save. A backup keeps your progress.",
    "full": "Storage is full, so the game cannot save. Your last good save is safe. "
    "Download a backup, then delete old saves or chats.",
}


def watch_storage(scope: Scope, storage: Storage, notices: Notices, save: Callback) -> None:
    def back_up() -> None:
        from web.shell.backups import download_backup  # rarely needed, so not at start-up

        save()
        download_backup(scope, storage)

    def review() -> None:
        if storage.trouble:
            offer = Offer("Download backup", back_up)
            notices.show(_ADVICE[storage.trouble], offer, topic="storage")
        else:
            notices.dismiss("storage")

    storage.on_trouble_changed = scope.guard(review)
    review()
