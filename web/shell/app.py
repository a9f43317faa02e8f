"""Python's side of the router. The boot loader says which screen to run; this runs it."""

import gc
from contextlib import suppress
from typing import Protocol

from web.shell.bridge import GameParts, JsBuffer, boot, create_proxy, to_js, window
from web.shell.catalogue import GAMES, view_module
from web.shell.curtains import Intent
from web.shell.page.local_storage import LocalDevice
from web.shell.page.scope import Scope
from web.shell.page.slips import SlipGuard
from web.shell.storage.storage import Storage
from web.shell.visit import Visit


class Screen(Protocol):
    def end(self) -> None: ...


class App:
    def __init__(self) -> None:
        self._storage = Storage(LocalDevice())
        self._screen: Screen | None = None
        scope = Scope(lambda error: window.console.error(repr(error)))  # it never closes
        SlipGuard(scope)
        scope.listen(window, "storage", lambda _: self._storage.retry())  # there may be room now

    def open_game(self, route: str, query: str, parts: GameParts, intent: Intent) -> None:
        self._screen = visit = Visit(GAMES[route], query, parts, intent, self._storage)
        visit.begin()

    def open_hub(self) -> None:
        from web.shell.hub.screen import Hub  # a link straight to a game never needs it

        self._screen = Hub(self._storage)
        boot.markReady("hub")

    def warm(self, route: str, pack: JsBuffer) -> None:
        """Import a game before it is chosen."""
        with suppress(Exception):  # opening the game meets the same error, and reports it
            view_module(GAMES[route], pack)

    def leave(self) -> None:
        screen, self._screen = self._screen, None
        if screen:
            screen.end()


def start() -> None:
    gc.freeze()  # what start-up made lives for good, so no collection need look at it
    gc.enable()
    app = App()
    functions = {
        "openGame": app.open_game,
        "openHub": app.open_hub,
        "warm": app.warm,
        "leave": app.leave,
    }
    boot.started(to_js({name: create_proxy(function) for name, function in functions.items()}))
