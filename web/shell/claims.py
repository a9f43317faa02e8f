"""Connects a `Claim` to this tab: its name, its timers and what it hears of storage."""

from web.shell.bridge import or_none, window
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
