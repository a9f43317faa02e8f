"""The Achievements tab."""

from collections.abc import Callable

from pylib.idle.queries import Achievement, progress_of, share
from web.games.idle.context import Context
from web.games.idle.widgets import Line, Tile, Widgets
from web.shell.page.dom import Element


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    config, words = context.config, context.words

    def tile(achievement: Achievement) -> Tile:
        code, goal = achievement.code, achievement.goal
        done, reached = code in context.game.achieved, progress_of(context.game, achievement)
        joiners = [
            Line(
                character.code, config.looks[character.code], f"{config.name(character.code)} joins"
            )
            for character in config.characters.values()
            if character.earned_by == code
        ]
        return Tile(
            code,
            config.looks[code],
            badge="Earned" if done else f"{words.amount(reached)} / {words.amount(goal)}",
            caption=config.looks[code].description,
            progress=None if done else round(share(reached, goal), 2),
            lines=(*widgets.amount_lines(achievement.rewards), *joiners),
            tone="active" if done else "open",
        )

    def draw() -> None:
        panel["count"].set_text(
            f"{len(context.game.achieved)} of {len(config.achievements)} earned"
        )
        widgets.tiles(panel["cards"], map(tile, config.achievements.values()))

    return draw
