"""Keeps the second half of a double tap, or a repeating key, from a control that it never meant.

That is one which has appeared, or slid into place, since the first. Inside `data-fast-play`
nothing is held back. A control with `data-once` is spared even its own second tap.
"""

from math import dist, inf

from web.shell.bridge import DomEvent, Node, document, or_none, window
from web.shell.page.scope import Scope

_CONTROLS = "a, button, dialog, input, label, select, summary, textarea, [data-action]"
_MILLISECONDS = 400
_FINGER_PIXELS = 24
_MOUSE_PIXELS = 4


class SlipGuard:
    def __init__(self, scope: Scope) -> None:
        self._time = -inf
        self._point = (0.0, 0.0)
        self._reach = 0
        self._tapped: Node | None = None
        self._keyed: Node | None = None
        # A press gives a box the focus, and a click works a button.
        scope.listen(window, "mousedown", self._is_dropped, capture=True)
        scope.listen(window, "click", self._on_click, capture=True)
        scope.listen(window, "keydown", self._on_key, capture=True)
        scope.listen(window, "hashchange", self._on_travel)

    def _on_travel(self, _event: DomEvent) -> None:
        """With a key or a journey between them, two taps are no double tap."""
        if not (self._tapped and self._tapped.matches("a, a *")):
            self._time = -inf

    def _on_click(self, event: DomEvent) -> None:
        if event.detail and not self._is_dropped(event):  # a key or a script counts no clicks
            is_finger = getattr(event, "pointerType", "") != "mouse"
            self._reach = _FINGER_PIXELS if is_finger else _MOUSE_PIXELS
            self._time, self._point = event.timeStamp, (event.clientX, event.clientY)
            self._tapped = event.target

    def _is_dropped(self, event: DomEvent) -> bool:
        if not 0 < event.timeStamp - self._time < _MILLISECONDS:
            return False  # at 0, a label is passing the first click on to its box
        if dist((event.clientX, event.clientY), self._point) > self._reach:
            return False
        first, second = _control_of(self._tapped), _control_of(event.target)
        if second != first and self._control_at_last_tap() == first:
            return False  # a neighbour, which was there all along
        return _drop_if_unmeant(event, self._tapped)

    def _control_at_last_tap(self) -> Node | None:
        """This forces a layout, which quick taps on one control are spared."""
        return _control_of(or_none(document.elementFromPoint(*self._point)))

    def _on_key(self, event: DomEvent) -> None:
        if not getattr(event, "repeat", False):
            self._time, self._keyed = -inf, event.target
        elif event.key in {"Enter", " "}:
            _drop_if_unmeant(event, self._keyed)


def _drop_if_unmeant(event: DomEvent, first_target: Node | None) -> bool:
    control = _control_of(event.target)
    if control is None or control.matches("[data-fast-play] *"):
        return False
    if control == _control_of(first_target) and not control.hasAttribute("data-once"):
        return False
    event.preventDefault()
    event.stopPropagation()
    return True


def _control_of(node: Node | None) -> Node | None:
    return or_none(node.closest(_CONTROLS)) if node and hasattr(node, "closest") else None
