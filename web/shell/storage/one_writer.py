"""Lets one tab at a time play a game. `Storage` is what stops a stale write; this stops the play.

The tabs talk through localStorage itself. Unlike Web Locks that works on plain HTTP and from
disk, and a tab's last save always reaches the others before its word that it has left.
"""

from collections.abc import Callable
from itertools import count

from web.shell.storage.listing import Listing
from web.shell.storage.storage import Device

Callback = Callable[[], object]
After = Callable[[float, Callback], Callback]  # starts a timer, and returns what cancels it

# The first release takes a missing claim for its own, so a tab that may be one is left this.
_VACANT = "vacant"
_PATIENCE_SECONDS = 0.6  # a tab that is silent for longer was killed, or is frozen
_SETTLING_SECONDS = 0.1  # for two tabs that claim at once to learn which of them was last
_message_numbers = count()


class Claim:
    """One tab's right to write one game."""

    def __init__(
        self, device: Device, game: Listing, tab: str, after: After, lost: Callback
    ) -> None:
        self.is_recorded = False  # with no room to say so, a tab plays all the same
        self._device = device
        self._key = game.claim_key
        self._message_key = f"{game.claim_key}:message"
        self._tab = tab
        self._after = after
        self._lost = lost
        self._is_playing = False
        self._may_have_sleeper = False
        self._answers: dict[str, Callback] = {}

    def request(self, granted: Callback, refused: Callback, *, taking_over: bool) -> None:
        """Claim the game if it is free. `taking_over` makes its holder save and give it up."""
        holder = self._holder()
        self._may_have_sleeper = self._device.get(self._key) == _VACANT
        if holder in {None, self._tab}:
            self._record()
            self._begin(granted, refused)
            return

        def answered(is_free: bool) -> None:
            stop_waiting()
            self._answers = {}
            if is_free and self._holder() in {None, holder}:
                self._may_have_sleeper = self._device.get(self._key) is not None
                self._record()
                self._after(_SETTLING_SECONDS, lambda: self._begin(granted, refused))
            else:
                refused()

        stop_waiting = self._after(_PATIENCE_SECONDS, lambda: answered(True))
        self._answers = {"left": lambda: answered(True)}
        if not taking_over:
            self._answers["busy"] = lambda: answered(False)
        self._send("leave" if taking_over else "ask", holder)

    def is_held(self) -> bool:
        """Read afresh: a frozen tab can wake and run its timers before it hears that it lost."""
        if self._is_playing and not self.is_recorded and self._holder() is None:
            self._record()
        return self._is_playing and self._is_mine()

    def release(self) -> None:
        if self.is_recorded and self._is_mine():
            self._device.remove(self._message_key)
            if not self._may_have_sleeper or self._device.set(self._key, _VACANT):
                self._device.remove(self._key)
        self._is_playing = self.is_recorded = False

    def hear(self, key: str | None, value: str | None) -> None:
        """Another tab has changed a key, or all of them (None)."""
        word, *addressees = (value or "").split(" ")[::3] if key == self._message_key else [""]
        if key not in {None, self._key, self._message_key} or set(addressees) - {self._tab}:
            return
        if not self._is_playing:
            left = key != self._message_key and value in {None, _VACANT}
            self._answers.get("left" if left else word, lambda: None)()
        elif word == "leave" or not self.is_held():
            self._lost()
        elif word == "ask":
            self._send("busy")

    def _holder(self) -> str | None:
        holder = self._device.get(self._key)
        return None if holder == _VACANT else holder

    def _is_mine(self) -> bool:
        return self._holder() == (self._tab if self.is_recorded else None)

    def _record(self) -> None:
        self.is_recorded = self._device.set(self._key, self._tab) is None
        if not self.is_recorded:
            self._device.remove(self._key)

    def _begin(self, granted: Callback, refused: Callback) -> None:
        self._is_playing = self._is_mine()
        (granted if self._is_playing else refused)()

    def _send(self, word: str, addressee: str | None = None) -> None:
        # Storage events fire only on a change, so no two messages are alike.
        parts = (word, self._tab, str(next(_message_numbers)), addressee)
        self._device.set(self._message_key, " ".join(filter(None, parts)))
