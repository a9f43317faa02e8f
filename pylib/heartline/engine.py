"""Heartline as the driver and bots see it: settings, a lock and a save for each chat."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pylib.core import RandomStream, Rules, Step
from pylib.core.entries import Changes, Entries, OnDamage, entry_name, read_entry
from pylib.core.rules import Erased, Moment
from pylib.heartline.cast import COMPANIONS
from pylib.heartline.patch import patched
from pylib.heartline.recent import RECENT, chat_changes, read_chat
from pylib.heartline.rules import (
    Action,
    DeleteAll,
    Deliver,
    Open,
    SetDay,
    caught_up,
    new_app,
    play,
    play_early,
)
from pylib.heartline.saves import APP_FORMAT, CHAT_FORMAT, LOCK_FORMAT, restored
from pylib.heartline.state import App


class NoteDay(NamedTuple):
    """`SetDay` with no welcome: a message that is being sent was not written as its answer."""

    day: int


class Loading(NamedTuple):
    """These companions' dialogue has not arrived. Messages to them wait, unread, until it has."""

    companion_ids: tuple[str, ...]


_Action = Action | NoteDay | Loading


class HeartlineRules(Rules[App, _Action, Erased]):
    actions = _Action
    formats = (APP_FORMAT, CHAT_FORMAT, LOCK_FORMAT)

    def start(self, seed: int) -> App:
        return new_app(seed)

    def apply(self, state: App, action: _Action) -> Step[App, Erased]:
        match action:
            case DeleteAll():
                return Step(play(state, action)._replace(loading=state.loading), (Erased(),))
            case NoteDay(day):
                app = play_early(state, SetDay(day))
            case Loading(companion_ids):
                app = _with_loading(state, companion_ids)
            case Deliver(companion_id):
                app = state if companion_id in state.loading else play(state, action)
            case _:
                key = action.companion_id if isinstance(action, Open) else state.selected_id
                app = (play_early if key in state.loading else play)(state, action)
        return Step(state, accepted=False) if app == state else Step(app)

    def describe(self, state: App) -> dict[str, Any]:
        chat, memory = state.chat, state.chat.memory
        return {
            "screen": state.screen,
            "typeFilter": state.type_filter,
            "hairFilter": state.hair_filter,
            "selectedId": state.selected_id,
            "locked": state.locked,
            "connection": chat.connection,
            "mood": chat.mood,
            "stage": chat.stage,
            "scene": chat.thread.scene,
            "tone": chat.thread.tone or None,
            "typing": bool(chat.pending),
            "memory": memory._asdict()
            | {"likes": dict(memory.likes), "notes": [note._asdict() for note in memory.notes]},
            "suggestions": chat.suggestions,
            "date": chat.outing.title if chat.outing else None,
            "photos": chat.photos,
            "messages": [message._asdict() for message in chat.messages],
        }

    def patch(self, state: App, changes: Mapping[str, object]) -> App:
        return patched(state, changes)

    def dump(self, state: App, before: App | None = None) -> dict[str, str]:
        lock = {LOCK_FORMAT.name: LOCK_FORMAT.dumps(True)} if state.locked else {}
        chats = {
            entry_name(CHAT_FORMAT, key): CHAT_FORMAT.dumps(chat)
            for key, chat in state.chats.items()
            if not (before and chat is before.chats.get(key))
        }
        return lock | {APP_FORMAT.name: APP_FORMAT.dumps(state)} | chats

    def load(self, entries: Entries, on_damage: OnDamage | None = None) -> App | None:
        app = read_entry(entries, APP_FORMAT, on_damage=on_damage)
        chats = [*filter(None, (read_chat(entries, key, on_damage) for key in COMPANIONS))]
        lock = read_entry(entries, LOCK_FORMAT, on_damage=on_damage)
        # Only a locked app ever writes a lock, so a damaged one means locked.
        locked = LOCK_FORMAT.name in entries and lock is not False
        if not (app or chats or locked):
            return None
        app = app or new_app(RandomStream(sum(chat.random_state for chat in chats)).bits())
        return restored(app, chats, locked=locked)

    def progress(self, state: App) -> str:
        begun = [chat for chat in state.chats.values() if chat.thread.turn]
        closest = max(begun, key=lambda chat: chat.connection, default=None)
        return f"{closest.companion.name}: {closest.stage}" if closest and not state.locked else ""

    def changes(self, state: App, before: App | None, stored: Entries) -> Changes:
        apart_from_chats = super().changes(state, state, stored)
        return apart_from_chats | chat_changes(state.chats, before.chats if before else {}, stored)

    def settling(self, state: App, stored: Entries) -> Changes:
        return chat_changes(state.chats, state.chats, stored)

    def label(self, name: str) -> str:
        companion = COMPANIONS.get(name.removeprefix(f"{CHAT_FORMAT.name}:").removesuffix(RECENT))
        part = "latest messages" if name.endswith(RECENT) else "chat"
        return f"the {part} with {companion.name}" if companion else ""

    def passing(self, state: App, moment: Moment, action: _Action | None) -> _Action:
        return SetDay(moment.day) if action is None else NoteDay(moment.day)


def _with_loading(app: App, companion_ids: tuple[str, ...]) -> App:
    arrived = [key for key in app.loading if key not in companion_ids]
    app = app._replace(loading=companion_ids)
    for companion_id in arrived:
        app = caught_up(app, companion_id)
    return app


RULES = HeartlineRules()
