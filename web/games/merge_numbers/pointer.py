"""Follows one pointer at a time from press to release, however that ends."""

from math import dist
from typing import Protocol

from web.shell.bridge import DomEvent, window
from web.shell.page.dom import Element, closest
from web.shell.page.scope import Scope
from web.shell.three.top_down import Point

_TAP_PIXELS = 8  # a press that strays less than this is a tap
_CHANGES = ("pointermove", "pointerup", "pointercancel", "blur")


class Handler(Protocol):
    """Points are in the viewport. Each press ends in exactly one of the last three calls."""

    def press(self, point: Point) -> None: ...
    def drag(self, point: Point) -> None: ...
    def drop(self, point: Point) -> None: ...
    def tap(self) -> None: ...
    def let_go(self) -> None: ...


class Pointer:
    def __init__(self, scope: Scope, surface: Element, handler: Handler) -> None:
        self._handler = handler
        self._is_down = False
        self._follow = scope.proxy(self._on_change)
        self._id = 0
        self._start: Point = (0, 0)
        self._strayed = self._on_cell = False
        scope.defer(self._end)
        scope.listen(surface.node, "pointerdown", self._on_down)
        scope.listen(surface.node, "contextmenu", lambda event: event.preventDefault())

    def cancel(self) -> None:
        if self._end():
            self._handler.let_go()

    def _end(self) -> bool:
        was_down, self._is_down = self._is_down, False
        for kind in _CHANGES if was_down else ():
            window.removeEventListener(kind, self._follow)
        return was_down

    def _on_down(self, event: DomEvent) -> None:
        if event.button != 0 or (self._is_down and not event.isPrimary):
            return
        self.cancel()  # a new first finger means that the last one's release was lost
        self._id, self._start, self._strayed = event.pointerId, _point_of(event), False
        self._on_cell = closest(event, "[role=gridcell]") is not None
        # On the window, which hears a drag wherever it goes, and only for as long as it lasts.
        for kind in _CHANGES:
            window.addEventListener(kind, self._follow)
        self._is_down = True
        self._handler.press(self._start)

    def _on_change(self, event: DomEvent) -> None:
        if (kind := event.type) == "blur":
            self.cancel()
        elif event.pointerId == self._id:
            self._on_pointer(event, kind)

    def _on_pointer(self, event: DomEvent, kind: str) -> None:
        point = _point_of(event)
        self._strayed |= dist(point, self._start) > _TAP_PIXELS
        if kind == "pointerup":
            self._release(point)
        elif kind == "pointercancel" or not event.buttons:
            self.cancel()
        elif self._strayed:
            self._handler.drag(point)

    def _release(self, point: Point) -> None:
        self._end()
        if self._strayed:
            self._handler.drop(point)
        elif self._on_cell:
            self._handler.let_go()  # without WebGL, the grid reports this tap itself
        else:
            self._handler.tap()


def _point_of(event: DomEvent) -> Point:
    return event.clientX, event.clientY
