"""The browser's localStorage as a `Device`: it says what went wrong, and never raises."""

from web.shell.bridge import (
    JsData,
    JsException,
    JsFunction,
    LocalStorage,
    boot,
    or_none,
    to_js,
    window,
)
from web.shell.storage.storage import Trouble

_LONG = 2000  # characters, from which text crosses the bridge more quickly as bytes


class LocalDevice:
    def __init__(self) -> None:
        self._local = _local_storage()
        self.is_denied = self._local is None
        # Each long text, with a check that it is still stored, to save reading it back.
        self._written: dict[str, tuple[str, JsFunction]] = {}

    def get(self, key: str) -> str | None:
        try:
            if key in self._written:
                text, is_still_stored = self._written[key]
                if is_still_stored():
                    return text
            return None if self._local is None else or_none(self._local.getItem(key))
        except JsException:
            return None

    def set(self, key: str, text: str) -> Trouble | None:
        if self._local is None:
            return "denied"
        try:
            if len(text) < _LONG:
                self._local.setItem(key, text)
            else:
                self._written[key] = text, boot.storeText(key, _for_crossing(text))
        except JsException as error:
            return "full" if "quota" in str(error).lower() else "denied"
        return None

    def remove(self, key: str) -> None:
        if self._local is not None and self.get(key) is not None:
            self._local.removeItem(key)
        self._written.pop(key, None)

    def all_keys(self) -> list[str]:
        return [] if self._local is None else window.Object.keys(self._local).to_py()


def _for_crossing(text: str) -> JsData | str:
    try:
        return to_js(text.encode())
    except UnicodeEncodeError:  # half of an emoji, in a draft or a damaged save
        return text


def _local_storage() -> LocalStorage | None:
    try:
        local = window.localStorage
        local.getItem("")
    except (JsException, AttributeError):
        return None
    return local
