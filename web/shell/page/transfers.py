"""Files that leave for the player's disk, and files that come from it."""

from collections.abc import Callable
from typing import Literal

from pylib.core import DataError
from pylib.core.json_text import check_size
from web.shell.bridge import DomEvent, Node, document, to_js, window
from web.shell.page.scope import Scope

Outcome = Literal["offered", "shared", "failed"]
_LINK_LIFETIME_MILLISECONDS = 60_000


def download(
    name: str,
    text: str,
    kind: str = "application/json",
    done: Callable[[Outcome], object] = lambda _: None,
) -> None:
    """No page learns whether a download was saved, so "offered" is the most that can be said."""
    file = window.File.new(to_js([text]), name, to_js({"type": kind}))
    # An iOS home-screen app may ignore a download link.
    if getattr(window.navigator, "standalone", False) and hasattr(window.navigator, "share"):
        sharing = window.navigator.share(files=to_js([file]))
        sharing.then(lambda _: done("shared"), lambda _: done("failed"))
        return
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(file)
    link.download = name
    link.click()
    # Not on a scope's timer: the download must outlive the game that started it.
    revoke = window.URL.revokeObjectURL.bind(window.URL, link.href)
    window.setTimeout(revoke, _LINK_LIFETIME_MILLISECONDS)
    done("offered")


def on_file_chosen(
    scope: Scope,
    file_input: Node,
    size_limit: int,
    received: Callable[[bytes], object],
    refused: Callable[[DataError], object],
) -> None:
    """Read what the player picks in an <input type="file">. Too large a file is never read."""

    def read(_event: DomEvent) -> None:
        if not file_input.files.length:
            return
        file = file_input.files.item(0)
        file_input.value = ""  # so that choosing the same file again counts
        try:
            check_size(file.size, size_limit)
        except DataError as error:
            refused(error)
        else:
            scope.then(
                file.arrayBuffer(),
                lambda content: received(content.to_bytes()),
                lambda _: refused(DataError("the browser could not read the file")),
            )

    scope.listen(file_input, "change", read)
