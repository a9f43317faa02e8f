"""Lets one tab at a time write a game's saves.

The tabs talk through localStorage itself. Unlike Web Locks that works on plain HTTP and from
disk, and a tab's last save always reaches the others before its word that it has left.
"""

from itertools import count

from web.shell.bridge import JsObject, or_none, window
from web.shell.keys import turn_key
from web.shell.page.scope import Callback, Scope
from web.shell.storage import Storage

_VACANT = "vacant"  # unlike no value at all, this ends the holder's turn
_PATIENCE_SECONDS = 0.6  # a tab that is silent for longer was killed, or is frozen
_TAB = str(window.crypto.randomUUID())
_message_numbers = count()


def evict(storage: Storage, route: str) -> None:
    """Stop whichever tab plays this game, without letting it save."""
    if storage.get_stored(turn_key(route)):
        storage.set_stored(turn_key(route), _VACANT)


class Turn:
    """This tab's right to write one game."""

    def __init__(self, scope: Scope, storage: Storage, route: str, on_lost: Callback) -> None:
        self._scope = scope
        self._storage = storage
        self._holder_key = turn_key(route)
        self._message_key = turn_key(route) + ":message"
        self._on_lost = on_lost
        self._held = False
        self._answers: dict[str, Callback] = {}
        scope.listen(window, "storage", self._on_storage)
        scope.defer(self.release)

    def request(self, granted: Callback, refused: Callback, *, taking_over: bool) -> None:
        """Take the turn if it is free. `taking_over` makes its holder save and give it up."""
        if self._holder() in {None, _TAB, _VACANT}:
            self._take(granted)
            return
        stop_waiting = self._scope.after(_PATIENCE_SECONDS, lambda: self._take(granted))

        def settle(outcome: Callback) -> None:
            stop_waiting()
            self._answers = {}
            outcome()

        self._answers = {"left": lambda: settle(lambda: self._take(granted))}
        if not taking_over:
            self._answers["busy"] = lambda: settle(refused)
        self._send("leave" if taking_over else "ask")

    def is_held(self) -> bool:
        # Read afresh: a frozen tab can wake and run its timers before it hears that it lost.
        return self._held and self._holder() in {None, _TAB}

    def release(self) -> None:
        if self.is_held():
            self._storage.remove(self._message_key)
            self._storage.remove(self._holder_key)
        self._held = False

    def _holder(self) -> str | None:
        return self._storage.get_stored(self._holder_key)

    def _take(self, granted: Callback) -> None:
        self._answers = {}
        self._held = True
        if not self._storage.set_stored(self._holder_key, _TAB):
            self._storage.remove(self._holder_key)
        granted()

    def _send(self, word: str) -> None:
        # Storage events fire only on a change, so no two messages are alike.
        self._storage.set_stored(self._message_key, f"{word} {_TAB} {next(_message_numbers)}")

    def _on_storage(self, event: JsObject) -> None:
        key, value = or_none(event.key), or_none(event.newValue)
        if key == self._holder_key:
            self._hear("left" if value is None else "taken")
        elif key == self._message_key and value:
            self._hear(value.partition(" ")[0])

    def _hear(self, word: str) -> None:
        if not self._held:
            self._answers.get(word, lambda: None)()
        elif word == "leave" or not self.is_held():
            self._on_lost()
        elif word == "ask":
            self._send("busy")
