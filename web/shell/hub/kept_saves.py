"""The list of saves that are set aside: each can be downloaded or deleted, and some played."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from pylib.core.entries import SET_ASIDE
from web.shell.backing_up import with_every_game
from web.shell.bridge import DomEvent
from web.shell.catalogue import GAMES, rules_of
from web.shell.claims import when_alone
from web.shell.page.dialogs import confirm
from web.shell.page.dom import Element, KeyedList, closest
from web.shell.page.scope import Scope
from web.shell.save_notices import download_original
from web.shell.storage import set_aside
from web.shell.storage.listing import Listing
from web.shell.storage.storage import Storage


class _Row(NamedTuple):
    key: str
    route: str
    words: str
    is_usable: bool


class KeptSaves:
    def __init__(
        self, scope: Scope, root: Element, storage: Storage, say: Callable[[str], None]
    ) -> None:
        self._scope = scope
        self._root = root
        self._storage = storage
        self._say = say
        self._list = KeyedList(root["kept"], root["kept-row"], attrgetter("key"), _draw_row)
        scope.listen(root["kept"].node, "click", self._on_click)
        scope.defer(lambda: self._list.update([]))

    def draw(self) -> None:
        def fill(*, judged: bool) -> None:
            self._list.update(row for game in GAMES.values() for row in self._rows(game, judged))

        if any(self._rows(game, judged=False) for game in GAMES.values()):
            with_every_game(self._scope, partial(fill, judged=True), partial(fill, judged=False))
        else:
            self._list.update([])

    def _rows(self, game: Listing, judged: bool) -> list[_Row]:
        """Only a game's own rules can judge its saves, and they may not have been downloaded."""
        entries, rows = self._storage.entries(game), []
        usable = set_aside.usable(game, rules_of(game), entries) if judged else []
        for place in (name for name in entries if name.startswith(SET_ASIDE)):
            words = "a save that could not be opened"
            if place in usable:
                what = set_aside.summary(rules_of(game), entries, [place])
                words = f"{what}, set aside" if what else "a game that was set aside"
            row = _Row(game.key_for(place), game.route, f"{game.title}: {words}", place in usable)
            rows.append(row)
        return rows

    def _on_click(self, event: DomEvent) -> None:
        if not ((button := closest(event, "button")) and (row := closest(event, "li"))):
            return
        game, key = GAMES[row.dataset.game], row.dataset.key
        place, entries = game.name_for(key) or "", self._storage.entries(game)

        def delete() -> None:
            self._storage.change(game, {place: None}, entries)
            self._finish("Deleted.")

        if place not in entries:
            self._say("Another tab has moved that save.")
        elif button.dataset.ref == "get":
            download_original(key, entries[place])
        elif button.dataset.ref == "use":
            bring_back = partial(self._bring_back, game, place)
            when_alone(self._scope, self._storage, [game.route], self._say, bring_back)
        else:
            text = "It cannot be brought back, unless you have downloaded it."
            confirm(self._scope, "Delete this save?", text, "Delete", delete)

    def _bring_back(self, game: Listing, place: str) -> None:
        entries = set_aside.brought_back(rules_of(game), self._storage.entries(game), [place])
        fits = self._storage.replace([(game, entries)])
        self._finish("It is back in play." if fits else "Storage is full. Nothing has changed.")

    def _finish(self, outcome: str) -> None:
        self._say(outcome)
        self._root["backup"].node.focus()  # the row has gone


def _draw_row(element: Element, row: _Row) -> None:
    element.set_attribute("data-key", row.key)
    element.set_attribute("data-game", row.route)
    element["name"].set_text(row.words)
    element["use"].set_visible(row.is_usable)
