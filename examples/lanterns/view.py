"""Turns taps into actions, and draws the steps that come back."""

from functools import partial

from pylib.core import Step
from pylib.lanterns import CELLS, RULES, Game, NextLevel, Solved, Tap
from web.shell.host import Host, View


class GameView(View):
    def __init__(self, host: Host) -> None:
        self._host = host
        driver = host.drive(RULES, self._show)
        self._buttons = [host.root["cell"].instantiate() for _ in CELLS]
        for cell, button in enumerate(self._buttons):
            button.set_attribute("aria-label", f"Lantern {cell + 1}")
            host.root["board"].node.append(button.node)
            host.on_click(button, partial(driver.play, Tap(cell)))
        host.on_click(host.root["next"], partial(driver.play, NextLevel()))

    def _show(self, before: Game, step: Step[Game, Solved]) -> None:
        game, root = step.state, self._host.root
        for cell, button in enumerate(self._buttons):
            button.set_attribute("aria-pressed", cell not in game.dark)
        root["level"].set_text(f"Level {game.level}")
        root["next"].set_attribute("aria-disabled", bool(game.dark))
        for solved in step.events:
            self._host.notices.announce(f"Level {solved.level} solved.")


def mount(host: Host) -> View:
    return GameView(host)
