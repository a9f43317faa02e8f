"""Python's side of the router. The boot loader says which screen to run; this runs it."""

import gc
from contextlib import suppress
from typing import Protocol

from web.shell.bridge import JsObject, boot, create_proxy, to_js
from web.shell.catalogue import GAMES, view_module
from web.shell.storage import Storage
from web.shell.visit import Visit


class Screen(Protocol):
    def end(self) -> None: ...


class App:
    def __init__(self) -> None:
        self._storage = Storage()
        self._screen: Screen | None = None

    def open_game(self, route: str, query: str, parts: JsObject, taking_over: bool) -> None:
        self._screen = visit = Visit(GAMES[route], query, parts, self._storage)
        visit.begin(taking_over=taking_over)

    def open_hub(self) -> None:
        from web.shell.hub import Hub  # a link straight to a game never needs it

        self._screen = Hub(self._storage)
        boot.markReady("hub")

    def warm(self, route: str, pack: JsObject) -> None:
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
