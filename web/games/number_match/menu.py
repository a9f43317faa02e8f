"""The dialog with the daily deal, levels, unfinished boards, the link and the statistics."""

from collections.abc import Callable

from pylib import number_match as rules
from pylib.number_match.queries import Round, level_of, tiles_left, title_of
from web.games.number_match.panels import today
from web.shell.bridge import DomEvent, fresh_seed
from web.shell.host import Host
from web.shell.page.clipboard import copy
from web.shell.page.dialogs import Dialog
from web.shell.page.dom import Element, closest

_FIRST_LEVELS = 20  # always listed; after them, as many of the latest
_LEVELS_IN_A_ROW = 5
_COPYING = {
    "copied": "Link copied.",
    "refused": "The browser won’t copy it for you. The link is selected.",
}


class Menu:
    """Opens when made, and is gone when closed."""

    def __init__(
        self,
        host: Host,
        game: rules.Game,
        play: Callable[[rules.Action], object],
        show_rules: Callable[[], object],
    ) -> None:
        self._play = play
        self._dialog = dialog = Dialog(host.scope, host.root["menu"])
        self._draw_daily(game)
        self._draw_levels(game)
        self._draw_shelf(game.shelf)
        self._draw_statistics(game)
        dialog["link"].node.value = host.link(deal=game.deal)
        dialog.scope.listen(dialog.element.node, "click", self._on_click)
        dialog.scope.listen(dialog["copy"].node, "click", lambda _: self._copy_link())
        dialog.closes_on("close")
        dialog.closes_on("rules", show_rules)
        dialog.open()

    def _draw_daily(self, game: rules.Game) -> None:
        day, dialog = today(), self._dialog
        deal, is_cleared = rules.daily_deal(day), game.record.has_cleared(day)
        dialog["daily"].set_attribute("data-deal", deal)
        dialog["daily-title"].set_text(title_of(deal))
        dialog["daily-state"].set_text("Cleared ✓" if is_cleared else "Play")

    def _draw_levels(self, game: rules.Game) -> None:
        reached = game.record.level
        last = -(-(reached + 1) // _LEVELS_IN_A_ROW) * _LEVELS_IN_A_ROW
        for level in range(1, last + 1):
            if level <= _FIRST_LEVELS or level > last - _FIRST_LEVELS:
                button = self._append("levels", "level")
                button.set_text(str(level))
                button.set_attribute("data-level", str(level))
                button.set_attribute("aria-label", f"Level {level}")
                button.set_attribute("aria-current", level == level_of(game.deal))
                button.set_flag("disabled", level > reached)

    def _draw_shelf(self, shelf: tuple[Round, ...]) -> None:
        self._dialog["unfinished"].set_visible(bool(shelf))
        for shelved in shelf:
            button = self._append("shelf", "shelved")
            button.set_attribute("data-deal", shelved.deal)
            button["name"].set_text(title_of(shelved.deal))
            button["state"].set_text(f"{tiles_left(shelved.cells)} left")

    def _draw_statistics(self, game: rules.Game) -> None:
        record = game.record
        figures = {"cleared": record.cleared, "unaided": record.unaided, "dailies": record.dailies}
        for name, figure in (figures | {"streak": record.streak(today())}).items():
            self._dialog[name].set_text(f"{figure:,}")

    def _append(self, container: str, template: str) -> Element:
        element = self._dialog[template].instantiate()
        self._dialog[container].node.append(element.node)
        return element

    def _on_click(self, event: DomEvent) -> None:
        if button := closest(event, "[data-deal]"):
            deal = button.dataset.deal
            self._dialog.close(lambda: self._play(rules.OpenDeal(deal)))
        elif button := closest(event, "[data-level]"):
            level = int(button.dataset.level)
            self._dialog.close(lambda: self._play(rules.PlayLevel(level, fresh_seed())))
        elif event.target == self._dialog.element.node:  # the backdrop
            self._dialog.close()

    def _copy_link(self) -> None:
        link, note = self._dialog["link"].node, self._dialog["copied"]
        link.select()
        copy(self._dialog.scope, link.value, lambda outcome: note.set_text(_COPYING[outcome]))
