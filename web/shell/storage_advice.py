"""Tells the player when progress is not being saved, and what to do about it."""

from web.shell.notices import Notices
from web.shell.scope import Action, Scope
from web.shell.storage import Storage

_ADVICE = {
    "denied": "This browser is blocking storage, so the game cannot save. "
    "You can play on, and keep your progress as a file.",
    "full": "Storage is full, so the game cannot save. Your last good save is safe. "
    "Download a backup, then delete old saves or chats to make room.",
}


def watch_storage(scope: Scope, storage: Storage, notices: Notices, save: Action) -> None:
    def review() -> None:
        if storage.trouble:
            notices.show(_ADVICE[storage.trouble], topic="storage")
        else:
            notices.dismiss("storage")

    storage.on_trouble_changed = scope.guard(review)
    review()
