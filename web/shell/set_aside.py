"""Saves that could not be opened. They stay, byte for byte, until the player deletes them."""

from itertools import count

from web.shell.storage import PREFIX, Storage
from web.shell.transfers import download

SET_ASIDE_PREFIX = f"{PREFIX}set-aside:"


def set_aside(storage: Storage, key: str, text: str) -> bool:
    """Move a save out of the way. False means that there was no room, and it has not moved."""
    stem = f"{SET_ASIDE_PREFIX}{key.removeprefix(PREFIX)}:"
    copies = (f"{stem}{number}" for number in count(1))
    place = next(copy for copy in copies if storage.get(copy) in {None, text})
    if not storage.set_stored(place, text):
        return False
    storage.remove(key)
    return True


def download_original(key: str, text: str) -> None:
    download(key.replace(":", "-") + ".txt", text, "text/plain")
