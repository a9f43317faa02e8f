"""The suggested replies, and the bar that names a date and leads out of it."""

from collections.abc import Callable
from functools import partial

from pylib import heartline as rules
from pylib.heartline import Chat
from web.shell.bridge import document
from web.shell.host import Host
from web.shell.page.dom import Element


class Choices:
    def __init__(self, host: Host, play: Callable[[rules.Action], object]) -> None:
        self._root = root = host.root["chat"]
        self._play = play
        self._buttons = root["suggestions"].all("button")
        self._shown: tuple[str, ...] = ()
        self._is_waiting = False
        self._is_on_date = False
        for place, button in enumerate(self._buttons):
            host.on_click(button, partial(self._choose, place))
        host.on_click(root["end-date"], self._end_date)

    def draw(self, chat: Chat, *, is_locked: bool) -> None:
        """While a reply is on its way the last choices stay, dimmed, so that nothing jumps."""
        root, outing = self._root, None if is_locked else chat.outing
        shown = () if is_locked else self._shown if chat.pending else chat.suggestions
        if len(shown) < len(self._shown):
            self._rescue_focus(*self._buttons[len(shown) :])
        if self._is_on_date and not outing:
            self._rescue_focus(root["end-date"])
        self._shown, self._is_waiting, self._is_on_date = shown, bool(chat.pending), bool(outing)
        root.set_class("choosing", bool(shown or outing))
        root.set_attribute("data-place", chat.thread.scene if outing else None)
        root["suggestions"].set_visible(bool(shown or outing))
        for place, button in enumerate(self._buttons):
            button.set_visible(place < len(shown))
            button.set_text(shown[place] if place < len(shown) else "")
            button.set_attribute("aria-disabled", self._is_waiting)
        root["outing"].set_visible(bool(outing))
        root["outing-title"].set_text(outing.title if outing else "")
        root["end-date"].set_attribute("aria-disabled", self._is_waiting)

    def close(self) -> None:
        self._shown, self._is_on_date = (), False

    def _choose(self, place: int) -> None:
        if not self._is_waiting and place < len(self._shown):
            self._play(rules.Send(self._shown[place]))

    def _end_date(self) -> None:
        if not self._is_waiting:
            self._play(rules.EndDate())

    def _rescue_focus(self, *going: Element) -> None:
        if any(document.activeElement == button.node for button in going):
            self._root["log"].node.focus()
