"""Tells a player in a game what has happened to its saves, and what can be done."""

from pylib.core import DataError
from web.shell.catalogue import GAMES
from web.shell.host import Host
from web.shell.page.notices import Notices, Offer
from web.shell.page.scope import Callback
from web.shell.page.transfers import download
from web.shell.storage import set_aside
from web.shell.storage.storage import Storage

_ADVICE = {
    "denied": "This browser blocks storage, so the game cannot save. A backup keeps your progress.",
    "full": "Storage is full, so the game cannot save. Your last good save is safe. "
    "Download a backup, then delete old saves or chats.",
}


def watch_storage(host: Host, storage: Storage) -> None:
    def back_up() -> None:
        from web.shell.backing_up import download_backup  # rarely needed, so not at start-up

        host.driver.save()
        download_backup(host.scope, storage, host.notices.announce)

    def review() -> None:
        if storage.trouble:
            offer = Offer("Download backup", back_up)
            host.notices.show(_ADVICE[storage.trouble], offer, topic="storage")
        else:
            host.notices.dismiss("storage")

    storage.on_trouble_changed = host.scope.guard(review)
    review()


def tell_of_damage(notices: Notices, key: str, text: str, error: DataError) -> None:
    notices.show(
        f"A save could not be opened: {error}. It has been set aside, untouched.",
        Offer("Download it", lambda: download_original(key, text)),
        topic=key,
    )


def download_original(key: str, text: str) -> None:
    download(key.replace(":", "-") + ".txt", text, "text/plain")


def offer_set_aside(host: Host, storage: Storage, reopen: Callback) -> None:
    """An older release, or another tab, may have pushed a good save out of play."""
    game, rules, saves = GAMES[host.route], host.driver.rules, host.saves
    places = set_aside.next_offer(game, rules, saves.entries)
    if not places:
        return

    def bring_back() -> None:
        host.driver.hide()
        if storage.replace([(game, set_aside.brought_back(rules, saves.entries, places))]):
            reopen()
        else:
            host.notices.show("Storage is full. Delete old saves or chats, then try again.")

    what = set_aside.summary(rules, saves.entries, places)
    host.notices.show(
        f"A save was set aside{what and f': {what}'}. Bring it back, or play on. Both are kept.",
        Offer(
            "Bring it back",
            bring_back,
            lambda: saves.change(set_aside.declined(saves.entries, places)),
        ),
    )
