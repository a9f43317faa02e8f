"""Tabs sleep, wake, leave, die, fill storage and restore, in any order. No move is lost."""

from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from pylib.core.entries import SET_ASIDE
from tests.unit.shell.browser import GAME, RULES, SAVE, Browser, saved
from web.shell.storage.backups import Backups

tabs = st.integers(0, 2)


def lines_of(text):
    return RULES.formats[0].loads(text) if text else ()


class ManyTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browser = Browser()
        self.tabs = [self.browser.new_tab() for _ in range(3)]
        self.numbers = count(1)
        self.counted = set()  # moves that a player saw succeed, and has not agreed to lose
        self.is_restoring = False
        self.browser.on_write = self.check_write
        self.tabs[0].open()

    def check_write(self, key, text):
        if key == SAVE and not self.is_restoring:
            before = lines_of(self.browser.values.get(key))
            assert lines_of(text)[: len(before)] == before, "a stale writer won"

    def awake(self, number):
        self.tabs[number].is_awake = True  # and it acts before it hears what it missed
        return self.tabs[number]

    @rule(number=tabs, taking_over=st.booleans(), waits=st.booleans())
    def open(self, number, taking_over, waits):
        self.awake(number).open(taking_over=taking_over)
        if waits:
            self.browser.settle()

    @rule(wakes=st.booleans())
    def play(self, wakes):
        for tab in self.tabs:
            tab.is_awake |= wakes
            if tab.is_awake and tab.driver and tab.play(line := next(self.numbers)):
                self.counted.add(line)

    @rule(number=tabs)
    def sleep(self, number):
        self.tabs[number].is_awake = False

    @rule(number=tabs)
    def leave(self, number):
        self.awake(number).leave()

    @rule(number=tabs)
    def die(self, number):
        tab = self.tabs[number]
        tab.is_awake = False
        in_memory = tab.storage.unstored(GAME)
        self.tabs[number] = self.browser.new_tab()
        if in_memory:  # its notice said that it could not save
            self.counted &= self.safe_lines()

    @rule(number=tabs)
    def hear_one_event(self, number):
        if self.awake(number).unheard:
            self.tabs[number].hear()

    @rule()
    def toggle_full_storage(self):
        self.browser.is_full ^= True

    @rule(number=tabs)
    def restore(self, number):
        tab, line = self.awake(number), next(self.numbers)

        def alone():
            backups = Backups(tab.storage, {GAME.route: GAME}, lambda _: RULES)
            replaced = tab.storage.entries(GAME).get("diary")
            self.is_restoring = True
            if backups.restore({GAME.route: {"diary": saved(line)}}):
                assert backups.before_restore()[GAME.route].get("diary") == replaced
                self.counted = self.counted - set(lines_of(replaced)) | {line}
            self.is_restoring = False
            tab.leave()

        tab.open(taking_over=True, granted=alone)

    def safe_lines(self):
        stored = {GAME.name_for(key): text for key, text in self.browser.values.items()}
        views = [stored, *(tab.storage.entries(GAME) for tab in self.tabs)]
        return {
            line
            for entries in views
            for name, text in entries.items()
            if name and (name == "diary" or name.startswith(SET_ASIDE))
            for line in lines_of(text)
        }

    def teardown(self):
        """Once there is room and all are awake, at most one plays, and storage has every move."""
        self.browser.is_full = False
        for number in range(3):
            self.awake(number).storage.retry()
        self.browser.settle()
        assert sum(bool(tab.driver and tab.claim.is_held()) for tab in self.tabs) <= 1
        assert not any(tab.storage.unstored(GAME) for tab in self.tabs)
        assert self.counted <= self.safe_lines()


TestManyTabs = ManyTabs.TestCase
TestManyTabs.settings = settings(max_examples=120, stateful_step_count=30)
