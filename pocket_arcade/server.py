"""A small static server with the types and cache headers that the site needs."""

import errno
import posixpath
import socket
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

# Spelled out because the system's own table differs from machine to machine.
_CONTENT_TYPES = {
    ".avif": "image/avif",
    ".html": "text/html",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
}


def content_type(name: str) -> str:
    return _CONTENT_TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")


class AddressError(Exception):
    """The server cannot listen where it was asked to."""


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        path = self.asked_path()
        self.answer(path + "index.html" if not path or path.endswith("/") else path)

    def do_HEAD(self) -> None:
        self.do_GET()

    def asked_path(self) -> str:
        return unquote(urlsplit(self.path).path).removeprefix("/")

    def answer(self, path: str) -> None:
        content = self.read(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.send_bytes(content, content_type(path))

    def read(self, path: str) -> bytes | None:
        try:
            file = (self.server.site / path).resolve()
            return file.read_bytes() if file.is_relative_to(self.server.site) else None
        except (OSError, ValueError):
            return None

    def send_bytes(self, content: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", self.cache_policy())
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def cache_policy(self) -> str:
        # An asset's name holds its hash, so it never changes.
        return "max-age=31536000, immutable" if self.asks_for_asset() else "no-cache"

    def asks_for_asset(self) -> bool:
        return "assets" in posixpath.normpath(self.asked_path()).split("/")[:-1]

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base class's name
        """Stay quiet: a line for each asset would bury the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, site: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        self.site = site.resolve()
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), handler)
        except (OSError, OverflowError) as error:
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                raise AddressError(f"port {port} is busy: choose another with --port") from error
            raise AddressError(f"cannot listen on {host} port {port}: {error}") from error
        reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        name = f"[{reachable}]" if ":" in reachable else reachable
        self.url = f"http://{name}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers drop connections whenever a page is left.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
