"""How long until a page takes input. Each round uses a new browser profile on disk."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page, Playwright

from tools.bench.pages import BASELINE_PAGE
from tools.browser.chromium import launch_with_profile
from tools.site.games import Game

Sample = tuple[str, float]

_NOTE_READY = """new MutationObserver(() => {
  window.readyAt = document.documentElement.dataset.ready && performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
_TAP_CARD = """(route) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => {
    if (document.documentElement.dataset.ready === route) resolve(performance.now() - start);
  }).observe(document.documentElement, { attributeFilter: ["data-ready"] });
  document.querySelector(`[data-route="${route}"]`).click();
})"""
_TEN_MEGABITS = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 1_250_000,
    "uploadThroughput": 1_250_000,
}
_SETTLE_MILLISECONDS = 500  # the last page's tear-down must not count against the next


def one_round(playwright: Playwright, address: str, games: list[Game]) -> Iterator[Sample]:
    """The baseline and the arcade in turn, so that a busy machine slows both alike."""
    pages = {"baseline": address + BASELINE_PAGE, "arcade": f"{address}#/{games[0].route}"}
    for name, url in pages.items():
        with _new_profile(playwright) as page:
            yield f"{name} first", _load(page, url)
            if name == "arcade":
                page.evaluate("async () => void (await navigator.serviceWorker.ready)")
            _load(page)
            yield f"{name} reload", _load(page)
            if name == "arcade":
                yield from _each_game(page, address, games)
                _load(page, url)
            _send(page, "Emulation.setCPUThrottlingRate", {"rate": 4})
            yield f"{name} throttled", _load(page)
        with _new_profile(playwright) as page:
            _send(page, "Network.emulateNetworkConditions", _TEN_MEGABITS)
            yield f"{name} slow", _load(page, url)


def _each_game(page: Page, address: str, games: list[Game]) -> Iterator[Sample]:
    for game in games:
        _load(page, address)
        page.wait_for_timeout(_SETTLE_MILLISECONDS)
        yield f"open {game.route}", page.evaluate(_TAP_CARD, game.route)
        yield f"reload {game.route}", _load(page)


@contextmanager
def _new_profile(playwright: Playwright) -> Iterator[Page]:
    with (
        tempfile.TemporaryDirectory() as folder,
        launch_with_profile(playwright, folder) as profile,
    ):
        profile.set_default_timeout(120_000)
        profile.add_init_script(_NOTE_READY)
        yield profile.pages[0]


def _load(page: Page, url: str | None = None) -> float:
    """Milliseconds from the start of a navigation, or of a reload, to `data-ready`."""
    if url:
        page.goto("about:blank")
    page.wait_for_timeout(_SETTLE_MILLISECONDS)
    _ = page.goto(url) if url else page.reload()
    return float(page.wait_for_function("window.readyAt", polling=100).json_value())


def _send(page: Page, method: str, parameters: dict[str, Any]) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send(method, parameters)
