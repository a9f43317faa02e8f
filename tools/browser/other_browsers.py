"""`build.py browsers`: each game takes a move and keeps it, in Firefox and in WebKit."""

import argparse
import shutil
from collections.abc import Callable
from importlib import import_module
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools.browser.hands import Hands, Point
from tools.browser.hosting import Hosting, hosted
from tools.project import CACHE, SITE, ToolError, report
from tools.site.command import build_if_stale
from tools.site.games import find_games

_PATIENCE_SECONDS = 90
_COLLECT_ERRORS = """window.problems = [];
const log = console.error;
console.error = (...words) => { problems.push(words.join(" ")); log(...words); };
addEventListener("error", ({ message }) => problems.push(message));
addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));"""


class DriverHands(Hands):
    def __init__(self, driver: WebDriver) -> None:
        self._driver = driver

    def evaluate(self, expression: str) -> Any:
        return self._driver.execute_script(f"return {expression}")

    def wait_for(self, expression: str) -> None:
        wait = WebDriverWait(self._driver, _PATIENCE_SECONDS, poll_frequency=0.1)
        wait.until(lambda _: self.evaluate(f"Boolean({expression})"), expression)

    def tap(self, selector: str) -> None:
        self._driver.find_element(By.CSS_SELECTOR, selector).click()

    def tap_point(self, point: Point) -> None:
        self.drag(point, point)

    def drag(self, start: Point, end: Point) -> None:
        actions = ActionBuilder(self._driver, duration=50)
        pointer: Any = actions.pointer_action
        pointer.move_to_location(round(start[0]), round(start[1])).pointer_down()
        pointer.move_to_location(round(end[0]), round(end[1])).pointer_up()
        actions.perform()

    def write(self, selector: str, text: str) -> None:
        self._driver.find_element(By.CSS_SELECTOR, selector).send_keys(text, Keys.ENTER)


def _program(*names: str) -> str:
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise ToolError(f"{names[0]} is not on PATH: docs/testing.md says what to install")


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit() -> WebDriver:
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(_program("WebKitWebDriver")))


_BROWSERS: dict[str, Callable[[], WebDriver]] = {"firefox": _firefox, "webkit": _webkit}


def _play_every_game(driver: WebDriver, address: str, label: str) -> None:
    hands = DriverHands(driver)
    for game in find_games():
        player = import_module(f"tests.players.{game.package}")
        driver.get(f"{address}#/{game.route}")
        hands.wait_until_ready(game.route)
        driver.execute_script(_COLLECT_ERRORS)
        before = player.progress(hands.state())
        player.move(hands)
        made, problems = player.progress(hands.state()), hands.evaluate("problems")
        driver.save_screenshot(CACHE / f"{label}-{game.route}.png")
        driver.refresh()
        hands.wait_until_ready(game.route)
        if problems or made == before or player.progress(hands.state()) != made:
            raise ToolError(f"{label}, {game.title}: {problems or 'the move was not kept'}")
        report(f"{label}: {game.title} took a move and kept it")


def _start_offline(driver: WebDriver, hosting: Hosting, label: str) -> None:
    hands = DriverHands(driver)
    driver.get(f"{hosting.address}#/")
    hands.wait_for("document.querySelector('[data-offline=ready]')")
    hosting.down = True
    driver.get("about:blank")  # the driver's own reload goes round the service worker
    driver.get(hosting.address)
    hands.wait_until_ready("hub")
    report(f"{label}: Python started from the offline copy")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py browsers")
    parser.add_argument("--only", choices=_BROWSERS)
    only = parser.parse_args(arguments).only
    build_if_stale()
    for name in [only] if only else _BROWSERS:
        with hosted() as hosting, _BROWSERS[name]() as driver:
            report(f"{name} {driver.capabilities['browserVersion']}")
            driver.set_window_size(520, 900)
            _play_every_game(driver, hosting.address, name)
            _start_offline(driver, hosting, name)
            if name == "firefox":
                _play_every_game(driver, (SITE / "pocket-arcade.html").as_uri(), "firefox-file")
    report(f"Screenshots are in {CACHE.name}/")
    return 0
