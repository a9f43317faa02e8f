"""The Achievements tab."""

from collections.abc import Callable

from pylib.idle.achievements import progress_of
from pylib.idle.amounts import share
from pylib.idle.config.definitions import Achievement
from web.games.idle.session import Session
from web.games.idle.widgets import Line, Tile, Widgets
from web.shell.dom import Element


def open_tab(session: Session, widgets: Widgets, panel: Element) -> Callable[[], None]:
    config, words = session.config, session.words

    def tile(achievement: Achievement) -> Tile:
        code, goal = achievement.code, achievement.goal
        done, reached = code in session.game.achieved, progress_of(session.game, achievement)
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
            f"{len(session.game.achieved)} of {len(config.achievements)} earned"
        )
        widgets.tiles(panel["cards"], map(tile, config.achievements.values()))

    return draw
