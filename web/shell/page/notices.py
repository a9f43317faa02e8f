"""Messages that stay above the game until dismissed, and words for screen readers."""

from typing import NamedTuple

from web.shell.page.dom import Element
from web.shell.page.scope import Callback, Scope


class Offer(NamedTuple):
    """A button on a notice."""

    label: str
    action: Callback
    declined: Callback | None = None  # when the player dismisses the notice instead


class Notices:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._shown: dict[str, Scope] = {}
        self._announcer = Element.with_id("arcade-announcer").node
        scope.defer(self._announcer.replaceChildren)

    def show(self, text: str, offer: Offer | None = None, *, topic: str = "") -> None:
        """Show a notice. It replaces an earlier one on the same topic, or with the same text."""
        topic = topic or text
        self.dismiss(topic)
        scope = self._shown[topic] = self._scope.child()
        notice = Element.with_id("arcade-notice").instantiate()
        notice["text"].set_text(text)
        notice["action"].set_visible(offer is not None)
        if offer:
            notice["action"].set_text(offer.label)
            scope.listen(notice["action"].node, "click", lambda _: offer.action())
        if offer and (declined := offer.declined):
            scope.listen(notice["dismiss"].node, "click", lambda _: declined())
        scope.listen(notice["dismiss"].node, "click", lambda _: self.dismiss(topic))
        Element.with_id("arcade-notices").node.append(notice.node)
        scope.defer(notice.node.remove)

    def dismiss(self, topic: str) -> None:
        if scope := self._shown.pop(topic, None):
            scope.close()

    def announce(self, text: str) -> None:
        """Say something to screen readers only."""
        # A new text node each time, so that the same words twice are read twice.
        self._announcer.replaceChildren(text)
