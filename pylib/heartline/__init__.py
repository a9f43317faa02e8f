"""Heartline: eight companions who listen and remember, by local rules alone.

>>> app = play(new_app(seed=1), Open("luna"))
>>> app = play(app, Send("My name is Sam and I love your smile"))
>>> app = play(app, Deliver("luna"))
>>> app.chat.memory.name, app.chat.connection, app.chat.stage
('Sam', 32, 'Getting closer')
>>> understand("I'm not sad, I'm just 15 minutes late").category
'general'
"""

from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from pylib.heartline.cast import COMPANIONS, Companion
from pylib.heartline.engine import RULES
from pylib.heartline.history import transcript
from pylib.heartline.memory import Fact, Memory, facts
from pylib.heartline.rules import (
    Action,
    Back,
    DeleteAll,
    Deliver,
    EndDate,
    Filter,
    Forget,
    Open,
    QuickAction,
    RequestPhoto,
    Reset,
    Send,
    SetDay,
    new_app,
    play,
)
from pylib.heartline.state import App, Chat, Message

# In the page, language/ arrives in a later pack, and its two names are looked up when used.
with suppress(ModuleNotFoundError):
    from pylib.heartline.language.understanding import Understanding, understand

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("pylib.heartline.language.understanding"), name)


SAVE_FORMATS = RULES.formats

__all__ = [
    "COMPANIONS",
    "RULES",
    "SAVE_FORMATS",
    "Action",
    "App",
    "Back",
    "Chat",
    "Companion",
    "DeleteAll",
    "Deliver",
    "EndDate",
    "Fact",
    "Filter",
    "Forget",
    "Memory",
    "Message",
    "Open",
    "QuickAction",
    "RequestPhoto",
    "Reset",
    "Send",
    "SetDay",
    "Understanding",
    "facts",
    "new_app",
    "play",
    "transcript",
    "understand",
]
