"""One stay in one game, from mounting its view to closing its scope."""

import json

from web.shell.bridge import JsException, JsObject, boot, create_proxy, document, to_js, window
from web.shell.catalogue import Listing, view_module
from web.shell.host import Host, View
from web.shell.page.dom import Element
from web.shell.page.errors import log_error
from web.shell.page.notices import Notices
from web.shell.page.scope import Scope
from web.shell.saves import Saves
from web.shell.storage import Storage
from web.shell.storage_advice import watch_storage
from web.shell.tabs import Turn


class Visit:
    def __init__(self, game: Listing, query: str, parts: JsObject, storage: Storage) -> None:
        self._game = game
        self._parts = parts
        self._storage = storage
        self._crashed = False
        self._scope = Scope(self._crash)
        self._turn = Turn(self._scope, storage, game.route, self._hand_over)
        notices = Notices(self._scope)
        self._host = Host(
            route=game.route,
            query={pair[0]: pair[1] for pair in window.URLSearchParams.new(query).entries()},
            root=Element.with_id("arcade-stage"),
            scope=self._scope,
            saves=Saves(game.route, storage, notices, self._may_write),
            notices=notices,
            art=json.loads(parts.art),
            three=parts.three,
        )

    def begin(self, *, taking_over: bool) -> None:
        mount = self._scope.guard(self._mount)
        if self._game.tabs == "many":
            mount()
        else:
            self._turn.request(mount, self._offer_to_play_here, taking_over=taking_over)

    def end(self) -> None:
        self._scope.guard(self._save)()
        self._scope.close()

    def _mount(self) -> None:
        watch_storage(self._scope, self._storage, self._host.notices, self._save)
        view = view_module(self._game, self._parts.pack).mount(self._host)
        # After the view's own listeners, so that it can pause before it is saved.
        self._host.on_visibility(lambda visible: None if visible else self._save())
        self._expose(view)
        boot.markReady(self._game.route)

    def _may_write(self) -> bool:
        return not self._crashed and (self._game.tabs == "many" or self._turn.is_held())

    def _save(self) -> None:
        for save in self._host.last_saves:
            save()

    def _expose(self, view: View) -> None:
        def get_state(*_: JsObject) -> JsObject:
            return window.JSON.parse(json.dumps(view.state()))

        def set_state(changes: JsObject = None, *_: JsObject) -> JsObject:
            view.patch(_plain_object(changes))
            return get_state()

        for name, function in (("getGameState", get_state), ("setGameState", set_state)):
            proxy = create_proxy(self._scope.guard(function))
            setattr(window, name, proxy)
            self._scope.defer(proxy.destroy)
        self._scope.defer(_withdraw_debug_functions)

    def _hand_over(self) -> None:
        self.end()
        self._offer_to_play_here()

    def _offer_to_play_here(self) -> None:
        self._scope.close()
        _show_curtain(
            f"{self._game.title} is open in another tab",
            "One tab plays at a time, so that neither overwrites the other's progress.",
            "Play here",
            boot.takeOver,
        )

    def _crash(self, error: Exception) -> None:
        self._crashed = True
        self._scope.close()
        log_error(error)
        _show_curtain(
            "Something went wrong",
            f"{self._game.title} met an error and has stopped. Your save has not been touched.",
            "Try again",
            boot.reopen,
        )


def _show_curtain(title: str, text: str, label: str, action: JsObject) -> None:
    # An open modal would sit above the curtain and block it.
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()
    boot.showCurtain(to_js({"title": title, "text": text, "label": label, "action": action}))


def _withdraw_debug_functions() -> None:
    del window.getGameState, window.setGameState


def _plain_object(value: JsObject) -> dict[str, object]:
    try:
        plain = json.loads(window.JSON.stringify(value) or "null")
    except (JsException, RecursionError):
        return {}
    return plain if isinstance(plain, dict) else {}
