"""The second screen: who is there, the meter, the log and the ways to send something."""

from collections.abc import Callable
from functools import partial

from pylib import heartline as rules
from pylib.heartline import App, Chat
from pylib.heartline.queries import HAIR_FILTERS, LONGEST_QUEUE, POINT
from web.games.heartline.choices import Choices
from web.games.heartline.message_log import MessageLog
from web.games.heartline.photo_panel import PhotoPanel
from web.games.heartline.pictures import Pictures
from web.shell.bridge import DomEvent, prefers_reduced_motion, to_js
from web.shell.host import Host
from web.shell.page.dom import Element

_COMPOSING = 229  # Safari ends the composition before its Enter arrives, and leaves this code
_SWELL = {"scale": [1, 1.3, 1]}
_SWELL_MILLISECONDS = 600


class ChatScreen:
    def __init__(
        self, host: Host, pictures: Pictures, play: Callable[[rules.Action], object]
    ) -> None:
        self._host = host
        self._root = root = host.root["chat"]
        self._pictures = pictures
        self._play = play
        self._log = MessageLog(host, pictures)
        self._choices = Choices(host, play)
        self._photo_panel = PhotoPanel(host)
        self._is_full = False
        self._drawn: Chat | None = None
        self._wire_box("message", root["send"], rules.Send)
        self._wire_box("request", root["send-request"], rules.RequestPhoto)
        for button in root.all("[data-quick]"):
            host.on_click(button, partial(play, rules.QuickAction(button.node.dataset.quick)))
        host.on_click(root["back"], partial(play, rules.Back()))
        host.on_click(root["reset"], self._confirm_reset)
        # A box keeps the focus, and so a phone keeps its keyboard up and nothing moves mid-tap.
        for button in root.all(".composer button, .extras button"):
            host.scope.listen(button.node, "mousedown", lambda event: event.preventDefault())

    def draw(self, app: App, *, is_cut_off: bool) -> None:
        root, chat = self._root, app.chat
        if self._drawn and self._drawn.companion_id != chat.companion_id:
            self.close()
        if self._drawn is None:
            self._introduce(chat)
        elif len(chat.photos) > len(self._drawn.photos):
            self._photo_panel.make_way()
        self._draw_meter(chat)
        typing = f"{chat.companion.name} is typing..." if chat.pending else "Ready to chat"
        trouble = "Chat is off" if app.locked else "Can’t reply yet" if is_cut_off else ""
        root["status"].set_text(trouble or typing)
        root["status"].set_class("locked-out", bool(trouble))
        root.set_class("cut-off", is_cut_off)
        self._is_full = chat.companion_id in app.loading and len(chat.pending) >= LONGEST_QUEUE
        self._choices.draw(chat, is_locked=app.locked)
        root["hint"].set_text(_photo_hint(chat))
        root["extras"].set_visible(not app.locked)
        root["composer"].set_visible(not app.locked)
        root["locked"].set_visible(app.locked)
        self._log.draw(chat)
        self._drawn = chat

    def close(self) -> None:
        self._drawn = None
        self._log.close()
        self._choices.close()

    def focus(self, app: App) -> None:
        # Not the message box, which would raise a phone's keyboard over the greeting.
        self._root["locked" if app.locked else "log"].node.focus()

    def _introduce(self, chat: Chat) -> None:
        root, companion = self._root, chat.companion
        self._pictures.draw_portrait(root["portrait"], companion)
        self._photo_panel.fit()
        hair = HAIR_FILTERS[companion.hair].lower()
        root["name"].set_text(companion.name)
        root["meta"].set_text(f"{companion.type.capitalize()} • {hair} • {companion.voice}")
        root["message"].set_attribute("placeholder", f"Message {companion.name}")
        for name in ("message", "request"):
            root[name].node.value = self._host.saves.setting(_draft_name(chat, name)) or ""

    def _draw_meter(self, chat: Chat) -> None:
        root, before = self._root, self._drawn or chat
        root["stage"].set_text(chat.stage)
        root["connection"].set_text(str(chat.connection))
        root["meter"].set_attribute("aria-valuenow", str(chat.connection))
        root["meter"].set_style("--filled", f"{chat.connection_hundredths / POINT}%")
        for name in ("connection", "stage"):
            if getattr(before, name) != getattr(chat, name) and not prefers_reduced_motion():
                root[name].node.animate(to_js(_SWELL), _SWELL_MILLISECONDS)

    def _wire_box(self, name: str, button: Element, action: Callable[[str], rules.Action]) -> None:
        box = self._root[name]

        def keep_draft() -> None:
            if self._drawn:
                self._host.saves.set_setting(_draft_name(self._drawn, name), box.node.value or None)

        def send() -> None:
            if self._is_full:  # the words stay in the box until there is room for them
                return
            text, box.node.value = box.node.value, ""
            self._play(action(text))
            keep_draft()

        def on_key(event: DomEvent) -> None:
            is_enter = getattr(event, "key", "") == "Enter"  # autofill sends events with no key
            if is_enter and not event.isComposing and event.keyCode != _COMPOSING:
                event.preventDefault()
                send()

        self._host.on_click(button, send)
        self._host.scope.listen(box.node, "keydown", on_key)
        self._host.scope.listen(box.node, "input", lambda _: keep_draft())

    def _confirm_reset(self) -> None:
        if self._drawn:
            name = self._drawn.companion.name
            self._host.confirm(
                f"Reset your chat with {name}?",
                f"Its messages, photos and connection start again, and {name} forgets what you "
                "shared. Your other chats stay as they are.",
                "Reset",
                partial(self._play, rules.Reset()),
            )


def _draft_name(chat: Chat, box: str) -> str:
    """What was half typed waits for the same companion, and reaches no other."""
    return f"draft:{chat.companion_id}:{box}"


def _photo_hint(chat: Chat) -> str:
    if any(waiting.kind == "request" for waiting in chat.pending):
        return f"Waiting for {chat.companion.name}..."
    return f"Sent so far: {', '.join(chat.photos)}" if chat.photos else "No pics sent yet"
