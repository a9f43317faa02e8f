"""Folds the photo panel to its label: as the player chose, or else where height is short."""

from web.shell.bridge import document, window
from web.shell.host import Host

_SETTING = "photo-panel"
_TALL_ENOUGH = 43.125  # rem, from which messages have half of the screen with the panel open
_WIDE_ENOUGH = 32.5  # beyond which the panel stands beside them


class PhotoPanel:
    def __init__(self, host: Host) -> None:
        self._saves = host.saves
        self._root = root = host.root["chat"]
        self._is_open = True
        host.on_click(root["fold"], self._toggle)
        host.scope.on_resize(root.node, self.fit)

    def fit(self) -> None:
        node = self._root.node
        if (choice := self._saves.setting(_SETTING)) in {"open", "folded"}:
            self._draw(is_open=choice == "open")
        # A keyboard that rises for the panel's own box must not fold it away.
        elif node.clientHeight and not self._root["request"].node.matches(":focus"):
            self._draw(is_open=self._has_room())

    def make_way(self) -> None:
        """For a photo that has just come, unless the next request is being typed."""
        root = self._root
        if self._is_open and not (root["request"].node.value or self._has_room()):
            if root["unfolded"].node.matches(":focus-within"):
                root["fold"].node.focus()
            self._saves.set_setting(_SETTING, None)
            self.fit()

    def _has_room(self) -> bool:
        size = window.getComputedStyle(document.documentElement).getPropertyValue("font-size")
        node, rem = self._root.node, float(size.removesuffix("px"))
        height, width = node.clientHeight / rem, node.clientWidth / rem
        return height >= _TALL_ENOUGH or width > _WIDE_ENOUGH

    def _toggle(self) -> None:
        self._saves.set_setting(_SETTING, "folded" if self._is_open else "open")
        self.fit()

    def _draw(self, *, is_open: bool) -> None:
        self._is_open = is_open
        self._root["fold"].set_attribute("aria-expanded", is_open)
        self._root["unfolded"].set_visible(is_open)
