"""The sun to tap, and a picture of the player's system. CSS moves it, so a tick does nothing."""

from math import log2
from typing import NamedTuple

from pylib.idle import Generate
from pylib.idle.queries import click_yield, milestones_reached
from web.games.idle.context import Context
from web.games.idle.widgets import Widgets, draw_look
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


class Sky:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        self._places = {code: place for place, code in enumerate(context.config.generators)}
        self._clicks = 0
        context.controls["generate"] = lambda _: self._generate()

    def draw(self) -> None:
        game, words, panel = self._context.game, self._context.words, self._panel
        gain = f"+{words.amount(click_yield(game))} {game.config.name(game.config.primary)}"
        panel["click-yield"].set_text(gain)
        owned = [code for code in self._places if code in game.generators][-_MOST_WORLDS:]
        outermost = max(len(owned), _FEWEST_ORBITS) - 1
        worlds = [self._world(code, orbit / outermost) for orbit, code in enumerate(owned)]
        panel["system"].set_style("--crowd", f"{len(owned) / _MOST_WORLDS:.2f}")
        self._widgets.fill(panel["sky"], "planet-template", self._draw_world, worlds)

    def _world(self, code: str, reach: float) -> World:
        game = self._context.game
        owned = game.generators[code]
        bulk = round(min(log2(owned) / 8, 1), 1)
        moons = min(milestones_reached(game.config.settings, owned), _MOST_MOONS)
        return World(code, self._places[code], reach, bulk, moons, code in game.paused)

    def _draw_world(self, orbit: Element, world: World) -> None:
        draw_look(orbit, self._context.config.looks[world.code])
        orbit.set_style("--reach", f"{world.reach:.3f}")
        orbit.set_style("--bulk", str(world.bulk))
        orbit.set_style("--phase", f"{world.place * _GOLDEN_TURN % 1:.3f}")
        orbit.set_style("--lap", f"{40 + 6 * (world.place % _MOST_WORLDS)}s")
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
