"""Plays Heartline's actions, saves and draws what comes back, and times the replies."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from pylib import heartline as rules
from pylib.heartline import App, Chat
from pylib.heartline.history import is_nearly_full
from pylib.heartline.patch import patched
from pylib.heartline.rules import typing_seconds, warm_up
from web.games.heartline.background import start_background
from web.games.heartline.chat_screen import ChatScreen
from web.games.heartline.keeping import Keeper
from web.games.heartline.keyboard import stay_above_keyboard
from web.games.heartline.memory_panel import MemoryPanel, export
from web.games.heartline.pictures import Pictures
from web.games.heartline.roster import Roster
from web.shell.host import Host, View
from web.shell.notices import Offer
from web.shell.scope import Cancel

_WARM_UP_PAUSE = 0.05  # seconds, between steps


class HeartlineView:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._keeper = Keeper(host.saves)
        self._app = self._keeper.load()
        self._reply_timers: dict[str, Cancel] = {}
        self._unread: set[str] = set()
        self._warned: set[str] = set()
        pictures = Pictures(host)
        self._roster = Roster(host, pictures, self._play)
        self._chat = ChatScreen(host, pictures, self._play)
        self._memory = MemoryPanel(host, lambda: self._app.chat, self._play)
        for button in host.root.all("[data-opens=help]"):
            host.on_click(button, lambda: host.root["help"].node.showModal())
        for button in host.root.all("[data-opens=memory]"):
            host.on_click(button, self._memory.open)
        host.on_click(host.root["delete-all"], self._confirm_deletion)
        stay_above_keyboard(host, host.root["app"])
        start_background(host, host.root["sky"])
        self._time_replies()
        self._draw()

    def state(self) -> dict[str, Any]:
        app, chat = self._app, self._app.chat
        return {
            "screen": app.screen,
            "typeFilter": app.type_filter,
            "hairFilter": app.hair_filter,
            "selectedId": app.selected_id,
            "locked": app.locked,
            "connection": chat.connection,
            "mood": chat.mood,
            "stage": chat.stage,
            "scene": chat.thread.scene,
            "tone": chat.thread.tone or None,
            "typing": bool(chat.pending),
            "memory": chat.memory._asdict(),
            "photos": chat.photos,
            "messages": [message._asdict() for message in chat.messages],
        }

    def patch(self, changes: Mapping[str, object]) -> None:
        self._become(patched(self._app, changes))

    def _play(self, action: rules.Action) -> None:
        self._become(rules.play(self._app, action))

    def _become(self, app: App) -> None:
        before, self._app = self._app, app
        self._keeper.save(before, app)
        self._time_replies()
        self._draw()
        if (app.screen, app.locked) != (before.screen, before.locked):
            (self._chat if app.screen == "chat" else self._roster).focus(app)
        if app.screen == "chat" != before.screen:
            self._warm_up(warm_up(app.selected_id))
        elif app.screen == "chat" and app.selected_id == before.selected_id:
            self._announce(before.chat, app.chat)

    def _draw(self) -> None:
        app, root = self._app, self._host.root
        root["roster"].set_visible(app.screen == "roster")
        root["chat"].set_visible(app.screen == "chat")
        if app.screen == "roster":
            self._chat.close()
            self._roster.draw(app, self._unread)
            return
        self._unread.discard(app.selected_id)
        self._chat.draw(app)
        self._memory.draw()
        self._warn_if_nearly_full(app.chat)

    def _time_replies(self) -> None:
        """One timer for each companion with something to answer, whichever screen is showing."""
        waiting = {key: chat for key, chat in self._app.chats.items() if chat.pending}
        for key in self._reply_timers.keys() - waiting.keys():
            self._reply_timers.pop(key)()
        for key in waiting.keys() - self._reply_timers.keys():
            seconds = typing_seconds(waiting[key])
            self._reply_timers[key] = self._host.scope.after(seconds, partial(self._deliver, key))

    def _deliver(self, companion_id: str) -> None:
        del self._reply_timers[companion_id]
        self._unread.add(companion_id)
        self._play(rules.Deliver(companion_id))

    def _warm_up(self, steps: Iterator[object]) -> None:
        def step() -> None:
            if next(steps, None):
                self._warm_up(steps)

        self._host.scope.after(_WARM_UP_PAUSE, step)

    def _announce(self, before: Chat, chat: Chat) -> None:
        heard = before.messages[-1].number
        news = [m.text for m in chat.messages[-3:] if m.number > heard and m.sender != "user"]
        if chat.stage != before.stage:
            news.append(f"Stage: {chat.stage}.")
        if news:
            self._host.notices.announce(" ".join(news))

    def _warn_if_nearly_full(self, chat: Chat) -> None:
        key = chat.companion_id
        if not is_nearly_full(chat):
            self._warned.discard(key)
            self._host.notices.dismiss(f"full:{key}")
        elif key not in self._warned:
            self._warned.add(key)
            self._host.notices.show(
                f"Your chat with {chat.companion.name} is nearly at its limit. Once it is full, "
                "the oldest messages make room for new ones. Photos stay.",
                Offer("Export", lambda: export(self._app.chats.get(key, chat))),
                topic=f"full:{key}",
            )

    def _confirm_deletion(self) -> None:
        self._host.confirm(
            "Delete all Heartline data?",
            "Every chat, photo and memory is removed from this browser. This cannot be undone.",
            "Delete all",
            self._delete_all,
        )

    def _delete_all(self) -> None:
        for key in self._warned:
            self._host.notices.dismiss(f"full:{key}")
        self._warned.clear()
        self._unread.clear()
        self._play(rules.DeleteAll())
        self._chat.forget_drafts()
        self._host.saves.delete_all()
        self._host.notices.announce("All Heartline data has been deleted.")


def mount(host: Host) -> View:
    return HeartlineView(host)
