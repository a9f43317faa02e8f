"""Connects a `Claim` to this tab: its name, its timers and what it hears of storage."""

from collections.abc import Callable, Iterable

from web.shell.bridge import or_none, window
from web.shell.catalogue import GAMES
from web.shell.page.scope import Callback, Scope
from web.shell.storage.listing import Listing
from web.shell.storage.one_writer import Claim
from web.shell.storage.storage import Storage

_TAB = window.crypto.randomUUID()


def claim_for(scope: Scope, storage: Storage, game: Listing, lost: Callback) -> Claim:
    """It is released when the scope closes."""
    claim = Claim(storage.device, game, _TAB, scope.after, lost)
    scope.listen(
        window, "storage", lambda event: claim.hear(or_none(event.key), or_none(event.newValue))
    )
    scope.defer(claim.release)
    return claim


def when_alone(
    owner: Scope,
    storage: Storage,
    routes: Iterable[str],
    say: Callable[[str], object],
    action: Callback,
) -> None:
    """Act once every tab that plays one of these games has saved it and stopped."""
    scope = owner.child()
    games = [GAMES[route] for route in routes if GAMES[route].tabs == "one"]

    def refused() -> None:
        scope.close()
        say("Another tab has just opened one of those games. Close it, then try again.")

    def go_on() -> None:
        if games:
            claim = claim_for(scope, storage, games.pop(), refused)
            claim.request(go_on, refused, taking_over=True)
        else:
            action()
            scope.close()

    go_on()
