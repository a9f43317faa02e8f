"""The Resources tab: a card for each resource, and a shadow for each still to be found."""

from collections.abc import Callable

from pylib.idle.queries import Look, Rates, Resource, rates_of
from web.games.idle.context import Context
from web.games.idle.widgets import Line, Tile, Widgets
from web.shell.page.dom import Element


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    def draw() -> None:
        rates = rates_of(context.game)
        resources = context.config.resources.values()
        widgets.tiles(panel["cards"], [_tile(context, rates, resource) for resource in resources])

    return draw


def _tile(context: Context, rates: Rates, resource: Resource) -> Tile:
    game, config, words, code = context.game, context.config, context.words, resource.code
    look, place = config.looks[code], f"No. {resource.position}"
    if code not in game.revealed:
        shadow = Look("Undiscovered", "", look.icon, look.colour)
        return Tile(code, shadow, caption=place, tone="locked")
    worth = f"worth {words.amount(resource.value)} {config.name(config.primary)} each"
    lines = (
        Line("gain", None, "Gain", f"{words.signed(rates.gross[code])}/s"),
        Line("loss", None, "Loss", f"{words.signed(rates.loss[code].copy_negate())}/s"),
        Line("net", None, "Net", f"{words.signed(rates.net[code])}/s", "total"),
    )
    energy = " Energy: bonuses to all production leave it out." * resource.energy
    return Tile(
        code,
        look,
        badge=words.amount(game.resources[code]),
        caption=f"{place} · {'Primary Resource' if code == config.primary else worth}",
        note=look.description + energy,
        lines=lines,
    )
