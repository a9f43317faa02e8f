"""`build.py serve`: the site, rebuilt whenever a page is loaded after an edit."""

import subprocess
import sys
import threading
from http import HTTPStatus
from urllib.parse import urlsplit

from pocket_arcade.command import parse_options, serve_until_stopped
from pocket_arcade.server import AddressError, SiteHandler, SiteServer
from tools.project import ROOT, SITE, ToolError
from tools.site.command import build_if_stale, is_stale

_DEVELOPMENT_MARK = b'<meta name="development">'
_building = threading.Lock()


class DevelopmentHandler(SiteHandler):
    """Marks the page as in development, and offers the sources that tracebacks quote."""

    def answer(self, path: str) -> None:
        if path.startswith("source/"):
            self._send_source(path.removeprefix("source/"))
        elif path == "index.html" and (failure := self._rebuild()):
            self.send_bytes(failure.encode(), "text/plain", HTTPStatus.INTERNAL_SERVER_ERROR)
        else:
            super().answer(path)

    def read(self, path: str) -> bytes | None:
        content = super().read(path)
        if content and path == "index.html":
            return content.replace(b"<head>", b"<head>" + _DEVELOPMENT_MARK, 1)
        return content

    def end_headers(self) -> None:
        # The service worker asks the network first for a page that came with this header.
        if not urlsplit(self.path).path.startswith("/assets/"):
            self.send_header("X-Development", "1")
        super().end_headers()

    def _rebuild(self) -> str | None:
        with _building:
            if not is_stale():
                return None
            # A new process, so that edits to the rules and the build itself are seen.
            command = [sys.executable, str(ROOT / "build.py")]
            done = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False)
        print(done.stderr, end="", file=sys.stderr)
        return done.stderr if done.returncode else None

    def _send_source(self, name: str) -> None:
        sources = {
            path.relative_to(ROOT).as_posix(): path
            for package in ("pylib", "web")
            for path in (ROOT / package).rglob("*.py")
        }
        if name in sources:
            self.send_bytes(sources[name].read_bytes(), "text/plain")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)


def main(arguments: list[str]) -> int:
    options = parse_options("build.py serve", arguments)
    try:
        # Take the port first: nobody should sit through a build to learn that it is busy.
        server = SiteServer(SITE, options.host, options.port, DevelopmentHandler)
    except AddressError as error:
        raise ToolError(str(error)) from error
    with server:
        build_if_stale()
        serve_until_stopped(server, open_browser=options.open)
    return 0
