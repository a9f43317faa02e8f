"""`build.py monkey`: random taps, drags, keys, Back and reloads, with the invariants checked."""

import argparse
import random
from collections.abc import Callable
from importlib import import_module

from playwright.sync_api import sync_playwright

from tools.browser.chromium import ensure_chromium, launch
from tools.browser.hosting import hosted
from tools.browser.tab import Tab
from tools.project import ToolError, report
from tools.site.command import build_if_stale
from tools.site.games import Game, find_games

_ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
_KEYS = ["Tab", "Tab", "Shift+Tab", "Enter", "Space", "Escape", "End", "z", "h", *_ARROWS]
_TEXTS = ["hello", "my name is <b>Zoë</b>", "beach 🏖", "{", " ", "ש" * 300]
_SIZES = [(320, 568), (390, 844), (568, 320), (800, 600)]
_CONTROLS = """() => [...document.querySelectorAll("button, input, textarea, summary, [role=tab]")]
  .filter((control) => control.checkVisibility())
  .map((control) => control.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
  .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight)"""
# Links out of the arcade, such as a helpline's, are for people.
_STAY_HERE = """addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  if (link && link.origin !== location.origin) event.preventDefault();
}, true)"""
# Until it has arrived, past any entries that the shell skips, but never out of the arcade.
_GO_BACK = """async () => {
  const depth = () => JSON.parse(history.state ?? "[0]")[0];
  if (navigation.currentEntry.index <= depth()) return;
  history.back();
  await new Promise((arrived) => addEventListener("popstate", arrived, { once: true }));
  let seen;
  while (seen !== navigation.currentEntry.key) {
    seen = navigation.currentEntry.key;
    await new Promise((later) => setTimeout(later, 100));
  }
}"""
_WHERE = """() => new Promise((resolve) => setTimeout(() => resolve(
  location.hash.split("?")[0].slice(2) || "hub")))"""


class Monkey:
    def __init__(self, tab: Tab, game: Game, seed: int) -> None:
        self._tab = tab
        self._route = game.route
        self._check = import_module(f"tests.players.{game.package}").check
        self._random = random.Random(seed)
        self._weights: dict[Callable[[], None], int] = {
            self._tap_control: 60,
            self._tap_anywhere: 44,
            self._drag: 30,
            self._press_key: 44,
            self._double_tap: 14,
            self._hold_key: 6,
            self._go_back: 5,
            self._type: 6,
            self._scroll: 4,
            self._resize: 4,
            self._hide: 4,
            self._change_route: 3,
            self._reload: 1,
        }

    def run(self, actions: int) -> None:
        self._tab.open(self._route).evaluate(_STAY_HERE)
        for number in range(actions):
            [action] = self._random.choices(list(self._weights), list(self._weights.values()))
            action()
            if self._tab.evaluate(_WHERE) != self._route:
                self._tab.open(self._route)
            if self._tab.problems:
                raise ToolError(f"action {number}, {action.__name__}: {self._tab.problems[0]}")
            self._tab.wait_until_ready(self._route)
            self._check(self._tab.state())

    def _point(self) -> list[float]:
        """On a board's cell half of the time, so that real moves happen too."""
        size = self._tab.page.viewport_size or {"width": 1, "height": 1}
        width, height = size["width"], size["height"]
        cells = self._tab.state().get("points") or []
        cells = [cell for cell in cells if cell and 0 < cell[0] < width and 0 < cell[1] < height]
        if cells and self._random.random() < 0.5:
            return list(self._random.choice(cells))
        return [self._random.uniform(0, width), self._random.uniform(0, height)]

    def _tap_control(self) -> None:
        self._tab.tap_point(self._random.choice(self._tab.evaluate(_CONTROLS) or [[1, 1]]))

    def _tap_anywhere(self) -> None:
        self._tab.page.touchscreen.tap(*self._point())

    def _drag(self) -> None:
        self._tab.drag(self._point(), self._point())

    def _press_key(self) -> None:
        self._tab.page.keyboard.press(self._random.choice(_KEYS))

    def _double_tap(self) -> None:
        x, y = self._random.choice([*self._tab.evaluate(_CONTROLS), self._point()])
        for _ in range(2):
            self._tab.page.touchscreen.tap(x, y)

    def _hold_key(self) -> None:
        key = self._random.choice(["Enter", "Enter", "Space", "z", *_ARROWS])
        for _ in range(6):
            self._tab.page.keyboard.down(key)
        self._tab.page.keyboard.up(key)

    def _go_back(self) -> None:
        self._tab.evaluate(_GO_BACK)

    def _type(self) -> None:
        self._tab.page.keyboard.insert_text(self._random.choice(_TEXTS))

    def _scroll(self) -> None:
        self._tab.page.mouse.wheel(0, self._random.choice([-400, 150, 600]))

    def _resize(self) -> None:
        width, height = self._random.choice(_SIZES)
        self._tab.page.set_viewport_size({"width": width, "height": height})

    def _hide(self) -> None:
        self._tab.set_hidden(True)
        self._tab.set_hidden(False)

    def _change_route(self) -> None:
        self._tab.open(self._random.choice(["hub", *(game.route for game in find_games())]))

    def _reload(self) -> None:
        self._tab.reload()
        self._tab.evaluate(_STAY_HERE)


def main(arguments: list[str]) -> int:
    games = {game.route: game for game in find_games()}
    parser = argparse.ArgumentParser(prog="build.py monkey")
    parser.add_argument("--game", choices=games, help="default: every game")
    parser.add_argument("--actions", type=int, default=2000, help="for each game")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    build_if_stale()
    ensure_chromium()
    with hosted() as hosting, sync_playwright() as playwright, launch(playwright) as browser:
        for route in [options.game] if options.game else games:
            page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
            Monkey(Tab(page, hosting.address), games[route], options.seed).run(options.actions)
            page.context.close()
            report(f"{route}: {options.actions} actions, no error and no broken invariant")
    return 0
