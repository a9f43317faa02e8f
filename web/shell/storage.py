"""localStorage that never raises. What it refuses is kept in memory while the page is open."""

from collections.abc import Callable, Mapping
from typing import Literal

from web.shell.bridge import JsException, JsObject, create_proxy, or_none, window

Trouble = Literal["denied", "full"]


class Storage:
    def __init__(self) -> None:
        self._local = _local_storage()
        self._unsaved: dict[str, str] = {}
        self._pinned: set[str] = set()
        self._asked_to_persist = False
        self.trouble: Trouble | None = "denied" if self._local is None else None
        self.on_trouble_changed: Callable[[], None] = lambda: None
        window.addEventListener("storage", create_proxy(self._on_other_tab_wrote))

    def get(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self.get_stored(key)

    def get_stored(self, key: str) -> str | None:
        """What the browser holds, which is all that other tabs can see."""
        try:
            return None if self._local is None else or_none(self._local.getItem(key))
        except JsException:
            return None

    def set(self, key: str, text: str) -> bool:
        """Say whether the text reached the browser. If not, the older value there stays."""
        trouble = "full" if key in self._pinned else self._write(key, text)
        if trouble:
            self._unsaved[key] = text
        else:
            self._unsaved.pop(key, None)
        self._note(trouble)
        return trouble is None

    def set_stored(self, key: str, text: str) -> bool:
        """Write to the browser or nowhere, and raise no alarm."""
        return self._write(key, text) is None

    def change_all(self, changes: Mapping[str, str | None]) -> bool:
        """Set or remove (None) several keys. If one does not fit, all go back as they were."""
        before = {key: self.get_stored(key) for key in changes}
        if self.trouble != "denied" and not self._replace_stored(changes):
            self._replace_stored(before)
            return False
        for key, text in changes.items():
            if text is None:
                self.remove(key)
            else:
                self.set(key, text)
        return True

    def pin(self, key: str) -> None:
        """Leave the stored value alone until it is removed: new ones stay in memory."""
        self._pinned.add(key)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._pinned.discard(key)
        if self.get_stored(key) is not None:
            self._local.removeItem(key)

    def names(self, prefix: str) -> list[str]:
        """Every key that starts with `prefix`."""
        stored = [] if self._local is None else window.Object.keys(self._local).to_py()
        return sorted({key for key in (*stored, *self._unsaved) if key.startswith(prefix)})

    def ask_to_persist(self) -> None:
        """Ask the browser, once, not to clear this site's data when space runs low."""
        manager = getattr(window.navigator, "storage", None)
        if not self._asked_to_persist and self.trouble is None and hasattr(manager, "persist"):
            self._asked_to_persist = True
            window.navigator.storage.persist().catch(lambda _: None)

    def _on_other_tab_wrote(self, event: JsObject) -> None:
        """That tab's value is newer than whatever this one could not save."""
        self._unsaved.pop(event.key or "", None)

    def _replace_stored(self, values: Mapping[str, str | None]) -> bool:
        for key in values:
            self._local.removeItem(key)  # all first, to make room
        return all(text is None or self.set_stored(key, text) for key, text in values.items())

    def _write(self, key: str, text: str) -> Trouble | None:
        if self._local is None:
            return "denied"
        try:
            self._local.setItem(key, text)
        except JsException as error:
            return "full" if "quota" in str(error).lower() else "denied"
        return None

    def _note(self, trouble: Trouble | None) -> None:
        # A small write that fits does not end the trouble while a larger one is still waiting.
        if trouble is None:
            self._retry_unsaved()
        if trouble != self.trouble and (trouble or not self._unsaved):
            self.trouble = trouble
            self.on_trouble_changed()

    def _retry_unsaved(self) -> None:
        for key in self._unsaved.keys() - self._pinned:
            if self.set_stored(key, self._unsaved[key]):
                del self._unsaved[key]


def _local_storage() -> JsObject:
    try:
        local = window.localStorage
        local.getItem("")
    except (JsException, AttributeError):
        return None
    return local
