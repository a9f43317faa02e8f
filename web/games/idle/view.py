"""Puts Time & Space's parts together, and sends each tap to the part that owns it."""

from collections.abc import Mapping
from typing import Any

from pylib.idle import CONFIG, flows_of
from pylib.idle.amounts import spelled
from pylib.idle.patch import apply_patch
from pylib.idle.prestige import is_any_ready
from web.games.idle.context import Context
from web.games.idle.menu import TABS, Menu
from web.games.idle.news import News
from web.games.idle.top_bar import TopBar
from web.games.idle.widgets import Widgets
from web.shell.bridge import JsObject, or_none
from web.shell.host import Host, View
from web.shell.page.dom import closest


class IdleView:
    def __init__(self, host: Host) -> None:
        self._context = context = Context(host, CONFIG)
        widgets = Widgets(context)
        self._menu = Menu(context, widgets)
        self._top_bar = TopBar(context, widgets)
        context.redraw = self._draw
        news = News(context, widgets)
        context.on_report, context.show_gains = news.tell, news.show_gains
        host.scope.listen(host.root["idle"].node, "click", self._on_click)
        context.start()

    def state(self) -> dict[str, Any]:
        game = self._context.game
        return {
            "resources": {code: spelled(amount) for code, amount in game.resources.items()},
            "rates": {code: spelled(rate) for code, rate in flows_of(game).net.items()},
            "generators": dict.fromkeys(game.config.generators, 0) | game.generators,
            "multiplier": game.multiplier,
            "tab": self._menu.tab,
            "clicks": game.tallies.get("clicks", 0),
            "items": game.items,
            "artifacts": game.artifacts,
            "active": game.active,
            "equipment": game.equipment,
            "points": game.points,
            "achieved": game.achieved,
        }

    def patch(self, changes: Mapping[str, object]) -> None:
        self._context.catch_up()
        apply_patch(self._context.game, changes)
        if (tab := str(changes.get("tab")).lower()) in TABS:
            self._menu.show(tab)
        self._context.save()
        self._draw()

    def _on_click(self, event: JsObject) -> None:
        self._menu.fold_unless_inside(event)
        control = closest(event, "[data-action]:not([aria-disabled=true])")
        if control:
            owner = or_none(control.closest("[data-code]"))
            code = owner.dataset.code if owner else ""
            self._context.controls[control.dataset.action](code)

    def _draw(self) -> None:
        self._top_bar.draw()
        self._menu.draw()
        self._context.host.root["idle"].set_class("can-prestige", is_any_ready(self._context.game))


def mount(host: Host) -> View:
    return IdleView(host)
