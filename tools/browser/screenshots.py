"""`build.py screenshots`: the README's picture of the games, or one game's screens."""

import argparse
import base64
from importlib import import_module

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from tools.browser.chromium import ensure_chromium, launch
from tools.browser.hosting import hosted
from tools.browser.tab import Tab
from tools.project import CACHE, ROOT, report
from tools.site.command import build_if_stale
from tools.site.games import Game, find_games

_PICTURE = ROOT / "docs/games.jpg"
_SIZES = [
    ViewportSize(width=width, height=height)
    for width, height in ((320, 568), (1280, 800), (390, 844))
]
_SETTLE_MILLISECONDS = 1500  # lets toasts fade and tiles land
_ROW = """<body style="display: flex; gap: 20px; width: max-content; margin: 0; padding: 28px;
  background: linear-gradient(#2b1c62, #14112b)">"""
_PHONE = """<img src="data:image/png;base64,{}"
  style="width: 330px; border-radius: 26px; box-shadow: 0 0 0 2px #fff3, 0 12px 30px #0008">"""


def _photograph(browser: Browser, address: str, game: Game) -> str:
    # A still picture needs no animation, which is very slow without a GPU.
    page = browser.new_page(viewport={"width": 390, "height": 760}, reduced_motion="reduce")
    tab = Tab(page, address).open(game.route)
    screens = import_module(f"tests.players.{game.package}").screens(tab)
    next(name for name in screens if name == "playing")
    page.wait_for_timeout(_SETTLE_MILLISECONDS)
    if "secondsToNextRow" in tab.state():  # the tests hold it off far longer than a player sees
        tab.patch(secondsToNextRow=9)
    picture = page.screenshot()
    page.context.close()
    return base64.b64encode(picture).decode()


def _photograph_screens(browser: Browser, address: str, game: Game) -> None:
    folder = CACHE / "screens" / game.route
    page = browser.new_page(viewport=_SIZES[-1], reduced_motion="reduce", has_touch=True)
    tab = Tab(page, address).open(game.route)
    for name in import_module(f"tests.players.{game.package}").screens(tab):
        for size in _SIZES:
            page.set_viewport_size(size)
            page.wait_for_timeout(_SETTLE_MILLISECONDS / 3)
            page.screenshot(path=folder / f"{name}-{size['width']}.png")
    report(f"Wrote {folder.relative_to(ROOT)}")


def main(arguments: list[str]) -> int:
    games = {game.route: game for game in find_games()}
    parser = argparse.ArgumentParser(prog="build.py screenshots")
    parser.add_argument("--game", choices=games, help="each of its screens, at three sizes")
    route = parser.parse_args(arguments).game
    build_if_stale()
    ensure_chromium()
    with hosted() as hosting, sync_playwright() as playwright, launch(playwright) as browser:
        if route:
            _photograph_screens(browser, hosting.address, games[route])
            return 0
        phones = [_photograph(browser, hosting.address, game) for game in games.values()]
        page = browser.new_page()
        page.set_content(_ROW + "".join(map(_PHONE.format, phones)))
        page.locator("body").screenshot(path=_PICTURE, quality=88)
    report(f"Wrote {_PICTURE.relative_to(ROOT)}")
    return 0
