"""The one way to the browser's storage, with two promises.

No write lands on a value that its writer has not seen. And what the browser has no room for is
held in memory until it does, or set aside if another tab has saved in its place by then.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple, Protocol

from pylib.core.driver import Written
from pylib.core.entries import PROGRESS, SETTINGS, Changes, Entries
from web.shell.storage.listing import PREFIX, Listing
from web.shell.storage.set_aside import place_aside

Trouble = Literal["denied", "full"]


class Device(Protocol):
    """localStorage, as all tabs share it, except that it never raises."""

    is_denied: bool

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> Trouble | None: ...
    def remove(self, key: str) -> None: ...
    def all_keys(self) -> Iterable[str]: ...


class _Held(NamedTuple):
    game: Listing
    name: str
    text: str | None
    over: str | None  # what the device had when this was held back
    after: tuple[str, ...]  # keys that must be stored first: no save goes for one that did not fit


class Storage:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.trouble: Trouble | None = "denied" if device.is_denied else None
        self.on_trouble_changed: Callable[[], None] = lambda: None
        self._held: dict[str, _Held] = {}
        self._cause: Trouble = "full"

    def entries(self, game: Listing) -> dict[str, str]:
        self.retry()
        keys = sorted({*self.device.all_keys(), *self._held})
        texts = {name: self._get(key) for key in keys if (name := game.name_for(key))}
        return {name: text for name, text in texts.items() if text is not None}

    def unstored(self, game: Listing) -> set[str]:
        """The entries that only this page holds."""
        held = self._held.values()
        return {each.name for each in held if each.game == game and each.text is not None}

    def change(self, game: Listing, changes: Changes, seen: Entries) -> Written:
        """Refused whole, unless each entry that it changes is still as in `seen`."""
        self.retry()
        keys = {name: game.key_for(name) for name in changes}
        if any(self._get(key) != seen.get(name) for name, key in keys.items()):
            return "refused"
        written = tuple(keys[name] for name, text in changes.items() if text is not None)
        for name, text in changes.items():
            earlier = self._held.pop(keys[name], _Held(game, name, None, seen.get(name), ()))
            after = earlier.after + (written if text is None else ())
            self._store(keys[name], earlier._replace(text=text, after=after))
        if None in changes.values():
            self.retry()  # that may have made room
        self._review()
        return "stored" if self._held.keys().isdisjoint(keys.values()) else "held"

    def replace(
        self, replacements: Iterable[tuple[Listing, Entries]], *, as_trial: bool = False
    ) -> bool:
        """Give each game exactly these entries. If one does not fit, nothing changes."""
        if not (self.device.is_denied or self._takes_writes()):
            return False  # or what is taken out to make room could not be put back
        texts: dict[str, _Held] = {}
        for game, entries in replacements:
            for name in (*self.entries(game), *entries):
                texts[game.key_for(name)] = _Held(game, name, entries.get(name), None, ())
        before = {key: self.device.get(key) for key in texts}
        fits = self.device.is_denied or self._fit({key: new.text for key, new in texts.items()})
        if as_trial or not fits:
            self._fit(before)
            return fits
        for key, change in texts.items():
            self._held.pop(key, None)
            if self.device.is_denied:
                self._store(key, change)
        self.retry()
        return True

    def retry(self) -> None:
        """Store what is held, as far as there is room. Call it whenever there may be more."""
        count = None
        while self._held and len(self._held) != count:
            count = len(self._held)
            for key in list(self._held):
                change = self._held.pop(key)
                if self.device.get(key) == change.over:
                    self._store(key, change)
                else:
                    self._give_way(change)
        self._review()

    def _get(self, key: str) -> str | None:
        return self._held[key].text if key in self._held else self.device.get(key)

    def _store(self, key: str, change: _Held) -> None:
        if change.text == change.over:
            return
        if not self._held.keys().isdisjoint(change.after):
            self._held[key] = change
        elif change.text is None:
            self.device.remove(key)
        elif trouble := self.device.set(key, change.text):
            self._held[key], self._cause = change, trouble

    def _give_way(self, change: _Held) -> None:
        """Another tab has saved here since. Its save stays, and this one goes beside it."""
        game, name, text, _, _ = change
        if text is not None and name != PROGRESS and not name.startswith(SETTINGS):
            place = place_aside(name, text, lambda other: self._get(game.key_for(other)))
            key = game.key_for(place)
            self._store(key, _Held(game, place, text, self.device.get(key), ()))

    def _takes_writes(self) -> bool:
        trouble = self.device.set(PREFIX, "1")
        self.device.remove(PREFIX)
        return trouble is None

    def _fit(self, texts: Mapping[str, str | None]) -> bool:
        different = {key: text for key, text in texts.items() if self.device.get(key) != text}
        for key in different:
            self.device.remove(key)  # all first, to make room
        return not any(
            self.device.set(k, text) for k, text in different.items() if text is not None
        )

    def _review(self) -> None:
        trouble = "denied" if self.device.is_denied else self._cause if self._held else None
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble_changed()
