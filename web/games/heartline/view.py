"""Plays Heartline's actions, saves and draws what comes back, and times the replies."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pylib import heartline as rules
from pylib.heartline import App, Chat
from pylib.heartline.history import is_nearly_full
from pylib.heartline.patch import patched
from pylib.heartline.rules import caught_up, play_early, typing_seconds
from web.games.heartline.background import start_background
from web.games.heartline.chat_screen import ChatScreen
from web.games.heartline.keeping import Keeper
from web.games.heartline.keyboard import stay_above_keyboard
from web.games.heartline.loading import Loader
from web.games.heartline.memory_panel import MemoryPanel, export
from web.games.heartline.pictures import Pictures
from web.games.heartline.roster import Roster
from web.shell.bridge import window
from web.shell.host import Host, View
from web.shell.page.notices import Offer
from web.shell.page.scope import Cancel

_FIRST_DAY_OF_1970 = 719_163  # as `date.toordinal()` counts
_DAY_MINUTES = 24 * 60
_SPOKEN = {"date": "Your date begins: {0.text}.", "moment": "Stage: {0.theme}. {0.text}"}


class HeartlineView:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._keeper = Keeper(host.saves)
        self._app = rules.play(self._keeper.load(), rules.SetDay(_today()))
        self._loader = Loader(host, self._catch_up, self._draw)
        self._overdue: set[str] = set()  # their typing delay ended before they had loaded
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
        host.on_visibility(lambda visible: self._become(self._dated()) if visible else None)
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
            "memory": chat.memory._asdict() | {"notes": [n._asdict() for n in chat.memory.notes]},
            "suggestions": chat.suggestions,
            "date": chat.outing.title if chat.outing else None,
            "photos": chat.photos,
            "messages": [message._asdict() for message in chat.messages],
        }

    def patch(self, changes: Mapping[str, object]) -> None:
        self._become(patched(self._app, changes))

    def _play(self, action: rules.Action) -> None:
        key = action.companion_id if isinstance(action, rules.Open) else self._app.selected_id
        play = rules.play if self._loader.is_ready(key) else play_early
        # No welcome yet: a message that is being sent was not written as an answer to one.
        self._become(play(play_early(self._app, rules.SetDay(_today())), action))

    def _dated(self) -> App:
        play = rules.play if self._loader.is_ready(self._app.selected_id) else play_early
        return play(self._app, rules.SetDay(_today()))

    def _catch_up(self, companion_id: str) -> None:
        self._become(caught_up(self._app, companion_id))
        if companion_id in self._overdue:
            self._deliver(companion_id)

    def _become(self, app: App) -> None:
        before, self._app = self._app, app
        self._keeper.save(before, app)
        self._time_replies()
        self._draw()
        if (app.screen, app.locked) != (before.screen, before.locked):
            (self._chat if app.screen == "chat" else self._roster).focus(app)
        if app.screen == "chat" == before.screen and app.selected_id == before.selected_id:
            self._announce(before.chat, app.chat)

    def _draw(self) -> None:
        app, root = self._app, self._host.root
        wanted = {key for key, chat in app.chats.items() if chat.pending}
        self._loader.want(wanted | {app.selected_id} if app.screen == "chat" else wanted)
        root["roster"].set_visible(app.screen == "roster")
        root["chat"].set_visible(app.screen == "chat")
        if app.screen == "roster":
            self._chat.close()
            self._roster.draw(app, self._unread)
            return
        self._unread.discard(app.selected_id)
        key = app.selected_id
        self._chat.draw(
            app, is_loaded=self._loader.is_ready(key), is_cut_off=self._loader.has_failed(key)
        )
        self._memory.draw()
        self._warn_if_nearly_full(app.chat)

    def _time_replies(self) -> None:
        """One timer for each companion with something to answer, whichever screen is showing."""
        waiting = {key: chat for key, chat in self._app.chats.items() if chat.pending}
        for key in self._reply_timers.keys() - waiting.keys():
            self._reply_timers.pop(key)()
            self._overdue.discard(key)
        for key in waiting.keys() - self._reply_timers.keys():
            seconds = typing_seconds(waiting[key])
            self._reply_timers[key] = self._host.scope.after(seconds, partial(self._deliver, key))

    def _deliver(self, companion_id: str) -> None:
        if not self._loader.is_ready(companion_id):
            self._overdue.add(companion_id)
            return
        self._overdue.discard(companion_id)
        del self._reply_timers[companion_id]
        self._unread.add(companion_id)
        self._become(rules.play(self._app, rules.Deliver(companion_id)))

    def _announce(self, before: Chat, chat: Chat) -> None:
        heard = before.messages[-1].number
        new = [m for m in chat.messages[-3:] if m.number > heard and m.sender != "user"]
        news = [_SPOKEN.get(message.kind, "{0.text}").format(message) for message in new]
        if chat.stage != before.stage and all(message.kind != "moment" for message in new):
            news.append(f"Stage: {chat.stage}.")
        if new and chat.suggestions:
            news.append(f"Suggested replies: {'; '.join(chat.suggestions)}")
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
        self._chat.forget_all()
        self._host.saves.delete_all()
        self._host.notices.announce("All Heartline data has been deleted.")


def _today() -> int:
    now = window.Date.new()
    minutes = now.getTime() // 60_000 - now.getTimezoneOffset()
    return int(minutes // _DAY_MINUTES) + _FIRST_DAY_OF_1970


def mount(host: Host) -> View:
    return HeartlineView(host)
