"""Letters that press a game's buttons, on any keyboard layout."""

from collections.abc import Mapping

from web.shell.bridge import DomEvent, document
from web.shell.page.dom import Element, closest
from web.shell.page.scope import Scope

_OWN_KEYS = "dialog, input, textarea, select"
_UNDO = {"u": "undo", "z": "undo"}
_WITH_CONTROL = {"z", "y"}  # any other such letter belongs to the browser


def key_of(event: DomEvent) -> str:
    """In lower case. A letter of another script stands for the Latin one on the same key."""
    key = getattr(event, "key", "").lower()  # autofill sends events with no key
    if key.isascii() or not event.code.startswith("Key"):
        return key
    return event.code.removeprefix("Key").lower()


def is_for_the_game(event: DomEvent) -> bool:
    return not (event.altKey or event.defaultPrevented or closest(event, _OWN_KEYS))


def add_shortcuts(scope: Scope, root: Element, buttons: Mapping[str, str]) -> None:
    """`buttons` gives a `data-ref` for each letter. U and Z are `undo`, and Shift+Z is as Y."""
    buttons = _UNDO | dict(buttons)

    def press(event: DomEvent) -> None:
        key = key_of(event)
        key = "y" if key == "z" and event.shiftKey else key
        if key not in buttons or not is_for_the_game(event):
            return
        if key in _WITH_CONTROL or not (event.ctrlKey or event.metaKey):
            event.preventDefault()
            button = root[buttons[key]].node
            if not button.hidden and (key in {*_UNDO, "y"} or not event.repeat):
                button.click()

    scope.listen(document, "keydown", press)
