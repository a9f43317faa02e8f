"""Hosts the arcade as GitHub Pages does, with gzip, beside a stock PyScript page."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from pathlib import Path

from tools.browser.hosting import Hosting, HostingHandler, hosted
from tools.project import NODE_MODULES, SITE

BASELINE_PAGE = "baseline.html"
_COMPRESSED_TYPES = ("text/", "application/wasm", "application/json", "image/svg")


@cache
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class _GzipHandler(HostingHandler):
    _is_compressed = False

    def send_bytes(self, content: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._is_compressed = kind.startswith(_COMPRESSED_TYPES)
        super().send_bytes(compressed(content) if self._is_compressed else content, kind, status)

    def end_headers(self) -> None:
        if self._is_compressed:
            self.send_header("Content-Encoding", "gzip")
        self._is_compressed = False
        super().end_headers()


@contextmanager
def hosted_with_baseline(site: Path = SITE) -> Iterator[Hosting]:
    with hosted(site, _GzipHandler) as hosting:
        hosting.replaced[BASELINE_PAGE] = Path(__file__).with_name(BASELINE_PAGE).read_bytes()
        for name, folder in (("pyscript", "@pyscript/core/dist"), ("pyodide", "pyodide")):
            for path in (NODE_MODULES / folder).glob("*.*"):
                hosting.replaced[f"assets/{name}/{path.name}"] = path.read_bytes()
        # Compress ahead, so that no first visit waits for the server.
        for content in hosting.replaced.values():
            compressed(content or b"")
        for path in hosting.site.glob("assets/*.*"):
            compressed(path.read_bytes())
        yield hosting
