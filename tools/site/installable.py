"""What makes the hosted site an app: icons, a manifest and the service worker."""

import base64
import hashlib
import json
from collections.abc import Mapping

from tools.project import WEB
from tools.site.cache import cached
from tools.site.games import Game
from tools.site.node import run_step
from tools.site.scripts import worker_script

_ICON_WIDTHS = (180, 192, 512)


def icons() -> dict[str, bytes]:
    return {f"icon-{width}.png": _icon(width) for width in _ICON_WIDTHS}


def web_manifest(games: list[Game], urls: Mapping[str, str]) -> bytes:
    small, large = (
        {"src": urls[f"icon-{width}.png"], "sizes": f"{width}x{width}", "type": "image/png"}
        for width in (192, 512)
    )
    manifest = json.loads((WEB / "hub/manifest.json").read_text("utf-8"))
    manifest["icons"] = [small, large, large | {"purpose": "maskable"}]
    manifest["shortcuts"] = [
        {
            "name": game.title,
            "description": game.blurb,
            "url": f"./#/{game.route}",
            "icons": [small],
        }
        for game in games
    ]
    return json.dumps(manifest).encode()


def service_worker(version: str, files: Mapping[str, bytes]) -> bytes:
    """The worker, led by the release that it must hold whole: each file and its checksum."""
    release = {"version": version, "files": {url: integrity(files[url]) for url in files}}
    return f"const RELEASE = {json.dumps(release)};\n".encode() + worker_script()


def _icon(width: int) -> bytes:
    drawing = (WEB / "hub/icon.svg").read_bytes()
    inputs = [drawing, str(width).encode()]
    return cached("icons", inputs, lambda: run_step("icon.mjs", "draw icons", drawing, str(width)))


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
