"""Knows which rows of a long list are far out of sight, so that a redraw can pass them by."""

from web.shell.bridge import Intersection, JsList, to_js, window
from web.shell.page.dom import Element
from web.shell.page.scope import Callback, Scope

_NEAR = "50% 0px"  # of a screen, above and below, so that a row is fresh before it scrolls in


class FarRows:
    """`came_near()` is called when a row that was passed by needs drawing again."""

    def __init__(self, scope: Scope, scroller: Element, came_near: Callback) -> None:
        self._came_near = came_near
        self._far: set[str] = set()
        settings = to_js({"root": scroller.node, "rootMargin": _NEAR})
        self._observer = window.IntersectionObserver.new(scope.proxy(self._on_moved), settings)
        scope.defer(self._observer.disconnect)

    def near(self, keys: list[str]) -> list[str]:
        return [key for key in keys if key not in self._far]

    def watch(self, row: Element, key: str) -> None:
        row.set_attribute("data-row", key)
        self._observer.observe(row.node)

    def _on_moved(self, entries: JsList[Intersection], _observer: object) -> None:
        before = set(self._far)
        for entry in entries:
            # A row that is hidden or removed has no height, and may be back at any place.
            is_far = not entry.isIntersecting and entry.boundingClientRect.height
            (self._far.add if is_far else self._far.discard)(entry.target.dataset.row)
        if before - self._far:
            self._came_near()
