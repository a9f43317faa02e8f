"""The tabs at the left, which fold behind a burger on a narrow screen."""

from collections.abc import Callable
from importlib import import_module

from web.games.idle.context import Context
from web.games.idle.widgets import Widgets
from web.shell.bridge import DomEvent, or_none
from web.shell.page.dom import closest

TABS = (
    "generators",
    "resources",
    "inventory",
    "characters",
    "prestige",
    "achievements",
    "stats",
    "saves",
)


class Menu:
    def __init__(self, context: Context, widgets: Widgets) -> None:
        self.tab = TABS[0]
        self._context, self._widgets = context, widgets
        self._root = root = context.host.root
        self._drawers: dict[str, Callable[[], None]] = {}
        self._scrolled: dict[str, float] = {}
        self._unfolded = False
        context.controls |= {"tab": self._choose, "menu": lambda _: self._toggle()}
        context.host.scope.listen(root["idle"].node, "keydown", self._on_key)

    def show(self, tab: str) -> None:
        if tab == self.tab:
            return
        page, left = self._root["page"].node, self.tab
        self._scrolled[left] = page.scrollTop
        for name, shown in ((left, False), (tab, True)):
            self._root[f"{name}-panel"].set_visible(shown)
            self._root[f"{name}-tab"].set_attribute("aria-selected", shown)
            self._root[f"{name}-tab"].set_attribute("tabindex", "0" if shown else "-1")
        self.tab, self._context.is_list_held = tab, False
        go_home = None if tab == TABS[0] else lambda: self.show(TABS[0])
        self._context.host.back.set_layer("tab", go_home)
        self._context.redraw()
        if self._scrolled[left] or self._scrolled.get(tab):  # since setting it forces a layout
            page.scrollTop = self._scrolled.get(tab, 0)

    def draw(self) -> None:
        if self.tab not in self._drawers:
            module = import_module(f"web.games.idle.tabs.{self.tab}")
            panel = self._root[f"{self.tab}-panel"]
            self._drawers[self.tab] = module.open_tab(self._context, self._widgets, panel)
        self._drawers[self.tab]()

    def fold_unless_inside(self, event: DomEvent) -> None:
        if self._unfolded and not closest(event, ".menu, .burger"):
            self._set_unfolded(False)

    def _choose(self, tab: str) -> None:
        self.show(tab)
        self._fold()

    def _toggle(self) -> None:
        self._set_unfolded(not self._unfolded)
        if self._unfolded:
            self._root[f"{self.tab}-tab"].node.focus()

    def _fold(self) -> None:
        if self._unfolded:
            self._set_unfolded(False)
            self._root["burger"].node.focus()

    def _set_unfolded(self, unfolded: bool) -> None:
        self._unfolded = unfolded
        self._root["burger"].set_attribute("aria-expanded", unfolded)
        self._root["idle"].set_class("unfolded", unfolded)
        self._context.host.back.set_layer("menu", self._fold if unfolded else None)

    def _on_key(self, event: DomEvent) -> None:
        key, index = or_none(event.key), TABS.index(self.tab)
        moves = {"ArrowDown": index + 1, "ArrowUp": index - 1, "Home": 0, "End": -1}
        if key == "Escape":
            self._fold()
        elif key in moves and closest(event, "[role=tab]"):
            event.preventDefault()
            self.show(TABS[moves[key] % len(TABS)])
            self._root[f"{self.tab}-tab"].node.focus()
