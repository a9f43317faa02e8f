"""Turns taps and words into Heartline's actions, shows what comes back, and times the replies."""

from functools import partial

from pylib import heartline as rules
from pylib.core import Step
from pylib.heartline import App, Chat
from pylib.heartline.queries import Erased, Loading, is_nearly_full, typing_seconds
from web.games.heartline.background import start_background
from web.games.heartline.chat_screen import ChatScreen
from web.games.heartline.keyboard import stay_above_keyboard
from web.games.heartline.loading import Loader
from web.games.heartline.memory_panel import MemoryPanel, export
from web.games.heartline.pictures import Pictures
from web.games.heartline.roster import Roster
from web.shell.host import Host, View
from web.shell.page.notices import Offer
from web.shell.page.scope import Cancel

_SPOKEN = {
    "date": "Your date begins: {0.text}.",
    "keepsake": "Your date ends. {0.text}",
    "moment": "Stage: {0.theme}. {0.text}",
}


class HeartlineView(View):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._driver = host.drive(rules.RULES, self._show)
        self._play = play = self._driver.play
        self._loader = Loader(host, self._on_loaded, self._draw)
        self._overdue: set[str] = set()  # their typing delay ended before they had loaded
        self._reply_timers: dict[str, Cancel] = {}
        self._unread: set[str] = set()
        self._warned: set[str] = set()
        pictures = Pictures(host)
        self._roster = Roster(host, pictures, play)
        self._chat = ChatScreen(host, pictures, play)
        self._memory = MemoryPanel(host, lambda: self._app.chat, play)
        for button in host.root.all("[data-opens=help]"):
            host.on_click(button, lambda: host.root["help"].node.showModal())
        for button in host.root.all("[data-opens=memory]"):
            host.on_click(button, self._memory.open)
        host.on_click(host.root["delete-all"], self._confirm_deletion)
        stay_above_keyboard(host, host.root["app"])
        start_background(host, host.root["sky"])
        play(Loading(self._loader.missing()))
        if "chat" in host.back.reopened:
            play(rules.Open(self._app.selected_id))

    @property
    def _app(self) -> App:
        return self._driver.state

    def _on_loaded(self, companion_id: str) -> None:
        self._play(Loading(self._loader.missing()))
        if companion_id in self._overdue:
            self._deliver(companion_id)

    def _show(self, before: App, step: Step[App, Erased]) -> None:
        app = step.state
        if step.events:
            self._forget_all()
        self._time_replies()
        self._draw()
        leave = partial(self._play, rules.Back()) if app.screen == "chat" else None
        self._host.back.set_layer("chat", leave)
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
        self._chat.draw(app, is_cut_off=self._loader.has_failed(app.selected_id))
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
        if companion_id in self._app.loading:
            self._overdue.add(companion_id)
            return
        self._overdue.discard(companion_id)
        del self._reply_timers[companion_id]
        self._unread.add(companion_id)
        self._play(rules.Deliver(companion_id))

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
            partial(self._play, rules.DeleteAll()),
        )

    def _forget_all(self) -> None:
        for key in self._warned:
            self._host.notices.dismiss(f"full:{key}")
        self._warned.clear()
        self._unread.clear()
        self._host.notices.announce("All Heartline data has been deleted.")


def mount(host: Host) -> View:
    return HeartlineView(host)
