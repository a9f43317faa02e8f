"""The sun to tap, and a picture of the player's system. CSS moves it, so a tick does nothing."""

from functools import lru_cache
from math import log2
from typing import NamedTuple

from pylib.idle import Config, Generate
from pylib.idle.queries import click_yield, milestones_reached
from web.games.idle.context import Context
from web.games.idle.widgets import Widgets, draw_look
from web.shell.bridge import DomEvent
from web.shell.page.dom import Element

_SPARKS = 6
_MOST_WORLDS = 25
_FEWEST_ORBITS = 4  # so that the first world stays close to its sun
_MOST_MOONS = 3
_GOLDEN_TURN = 0.382  # of a lap between neighbours, which spreads any number of them evenly


class World(NamedTuple):
    code: str
    place: int  # among all generators
    reach: float  # from 0, the innermost orbit, to 1
    bulk: float  # from 0 to 1
    moons: int
    is_paused: bool


@lru_cache(maxsize=2 * _MOST_WORLDS)
def _world(config: Config, code: str, owned: int, reach: float, is_paused: bool) -> World:
    bulk = round(min(log2(owned) / 8, 1), 1)
    moons = min(milestones_reached(config.settings, owned), _MOST_MOONS)
    return World(code, list(config.generators).index(code), reach, bulk, moons, is_paused)


def _keep_in_step(event: DomEvent) -> None:
    """Worlds that arrived at different moments would each need frames of their own."""
    if event.animationName == "idle-orbit":
        for orbit in event.target.getAnimations():
            if orbit.playState == "running":
                orbit.startTime = 0


class Sky:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        self._clicks = 0
        context.controls["generate"] = lambda _: self._generate()
        context.host.scope.listen(panel["sky"].node, "animationstart", _keep_in_step)

    def draw(self) -> None:
        game, words, panel = self._context.game, self._context.words, self._panel
        gain = f"+{words.amount(click_yield(game))} a tap"
        panel["click-yield"].set_text(gain)
        owned = [code for code in game.config.generators if code in game.generators][-_MOST_WORLDS:]
        outermost = max(len(owned), _FEWEST_ORBITS) - 1
        worlds = [
            _world(game.config, code, game.generators[code], orbit / outermost, code in game.paused)
            for orbit, code in enumerate(owned)
        ]
        panel["system"].set_style("--crowd", f"{len(owned) / _MOST_WORLDS:.2f}")
        self._widgets.fill(panel["sky"], "planet-template", self._draw_world, worlds)

    def _draw_world(self, orbit: Element, world: World) -> None:
        draw_look(orbit, self._context.config.looks[world.code])
        orbit.set_style("--reach", f"{world.reach:.3f}")
        orbit.set_style("--bulk", str(world.bulk))
        orbit.set_style("--phase", f"{world.place * _GOLDEN_TURN % 1:.3f}")
        orbit.set_style("--lap", str(40 + 6 * (world.place % _MOST_WORLDS)))
        orbit.set_attribute("data-moons", str(world.moons))
        orbit.set_class("paused", world.is_paused)

    def _generate(self) -> None:
        context = self._context
        context.play(Generate())
        self._clicks += 1
        # Switching between two names for one animation restarts it.
        lap, index = divmod(self._clicks, _SPARKS)
        spark = self._panel[f"spark-{index}"]
        spark.set_text(f"+{context.words.amount(click_yield(context.game))}")
        spark.set_attribute("data-lap", str(lap % 2))
