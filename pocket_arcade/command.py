"""`pocket-arcade`: serves the site that came with the package."""

import argparse
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from pocket_arcade.server import AddressError, SiteServer

# Browsers keep saves per port, so the default never changes.
DEFAULT_PORT = 8000


def main() -> int:
    options = parse_options("pocket-arcade", sys.argv[1:])
    site = Path(__file__).parent / "site"
    if not site.is_dir():
        sys.exit("error: this copy has no built site; in a checkout, run: python3 build.py serve")
    try:
        server = SiteServer(site, options.host, options.port)
    except AddressError as error:
        sys.exit(f"error: {error}")
    with server:
        serve_until_stopped(server, open_browser=options.open)
    return 0


def parse_options(program: str, arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog=program, description="Serve Pocket Arcade.")
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
    parser.add_argument("--no-open", dest="open", action="store_false", help="open no browser")
    return parser.parse_args(arguments)


def serve_until_stopped(server: SiteServer, *, open_browser: bool) -> None:
    print(f"Pocket Arcade is at {server.url} (Ctrl+C stops it)", flush=True)
    if open_browser:
        # Some browsers keep open() waiting until they close.
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve_forever()
