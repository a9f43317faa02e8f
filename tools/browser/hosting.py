"""Serves a built site on loopback under a sub-path, as GitHub Pages would."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

from pocket_arcade.server import SiteHandler, SiteServer
from tools.project import SITE

SUB_PATH = "some/where/"


class Hosting(SiteServer):
    """`replaced` overrides files by name; None makes one missing. `down` drops every request."""

    def __init__(self, site: Path, handler: type[SiteHandler]) -> None:
        super().__init__(site, "127.0.0.1", 0, handler)
        self.address = self.url + SUB_PATH
        self.replaced: dict[str, bytes | None] = {}
        self.down = False


class HostingHandler(SiteHandler):
    server: Hosting

    def answer(self, path: str) -> None:
        if self.server.down:
            self.close_connection = True
        elif path.startswith(SUB_PATH):
            super().answer(path.removeprefix(SUB_PATH))
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def read(self, path: str) -> bytes | None:
        replaced = self.server.replaced
        return replaced[path] if path in replaced else super().read(path)


@contextmanager
def hosted(site: Path = SITE, handler: type[SiteHandler] = HostingHandler) -> Iterator[Hosting]:
    with Hosting(site, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
