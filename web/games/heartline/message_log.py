"""The bubbles. Only the latest are in the page, until the player scrolls up for more."""

from pylib.heartline import Chat, Companion, Message
from pylib.heartline.queries import dropped_count
from web.games.heartline.pictures import Pictures
from web.shell.bridge import DomEvent
from web.shell.host import Host
from web.shell.page.dom import Element, KeyedList

_PAGE = 60  # messages
_NEAR_THE_END = 60  # pixels
_NEAR_THE_TOP = 400


class MessageLog:
    def __init__(self, host: Host, pictures: Pictures) -> None:
        self._root = root = host.root["chat"]
        self._pictures = pictures
        self._rows = KeyedList(root["messages"], root["bubble"], _row_key, self._draw_row)
        self._companion: Companion | None = None  # whose rows those are
        self._chat: Chat | None = None
        self._shown = _PAGE
        self._newest_seen = 0
        self._scrolled_up = False
        host.on_click(root["earlier"], self._show_earlier)
        host.scope.listen(root["log"].node, "scroll", self._on_scroll, passive=True)

    def draw(self, chat: Chat) -> None:
        before, self._chat = self._chat, chat
        newest = chat.messages[-1]
        continues = before is not None and before.companion_id == chat.companion_id
        self._newest_seen = before.messages[-1].number if before and continues else newest.number
        added = newest.number - self._newest_seen
        needs_reading = added > 0 and (newest.sender == "user" or newest.kind == "care")
        if not continues or added < 0 or needs_reading:
            self._jump_to_the_end()
        elif self._scrolled_up:
            self._shown += added  # so that what is being read stays where it is
        self._root["typing"].set_visible(bool(chat.pending))
        self._update(chat)
        if needs_reading and newest.kind == "care":
            self._rows.rows[newest].node.scrollIntoView()

    def close(self) -> None:
        self._chat = None

    def _update(self, chat: Chat) -> None:
        has_earlier = len(chat.messages) > self._shown
        if self._companion is not chat.companion:
            self._companion = chat.companion
            self._rows.update(())
        self._rows.update(chat.messages[-self._shown :])
        self._root["earlier"].set_visible(has_earlier)
        dropped = dropped_count(chat)
        self._root["dropped"].set_visible(bool(dropped) and not has_earlier)
        self._root["dropped"].set_text(f"Older messages removed to make room: {dropped}")

    def _jump_to_the_end(self) -> None:
        self._shown = _PAGE
        if self._scrolled_up:  # asking the browser would cost a layout on every message
            self._root["log"].node.scrollTop = 0
            self._scrolled_up = False

    def _on_scroll(self, event: DomEvent) -> None:
        log = event.target
        from_the_end = -log.scrollTop  # the log is reversed
        self._scrolled_up = from_the_end > _NEAR_THE_END
        if self._scrolled_up and log.scrollHeight - log.clientHeight - from_the_end < _NEAR_THE_TOP:
            self._show_earlier()

    def _show_earlier(self) -> None:
        if self._chat and self._shown < len(self._chat.messages):
            self._shown += _PAGE
            self._update(self._chat)

    def _draw_row(self, bubble: Element, message: Message) -> None:
        companion = self._companion
        assert companion
        speakers = {"user": "You: ", "companion": f"{companion.name}: "}
        bubble["speaker"].set_text(speakers.get(message.sender, ""))
        bubble["text"].set_text(message.text)
        bubble.set_attribute("data-sender", message.sender)
        bubble.set_attribute("data-kind", message.kind)
        if message.number > self._newest_seen:
            bubble.set_class("arriving", True)
        if message.kind == "photo":
            photo = self._root["photo"].instantiate()
            self._pictures.draw_photo(photo, companion, message.theme)
            bubble.node.prepend(photo.node)
        elif message.theme:
            bubble.set_attribute("data-theme", message.theme)
            if message.kind == "keepsake":
                bubble["text"].set_text(message.text.replace(": ", "\n", 1))
        elif message.kind == "care":
            bubble.node.append(self._root["helplines"].instantiate().node)


def _row_key(message: Message) -> Message:
    """The whole message, because numbers start again after a reset."""
    return message
