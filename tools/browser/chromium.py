"""Finds a Chromium for tests and benchmarks, or gets one."""

import argparse
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from tools.environment import run
from tools.project import ToolError, report

SETTING = "POCKET_ARCADE_BROWSER"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The same engine with no window around it, which opens a new profile in half the time.
_HEADLESS_SHELL = "chromium-headless-shell"
_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
# Software WebGL is opt-in, and machines without a GPU have nothing else.
_FLAGS = ("--enable-unsafe-swiftshader", "--disable-quic")
# Optimising Python's wasm costs each page a second, which few tests live to win back.
_BASELINE_WASM = "--js-flags=--liftoff-only --wasm-lazy-validation"
# Mesa draws WebGL for less than half of SwiftShader's time, and keeps compiled shaders on disk.
_MESA_FLAGS = (
    "--enable-gpu",
    "--use-angle=gl-egl",
    "--ignore-gpu-blocklist",
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
)
_MESA_VARIABLES = {"LIBGL_ALWAYS_SOFTWARE": "1", "LP_NUM_THREADS": "0"}
_HAS_WEBGL = "document.createElement('canvas').getContext('webgl2') !== null"


def launch(playwright: Playwright, *flags: str) -> Browser:
    program = _installed(_HEADLESS_SHELL)
    return playwright.chromium.launch(executable_path=program, args=[*_FLAGS, *flags])


def launch_thrifty(playwright: Playwright, *flags: str) -> Browser:
    """For tests: it spends the least processor time, so its timings are not a player's."""
    if sys.platform == "linux":
        browser = playwright.chromium.launch(
            executable_path=_installed(_HEADLESS_SHELL),
            args=[*_FLAGS, *_MESA_FLAGS, _BASELINE_WASM, *flags],
            env={**os.environ, **_MESA_VARIABLES},
        )
        with browser.new_page() as page:
            if page.evaluate(_HAS_WEBGL):
                return browser
        browser.close()
    return launch(playwright, _BASELINE_WASM, *flags)


def launch_with_profile(playwright: Playwright, folder: str) -> BrowserContext:
    """A browser with caches on disk, as a player's has."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=_installed(), args=_FLAGS, viewport={"width": 390, "height": 844}
    )


def main(arguments: list[str]) -> int:
    argparse.ArgumentParser(prog="build.py chromium").parse_args(arguments)
    ensure_chromium()
    return 0


def ensure_chromium() -> None:
    if _installed() or _playwright_has_one():
        return
    report("Getting a Chromium")
    with suppress(ToolError):
        run([sys.executable, "-m", "playwright", "install", "chromium"], "download Chromium")
        if _starts():
            return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        raise ToolError(f"no Chromium could be found or downloaded: install one, or set {SETTING}")
    run(["apt-get", "update"], "read Debian's package lists")
    _install("chromium", "fonts-liberation", "fonts-noto-color-emoji", "libegl1", "libgl1-mesa-dri")
    with suppress(ToolError):  # older releases of Debian lack it
        _install(_HEADLESS_SHELL)


def _install(*packages: str) -> None:
    command = ["apt-get", "install", "--yes", "--no-install-recommends", *packages]
    run(command, f"install Debian's {packages[0]}", {"DEBIAN_FRONTEND": "noninteractive"})


def _installed(*preferred: str) -> str | None:
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise ToolError(f"{SETTING} is {chosen!r}, which is not a program")
    return next(filter(None, map(shutil.which, (*preferred, *_NAMES, _MAC_CHROME))), None)


def _playwright_has_one() -> bool:
    with sync_playwright() as playwright:
        downloaded = Path(playwright.chromium.executable_path).exists()
    return downloaded and _starts()


def _starts() -> bool:
    """A downloaded browser can still lack system libraries."""
    with sync_playwright() as playwright, suppress(Exception):
        launch(playwright).close()
        return True
    return False
