"""The agreement between the shell and a game's view."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pylib.core.driver import Driver
from pylib.core.rules import Action, Event, Rules, State, Step
from web.shell.bridge import JsBuffer, Three, boot, document, fresh_seed, window
from web.shell.catalogue import GAMES, install_later
from web.shell.page import dialogs
from web.shell.page.back import Back
from web.shell.page.clock import Clock
from web.shell.page.dom import Element
from web.shell.page.notices import Notices
from web.shell.page.scope import Callback, Cancel, Scope
from web.shell.storage.saves import Saves


class View:
    """What `mount(host)` in a game's view.py returns. These add to what the rules do."""

    def describe(self) -> dict[str, Any]:
        """What only the view knows, for `window.getGameState()`."""
        return {}

    def patch(self, changes: Mapping[str, object]) -> None:
        """The view's own part of `window.setGameState(changes)`."""


@dataclass
class Host:
    """All that the shell lends to an open game."""

    route: str
    query: Mapping[str, str]  # from the address: #/route?name=value
    root: Element  # holds the game's frame.html
    scope: Scope
    saves: Saves
    notices: Notices
    back: Back
    art: Mapping[str, str]  # the URL of each file in the game's art/ folder
    three: Three  # the Three.js module, if game.json asks for it
    driver: Driver[Any, Any, Any] = field(init=False)
    _ticking: tuple[float, Cancel] | None = None

    def drive(
        self,
        rules: Rules[State, Action, Event],
        show: Callable[[State, Step[State, Event]], object],
    ) -> Driver[State, Action, Event]:
        """Load the game. `show(before, step)` follows `mount`, and then every turn."""
        self.driver = Driver(rules, self.saves, Clock(), show, fresh_seed())
        return self.driver

    def set_ticking(self, seconds: float | None) -> None:
        """Give the rules a turn this often while the page is in view, or never (None)."""
        if self._ticking and self._ticking[0] != seconds:
            self._ticking[1]()
            self._ticking = None
        if seconds and not self._ticking:
            self._ticking = seconds, self.scope.every(seconds, self._tick)

    def on_click(self, element: Element, action: Callback) -> None:
        self.scope.listen(element.node, "click", lambda _: action())

    def on_visibility(self, action: Callable[[bool], object]) -> None:
        """Call `action(visible)` when the tab is hidden or shown."""
        self.scope.listen(document, "visibilitychange", lambda _: action(not document.hidden))

    def load_pack(self, name: str, done: Callback, failed: Callback) -> None:
        """Fetch one of game.json's `later` packs into the rules. Call it again to retry."""

        def install(pack: JsBuffer) -> None:
            install_later(GAMES[self.route], name, pack)
            done()

        fetching = boot.loadLaterPack(f"{self.route}.{name}.pack")
        self.scope.then(fetching, install, lambda _: failed())

    def confirm(
        self, title: str, text: str, label: str, agreed: Callback, declined: Callback | None = None
    ) -> None:
        dialogs.confirm(self.scope, title, text, label, agreed, declined)

    def link(self, **query: str) -> str:
        """The full address of this game with a query, for sharing."""
        page = window.location.href.partition("#")[0]
        parameters = window.URLSearchParams.new()
        for name, value in query.items():
            parameters.set(name, value)
        return f"{page}#/{self.route}" + (f"?{parameters.toString()}" if query else "")

    def replace_query(self, **query: str) -> None:
        """Change the address without a new history entry and without reopening the game."""
        self.back.replace_address(self.link(**query))

    def _tick(self) -> None:
        if not document.hidden:
            self.driver.tick()
