"""The ending that a tier's first reset may have: the old sky falls in, and its story is told."""

from pylib.idle import Game
from pylib.idle.queries import Tier, duration
from web.games.idle.context import Context
from web.games.idle.widgets import Line, Widgets, draw_look
from web.shell.page.dom import Element

_MOST_WORLDS = 25


def show_finale(context: Context, widgets: Widgets, tier: Tier, before: Game) -> None:
    dialog, looks = context.host.root["finale-dialog"], context.config.looks
    worlds = list(before.generators)[-_MOST_WORLDS:]

    def draw_world(element: Element, row: tuple[str, int]) -> None:
        draw_look(element, looks[row[0]])
        element.set_style("--phase", f"{row[1] / len(worlds):.3f}")

    rows = [(code, place) for place, code in enumerate(worlds)]
    widgets.fill(dialog["worlds"], "ember-template", draw_world, rows)
    dialog.set_style("--hue", looks[tier.code].colour)
    dialog["title"].set_text(looks[tier.code].name)
    dialog["text"].set_text(tier.finale)
    dialog["finale-icon"].set_attribute("href", f"#idle-{looks[tier.code].icon}")
    widgets.lines(dialog["record"], _record(context, before))
    dialog.node.showModal()


def _record(context: Context, game: Game) -> list[Line]:
    config, amount = game.config, context.words.amount
    figures = {
        "This universe lasted": duration(game.played),
        f"{config.name(config.primary)} gathered": amount(game.earned[config.primary]),
        "Generators bought": amount(game.tallies.get("purchases", 0)),
        "Artifacts found": amount(sum(game.artifacts.values())),
        "Times you began again": amount(sum(game.tallies.get(code, 0) for code in config.tiers)),
    }
    return [Line(text, None, text, figure) for text, figure in figures.items()]
