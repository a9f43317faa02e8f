"""Hands text to other apps. Plain HTTP allows neither way, so show the text on the page too."""

from collections.abc import Callable
from typing import Literal

from web.shell.bridge import window
from web.shell.page.scope import Scope

Outcome = Literal["copied", "shared", "cancelled", "refused"]


def copy(scope: Scope, text: str, done: Callable[[Outcome], object]) -> None:
    if clipboard := getattr(window.navigator, "clipboard", None):
        scope.then(clipboard.writeText(text), lambda _: done("copied"), lambda _: done("refused"))
    else:
        done("refused")


def share(scope: Scope, text: str, done: Callable[[Outcome], object]) -> None:
    """Through a phone's share sheet, and elsewhere the clipboard."""

    def failed(error: Exception) -> None:
        done("cancelled") if "AbortError" in str(error) else copy(scope, text, done)

    if hasattr(window.navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
        scope.then(window.navigator.share(text=text), lambda _: done("shared"), failed)
    else:
        copy(scope, text, done)
