"""One stay in one game, from mounting its view to closing its scope."""

import json

from pylib.core import DataError
from pylib.core.saves import NewerSaveError
from web.shell import curtains, save_notices
from web.shell.bridge import GameParts, boot, document, window
from web.shell.catalogue import view_module
from web.shell.claims import claim_for
from web.shell.curtains import Intent
from web.shell.debugging import expose
from web.shell.host import Host
from web.shell.page.back import Back
from web.shell.page.dom import Element
from web.shell.page.notices import Notices
from web.shell.page.scope import Scope
from web.shell.storage.listing import Listing
from web.shell.storage.saves import Saves
from web.shell.storage.storage import Storage


class Visit:
    def __init__(
        self, game: Listing, query: str, parts: GameParts, intent: Intent, storage: Storage
    ) -> None:
        self._game = game
        self._query = query
        self._parts = parts
        self._intent = intent
        self._storage = storage
        self._is_shared = game.tabs == "many"
        self._has_stopped = False
        self._playing: Host | None = None
        self._scope = Scope(self._crash)
        self._notices = Notices(self._scope)
        self._claim = claim_for(self._scope, storage, game, self._hand_over)

    def begin(self) -> None:
        mount = self._scope.guard(self._mount)
        if self._is_shared:
            mount()
        else:
            self._claim.request(mount, self._hand_over, taking_over=self._intent == "take-over")

    def end(self) -> None:
        if self._playing:
            self._scope.guard(self._playing.driver.hide)()
        self._scope.close()

    def _mount(self) -> None:
        host = Host(
            route=self._game.route,
            query={pair[0]: pair[1] for pair in window.URLSearchParams.new(self._query).entries()},
            root=Element.with_id("arcade-stage"),
            scope=self._scope,
            saves=Saves(self._storage, self._game, self._may_write, self._refused, self._damaged),
            notices=self._notices,
            back=Back(self._scope),
            art=json.loads(self._parts.art),
            three=self._parts.three,
        )
        view = view_module(self._game, self._parts.pack).mount(host)
        if not hasattr(host, "driver"):
            raise TypeError("a game's mount(host) must call host.drive(RULES, show)")
        self._playing = host
        self._look(is_visible=not document.hidden)
        host.driver.save()
        host.on_visibility(lambda visible: self._look(is_visible=visible))
        if self._is_shared:
            self._scope.listen(window, "storage", lambda _: self._catch_up())
        if self._intent == "catch-up":
            self._notices.show("Another tab saved this game, so play goes on from its save.")
        save_notices.watch_storage(host, self._storage)
        save_notices.offer_set_aside(host, self._storage, self._reopen)
        expose(host, view)
        boot.markReady(self._game.route)

    def _look(self, *, is_visible: bool) -> None:
        if not self._may_write():
            self._refused()  # it woke after another tab had played
        elif self._playing:
            self._playing.driver.tick() if is_visible else self._playing.driver.hide()

    def _may_write(self) -> bool:
        return not self._has_stopped and (self._is_shared or self._claim.is_held())

    def _refused(self) -> None:
        self._scope.after(0, self._catch_up)  # once the turn that was refused has been shown

    def _catch_up(self) -> None:
        """Storage holds something newer than this tab has seen."""
        if not self._may_write():
            self._hand_over()
        elif not self._is_shared:
            self._reopen("catch-up")
        elif self._playing and self._playing.saves.refresh():
            driver = self._playing.driver
            driver.save()
            driver.play(driver.rules.sharing(self._playing.saves.entries))

    def _damaged(self, name: str, text: str, error: DataError) -> None:
        if isinstance(error, NewerSaveError) and self._intent != "set-aside":
            raise error
        save_notices.tell_of_damage(self._notices, self._game.key_for(name), text, error)

    def _reopen(self, intent: Intent = "") -> None:
        self._has_stopped = True
        boot.reopen(intent)

    def _hand_over(self) -> None:
        self.end()
        curtains.open_elsewhere(self._game.title)

    def _crash(self, error: Exception) -> None:
        self._has_stopped = True
        self._scope.close()
        if isinstance(error, NewerSaveError):
            curtains.out_of_date(self._game.title)
            return
        from web.shell.page.errors import log_error  # its imports are slow, and rarely needed

        log_error(error)
        curtains.crashed(self._game.title, error)
