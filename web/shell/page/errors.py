"""Writes a game's error to the console. In development the traceback quotes the source."""

import linecache
import traceback

from web.shell.bridge import JsException, boot, window


def log_error(error: Exception) -> None:
    if boot.catalogue.development:
        for frame, _ in traceback.walk_tb(error.__traceback__):
            _fetch_source(frame.f_code.co_filename)
    window.console.error("".join(traceback.format_exception(error)))


def _fetch_source(name: str) -> None:
    """The site holds only bytecode, so the development server lends the text."""
    if not name.startswith(("pylib/", "web/")):
        return
    request = window.XMLHttpRequest.new()
    try:
        request.open("GET", f"source/{name}", False)  # blocking is fine: the game has stopped
        request.send()
    except JsException:
        return
    if request.status == 200:
        text = request.responseText
        linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
