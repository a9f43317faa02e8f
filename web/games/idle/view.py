"""Puts Time & Space's parts together, and sends each tap to the part that owns it."""

from collections.abc import Mapping
from typing import Any

from pylib.core import Step
from pylib.idle import RULES, Game, Report
from web.games.idle.context import Context
from web.games.idle.dock import Dock
from web.games.idle.menu import TABS, Menu
from web.games.idle.news import News
from web.games.idle.top_bar import TopBar
from web.games.idle.widgets import Widgets
from web.shell.bridge import DomEvent, or_none
from web.shell.host import Host, View
from web.shell.page.dom import closest


class IdleView(View):
    def __init__(self, host: Host) -> None:
        self._context = context = Context(host, RULES, self._show, self._draw)
        widgets = Widgets(context)
        self._menu = Menu(context, widgets)
        self._top_bar = TopBar(context, widgets)
        self._news = News(context, widgets)
        self._dock = Dock(context, widgets)
        context.show_skip, context.clear_news = self._news.show_report, self._news.clear
        host.scope.listen(host.root["idle"].node, "click", self._on_click)
        host.set_ticking(context.config.settings.tick_seconds)

    def describe(self) -> dict[str, Any]:
        return {"tab": self._menu.tab}

    def patch(self, changes: Mapping[str, object]) -> None:
        if (tab := str(changes.get("tab")).lower()) in TABS:
            self._menu.show(tab)

    def _on_click(self, event: DomEvent) -> None:
        self._menu.fold_unless_inside(event)
        control = closest(event, "[data-action]:not([aria-disabled=true])")
        if control:
            owner = or_none(control.closest("[data-code]"))
            code = owner.dataset.code if owner else ""
            self._context.controls[control.dataset.action](code)

    def _show(self, before: Game, step: Step[Game, Report]) -> None:
        for report in step.events:
            self._news.tell(report)
        self._draw()

    def _draw(self) -> None:
        self._top_bar.draw()
        self._menu.draw()
        self._dock.draw()


def mount(host: Host) -> View:
    return IdleView(host)
