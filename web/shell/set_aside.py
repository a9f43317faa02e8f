"""Saves that could not be opened. They stay, byte for byte, until the player deletes them."""

from collections.abc import Callable
from itertools import count

from web.shell.keys import SET_ASIDE
from web.shell.page.transfers import download


def place_aside(name: str, text: str, read: Callable[[str], str | None]) -> str:
    """The name to keep a save under: a free one, unless this very text is kept already."""
    places = (f"{SET_ASIDE}{name}:{number}" for number in count(1))
    return next(place for place in places if read(place) in {None, text})


def download_original(key: str, text: str) -> None:
    download(key.replace(":", "-") + ".txt", text, "text/plain")
