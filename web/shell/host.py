"""The agreement between the shell and a game's view."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from web.shell.bridge import JsObject, Three, boot, document, window
from web.shell.catalogue import GAMES, install_later
from web.shell.page import dialogs
from web.shell.page.dom import Element
from web.shell.page.notices import Notices
from web.shell.page.scope import Callback, Scope
from web.shell.saves import Saves


class View(Protocol):
    """What `mount(host)` in a game's view.py returns."""

    def state(self) -> dict[str, Any]:
        """The JSON for `window.getGameState()`."""

    def patch(self, changes: Mapping[str, object]) -> None:
        """Apply `window.setGameState(changes)`: clamp or ignore bad values, then redraw."""


@dataclass
class Host:
    """All that the shell lends to an open game."""

    route: str
    query: Mapping[str, str]  # from the address: #/route?name=value
    root: Element  # holds the game's frame.html
    scope: Scope
    saves: Saves
    notices: Notices
    art: Mapping[str, str]  # the URL of each file in the game's art/ folder
    three: Three  # the Three.js module, if game.json asks for it
    last_saves: list[Callback] = field(default_factory=list)

    def on_click(self, element: Element, action: Callback) -> None:
        self.scope.listen(element.node, "click", lambda _: action())

    def on_visibility(self, action: Callable[[bool], object]) -> None:
        """Call `action(visible)` when the tab is hidden or shown."""
        self.scope.listen(document, "visibilitychange", lambda _: action(not document.hidden))

    def before_leaving(self, save: Callback) -> None:
        """Call `save` whenever this may be the last chance: on hiding, leaving or handing over."""
        self.last_saves.append(save)

    def load_pack(self, name: str, done: Callback, failed: Callback) -> None:
        """Fetch one of game.json's `later` packs into the rules. Call it again to retry."""

        def install(pack: JsObject) -> None:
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
        page = str(window.location.href).partition("#")[0]
        parameters = window.URLSearchParams.new()
        for name, value in query.items():
            parameters.set(name, value)
        return f"{page}#/{self.route}" + (f"?{parameters.toString()}" if query else "")

    def replace_query(self, **query: str) -> None:
        """Change the address without a new history entry and without reopening the game."""
        window.history.replaceState(None, "", self.link(**query))
