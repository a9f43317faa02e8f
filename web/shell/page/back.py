"""Makes Back close the top layer: an open dialog, or what a view names, such as a menu.

Each layer has a history entry. Going back is slow and cannot be called off, so a layer that closes
in another way leaves its entry behind. The next layer uses it again, or else Back skips it.
"""

import json

from web.shell.bridge import DomEvent, document, to_js, window
from web.shell.page.scope import Callback, Scope


class Back:
    def __init__(self, scope: Scope) -> None:
        self._depth, self.reopened = _entry()  # the layers that were open before a reload
        self._layers: dict[str, Callback] = {}
        self._address = window.location.href
        observer = window.MutationObserver.new(scope.proxy(lambda *_: self._record()))
        observer.observe(document.body, to_js({"subtree": True, "attributeFilter": ["open"]}))
        scope.defer(observer.disconnect)
        scope.listen(window, "popstate", self._on_travel)

    def set_layer(self, name: str, close: Callback | None) -> None:
        """Say how to close a layer while it is open, and None while it is not."""
        if close and name not in self._layers:
            self._layers[name] = close
            self._record()
        elif not close and name in self._layers:
            del self._layers[name]
            self._record()

    def replace_address(self, address: str) -> None:
        window.history.replaceState(window.history.state, "", address)
        self._address = window.location.href

    def _closers(self) -> list[Callback]:
        dialogs = document.querySelectorAll("dialog[open]")
        return [*self._layers.values(), *(dialog.close for dialog in dialogs)]

    def _record(self) -> None:
        if window.location.href != self._address:
            return  # the entry is already the next screen's
        while self._depth < len(self._closers()):
            self._depth += 1
            window.history.pushState(self._state(), "")
        if _entry() != (self._depth, [*self._layers]):  # browsers ration these calls
            window.history.replaceState(self._state(), "")

    def _state(self) -> str:
        return json.dumps([self._depth, [*self._layers]])

    def _on_travel(self, _event: DomEvent) -> None:
        if window.location.href != self._address:
            return
        before, (self._depth, _) = self._depth, _entry()
        closers = self._closers()[self._depth :]
        for close in reversed(closers):
            close()
        if self._depth < before and not closers:
            window.history.back()


def _entry() -> tuple[int, list[str]]:
    state = window.history.state
    depth, layers = json.loads(state) if isinstance(state, str) else (0, [])
    return depth, layers
