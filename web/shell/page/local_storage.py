"""The browser's localStorage as a `Device`: it says what went wrong, and never raises."""

from web.shell.bridge import JsException, LocalStorage, or_none, window
from web.shell.storage.storage import Trouble


class LocalDevice:
    def __init__(self) -> None:
        self._local = _local_storage()
        self.is_denied = self._local is None

    def get(self, key: str) -> str | None:
        try:
            return None if self._local is None else or_none(self._local.getItem(key))
        except JsException:
            return None

    def set(self, key: str, text: str) -> Trouble | None:
        if self._local is None:
            return "denied"
        try:
            self._local.setItem(key, text)
        except JsException as error:
            return "full" if "quota" in str(error).lower() else "denied"
        return None

    def remove(self, key: str) -> None:
        if self._local is not None and self.get(key) is not None:
            self._local.removeItem(key)

    def all_keys(self) -> list[str]:
        return [] if self._local is None else window.Object.keys(self._local).to_py()


def _local_storage() -> LocalStorage | None:
    try:
        local = window.localStorage
        local.getItem("")
    except (JsException, AttributeError):
        return None
    return local
