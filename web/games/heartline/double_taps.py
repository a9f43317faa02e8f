"""Drops the second half of a double tap when another control has slid under the finger."""

from math import dist, inf

from web.shell.bridge import DomEvent, Node
from web.shell.host import Host
from web.shell.page.dom import Element, closest

_MILLISECONDS = 350
_REACH = 16  # pixels


class DoubleTapGuard:
    def __init__(self, host: Host, area: Element) -> None:
        self._last: tuple[float, tuple[float, float], Node | None] = (-inf, (0, 0), None)
        # A press gives a box the focus, and a click works a button.
        for kind in ("mousedown", "click"):
            host.scope.listen(area.node, kind, self._on_tap, capture=True)

    def _on_tap(self, event: DomEvent) -> None:
        if not event.detail:  # a key or a script
            return
        point, control = (event.clientX, event.clientY), closest(event, "button, input")
        time, place, first = self._last
        is_close = event.timeStamp - time < _MILLISECONDS and dist(point, place) < _REACH
        # Where the browser counts taps, the first may have been on another screen.
        if (event.detail > 1 or (first and is_close)) and control and control != first:
            event.preventDefault()
            event.stopPropagation()
        elif event.type == "click":
            self._last = (event.timeStamp, point, control)
