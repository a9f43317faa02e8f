"""The dialog with the levels, shapes, dailies, unfinished boards, statistics and the link."""

from collections.abc import Callable

from pylib import number_match as rules
from pylib.number_match.queries import Round, day_of, puzzle_of, tiles_left, title_of
from web.games.number_match import pages
from web.games.number_match.pictures import draw_picture
from web.shell.bridge import DomEvent, fresh_seed
from web.shell.host import Host
from web.shell.page.clipboard import copy
from web.shell.page.dialogs import Dialog
from web.shell.page.dom import closest

_PAGES = {"levels": pages.draw_levels, "shapes": pages.draw_shapes, "daily": pages.draw_month}
_ORIGINS = {"own": "", "link": " · shared", "given up": " · given up"}
_PICTURED_CELLS = 126
_COPYING = {
    "copied": "Link copied.",
    "refused": "The browser won’t copy it for you. The link is selected.",
}


def opening(puzzle: str) -> rules.Action:
    if puzzle in rules.SHAPES:
        return rules.PlayShape(puzzle, fresh_seed())
    return rules.OpenDeal(puzzle) if day_of(puzzle) else rules.PlayLevel(int(puzzle), fresh_seed())


class Menu:
    """Opens when made, on the page of the board in play, and is gone when closed."""

    def __init__(
        self,
        host: Host,
        game: rules.Game,
        play: Callable[[rules.Action], object],
        show_rules: Callable[[], object],
    ) -> None:
        self._game = game
        self._play = play
        self._dialog = dialog = Dialog(host.scope, host.root["menu"])
        day, is_shape = day_of(game.deal), puzzle_of(game.deal) in rules.SHAPES
        self._numbers = {  # of the page that each tab is turned to
            "levels": (game.record.level - 1) // pages.LEVELS_A_PAGE,
            "shapes": 0,
            "daily": pages.month_number(min(day or game.today, game.today)),
        }
        self._tab = "daily" if day else "shapes" if is_shape else "levels"
        self._draw()
        self._draw_shelf()
        self._draw_more()
        dialog["link"].node.value = host.link(deal=game.deal)
        dialog.scope.listen(dialog.element.node, "click", self._on_click)
        dialog.scope.listen(dialog["copy"].node, "click", lambda _: self._copy_link())
        dialog.closes_on("close")
        dialog.closes_on("rules", show_rules)
        dialog.open()
        dialog[f"{self._tab}-tab"].node.focus()
        for choice in dialog[self._tab].all("[aria-current]"):
            choice.node.scrollIntoView(block="nearest")

    def _draw(self) -> None:
        dialog = self._dialog
        for name in (*_PAGES, "unfinished", "more"):
            dialog[name].set_visible(name == self._tab)
            dialog[f"{name}-tab"].set_attribute("aria-pressed", name == self._tab)
        if draw := _PAGES.get(self._tab):
            draw(dialog[self._tab], self._game, self._numbers[self._tab])

    def _draw_shelf(self) -> None:
        shelf = self._game.shelf
        self._dialog["unfinished-tab"].set_visible(bool(shelf))
        self._dialog["shelf-count"].set_text(str(len(shelf)))
        for shelved in shelf:
            self._add_shelved(shelved)

    def _draw_more(self) -> None:
        game, record = self._game, self._game.record
        figures = {"cleared": record.cleared, "unaided": record.unaided, "dailies": record.dailies}
        for name, figure in (figures | {"run": record.streak(game.today)}).items():
            self._dialog[name].set_text(f"{figure:,}")

    def _add_shelved(self, shelved: Round) -> None:
        row, position = self._dialog["shelved"].instantiate(), shelved.position
        code = shelved.deal.removeprefix(puzzle_of(shelved.deal)).removeprefix("-")
        row.set_attribute("data-deal", shelved.deal)
        row["name"].set_text(title_of(shelved.deal, self._game.today) + _ORIGINS[shelved.origin])
        row["state"].set_text(f"{tiles_left(position.cells)} left · {position.score:,} points")
        row["code"].set_text(code)
        draw_picture(row["picture"], position.tints[:_PICTURED_CELLS])
        self._dialog["shelf"].node.append(row.node)

    def _on_click(self, event: DomEvent) -> None:
        if button := closest(event, "[data-tab]"):
            self._tab = button.dataset.tab
            self._draw()
        elif button := closest(event, "[data-turn][aria-disabled=false]"):
            self._numbers[self._tab] += int(button.dataset.turn)
            self._draw()
        elif button := closest(event, "[data-puzzle]"):
            self._leave_for(opening(button.dataset.puzzle))
        elif button := closest(event, "[data-deal]"):
            self._leave_for(rules.OpenDeal(button.dataset.deal))
        elif event.target == self._dialog.element.node:  # the backdrop
            self._dialog.close()

    def _leave_for(self, action: rules.Action) -> None:
        self._dialog.close()
        self._play(action)

    def _copy_link(self) -> None:
        link, note = self._dialog["link"].node, self._dialog["copied"]
        link.select()
        copy(self._dialog.scope, link.value, lambda outcome: note.set_text(_COPYING[outcome]))
