"""How long until a page takes input. Each round uses a new browser profile on disk."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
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
_RELOADS, _TURNS = 2, 3  # in a row, and how often each site has a turn at each game


def one_round(playwright: Playwright, sites: dict[str, str], games: list[Game]) -> Iterator[Sample]:
    """`sites` has an address by name. They take turns, so that a busy machine slows all alike."""
    urls = {"baseline": sites["arcade"] + BASELINE_PAGE}
    urls |= {name: f"{address}#/{games[0].route}" for name, address in sites.items()}
    with tempfile.TemporaryDirectory() as profiles:
        with ExitStack() as browsers:
            pages = {
                name: browsers.enter_context(_browser(playwright, f"{profiles}/{name}"))
                for name in urls
            }
            for name, page in pages.items():
                yield from _first_visit(page, name, urls[name])
            for game, _, name in product(games, range(_TURNS), sites):
                yield from _open_and_reload(pages[name], name, sites[name], game)
        for name, url in urls.items():
            with _browser(playwright, f"{profiles}/{name}") as page:
                yield f"{name} return", _load(page, url)
                _send(page, "Emulation.setCPUThrottlingRate", {"rate": 4})
                yield f"{name} throttled", _load(page)
        for name, url in urls.items():
            with _browser(playwright, f"{profiles}/{name}-slow") as page:
                _send(page, "Network.emulateNetworkConditions", _TEN_MEGABITS)
                yield f"{name} slow", _load(page, url)


def _first_visit(page: Page, name: str, url: str) -> Iterator[Sample]:
    yield f"{name} first", _load(page, url)
    if name == "baseline":
        _load(page)
        yield "baseline reload", _load(page)
    else:
        page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    page.goto("about:blank")


def _open_and_reload(page: Page, name: str, address: str, game: Game) -> Iterator[Sample]:
    _load(page, address)
    page.wait_for_timeout(_SETTLE_MILLISECONDS)
    yield f"{name} open {game.route}", page.evaluate(_TAP_CARD, game.route)
    for _ in range(_RELOADS):
        yield f"{name} reload {game.route}", _load(page)
    page.goto("about:blank")  # so that it takes nothing from the other's turn


@contextmanager
def _browser(playwright: Playwright, profile: str) -> Iterator[Page]:
    with launch_with_profile(playwright, profile) as browser:
        browser.set_default_timeout(120_000)
        browser.add_init_script(_NOTE_READY)
        yield browser.pages[0]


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
