"""A browser of several tabs, in plain Python: one storage, late events, and timers."""

from itertools import count
from typing import NamedTuple

from pylib.core import Rules, SaveFormat, Step
from pylib.core.driver import Driver
from pylib.core.rules import Moment
from web.shell.storage.listing import Listing
from web.shell.storage.one_writer import Claim
from web.shell.storage.saves import Saves
from web.shell.storage.storage import Storage

GAME = Listing("diary", "diary", "Diary", "one", keys=[], lasting=["lock"], progress={})


class Write(NamedTuple):
    line: int


def _decode(field):
    return tuple(item.integer() for item in field.items(999))


class Diary(Rules):
    """Its state lists every move, so that a lost one shows."""

    actions = Write
    formats = (SaveFormat("diary", list, _decode), SaveFormat("lock", list, _decode))

    def start(self, seed):
        return ()

    def apply(self, state, action):
        return Step((*state, action.line))

    def describe(self, state):
        return {}

    def progress(self, state):
        return f"{len(state)} lines" if state else ""

    def label(self, name):
        return f"page {name[6:]}" if name.startswith("diary:") else ""


RULES = Diary()
SAVE = GAME.key_for("diary")


def saved(*lines):
    return RULES.formats[0].dumps(lines)


class Browser:
    def __init__(self):
        self.values = {}
        self.is_full = False
        self.now = 0.0
        self.tabs = []
        self.on_write = lambda key, text: None

    def new_tab(self):
        self.tabs.append(Tab(self, f"tab{len(self.tabs)}"))
        return self.tabs[-1]

    def write(self, writer, key, text):
        if self.values.get(key) == text:
            return
        self.on_write(key, text)
        self.values.pop(key) if text is None else self.values.update({key: text})
        for tab in self.tabs:
            if tab is not writer:
                tab.unheard.append((key, text))

    def settle(self):
        """Every tab that is awake hears its events, and runs its timers in order."""
        while True:
            awake = [tab for tab in self.tabs if tab.is_awake]
            if listener := next((tab for tab in awake if tab.unheard), None):
                listener.hear()
            elif timers := [(due, tab) for tab in awake for due in tab.timers]:
                due, tab = min(timers, key=lambda timer: timer[0][0])
                self.now = max(self.now, due[0])
                tab.timers.pop(due)()
            else:
                return


class Tab:
    """It is its own `Device`, and wires the parts together as a visit does."""

    is_denied = False

    def __init__(self, browser, name):
        self.browser, self.name = browser, name
        self.is_awake = True
        self.unheard, self.timers, self._numbers = [], {}, count()
        self.storage = Storage(self)
        self.claim = self.driver = self.saves = None
        self.damage = []

    def get(self, key):
        return self.browser.values.get(key)

    def set(self, key, text):
        if self.browser.is_full and len(text) > len(self.get(key) or ""):
            return "full"
        return self.browser.write(self, key, text)

    def remove(self, key):
        self.browser.write(self, key, None)

    def all_keys(self):
        return list(self.browser.values)

    def after(self, seconds, action):
        due = (self.browser.now + seconds, next(self._numbers))
        self.timers[due] = action
        return lambda: self.timers.pop(due, None)

    def hear(self):
        key, text = self.unheard.pop(0)
        self.storage.retry()
        if self.claim:
            self.claim.hear(key, text)

    def open(self, *, taking_over=False, granted=None):
        self.leave()
        self.claim = Claim(self, GAME, self.name, self.after, self.leave)
        self.claim.request(granted or self._mount, self.leave, taking_over=taking_over)
        return self

    def leave(self):
        driver, claim = self.driver, self.claim
        if driver:
            driver.hide()
        if claim:
            claim.release()
        self.claim = self.driver = None
        self.timers.clear()

    def play(self, line):
        """Whether the move counted: it was stored, or is held until there is room."""
        self.driver.play(Write(line))
        return self.saves.entries.get("diary") == saved(*self.driver.state)

    def _mount(self):
        def refused():
            self.after(0, self.leave)

        def damaged(name, text, error):
            self.damage.append(name)

        self.saves = Saves(self.storage, GAME, self.claim.is_held, refused, damaged)
        self.driver = Driver(RULES, self.saves, lambda: Moment(0, 0, 0), lambda *_: None, seed=0)
