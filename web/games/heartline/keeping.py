"""Stores the app: its settings and lock, and each chat in a slot of its own."""

from pylib import heartline as rules
from pylib.heartline import COMPANIONS, App
from pylib.heartline.saves import APP_FORMAT, CHAT_FORMAT, LOCK_FORMAT, restored
from web.shell.bridge import fresh_seed
from web.shell.saves import Saves


class Keeper:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._settings = saves.slot(APP_FORMAT)
        self._lock = saves.slot(LOCK_FORMAT)
        self._chats = {key: saves.slot(CHAT_FORMAT, key) for key in COMPANIONS}

    def load(self) -> App:
        app = self._settings.load() or rules.new_app(fresh_seed())
        chats = filter(None, (slot.load() for slot in self._chats.values()))
        locked = bool(self._lock.load())
        if self._lock.was_damaged:  # only a locked app ever writes one
            self._lock.save(locked := True)
        return restored(app, chats, locked=locked)

    def save(self, before: App, app: App) -> None:
        if app.locked and not before.locked:
            self._lock.save(True)
        if app._replace(chats={}) != before._replace(chats={}):
            self._settings.save(app)
        changed = [chat for key, chat in app.chats.items() if chat is not before.chats.get(key)]
        for chat in changed:
            self._chats[chat.companion_id].save(chat)
        if changed:
            self._saves.set_progress(_progress(app))


def _progress(app: App) -> str:
    begun = [chat for chat in app.chats.values() if chat.thread.turn]
    closest = max(begun, key=lambda chat: chat.connection, default=None)
    return f"{closest.companion.name}: {closest.stage}" if closest and not app.locked else ""
