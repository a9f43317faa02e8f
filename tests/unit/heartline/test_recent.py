"""A long chat is kept in two saves between whole ones, and nothing tells the player so."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib import heartline
from pylib.core.driver import Driver
from pylib.core.rules import Moment
from pylib.heartline import RULES, Deliver, Forget, Open, RequestPhoto, Reset, Send
from pylib.heartline.history import dropped_count
from tests.unit.heartline.conversation import VARIED, begin, talk

WHOLE, RECENT = "heartline-chat:luna", "heartline-chat:luna:recent"


class Tab:
    def __init__(self, entries):
        self.entries, self.written = dict(entries), []
        self.driver = Driver(RULES, self, lambda: Moment(0, 0, 0), lambda *_: None, seed=1)

    def change(self, changes):
        self.written += [name for name, text in changes.items() if text]
        self.entries = {name: text for name, text in (self.entries | changes).items() if text}
        return "stored"

    def set_aside(self, name, error):
        del self.entries[name]

    def say(self, *texts):
        for text in texts:
            self.driver.play(Send(text) if isinstance(text, str) else text)
            self.driver.play(Deliver("luna"))
        return self.driver.state.chats["luna"]


@cache
def full_chat():
    app = talk(begin("luna"), RequestPhoto("beach"), "my name is Sam")
    while not dropped_count(app.chat):
        app = talk(app, "x" * 240)
    return RULES.dump(app)


@pytest.fixture
def tab():
    tab = Tab(full_chat())
    while RECENT not in tab.entries:
        tab.say("hello")
    return tab


def test_a_full_chat_is_written_whole_once_in_forty_messages():
    tab = Tab(full_chat())
    first = tab.driver.state.chat.messages[-1].number
    last = tab.say(*(VARIED * 2)[:60]).messages[-1].number
    assert tab.written.count(WHOLE) == last // 40 - first // 40


ACTIONS = st.sampled_from(
    [*[Send("I went hiking"), Deliver("luna")] * 8, Send("😀" * 240), RequestPhoto("cafe")]
) | st.sampled_from([Deliver("ava"), Open("ava"), Open("luna"), Forget("name"), Reset()])


@settings(max_examples=12)
@given(st.lists(ACTIONS, min_size=20, max_size=50), st.integers(0, 20))
def test_a_tab_killed_at_any_moment_loses_nothing(actions, head_start):
    tab = Tab(full_chat())
    tab.say(*VARIED[:head_start])
    for action in actions:
        tab.driver.play(action)
        assert RULES.load(tab.entries).chats == tab.driver.state.chats
        assert sum(name.endswith(":recent") for name in tab.entries) <= 1


@pytest.mark.parametrize("action", [Forget("name"), Reset(), heartline.Back(), Open("ava"), None])
def test_anything_but_a_message_makes_it_whole(tab, action):
    tab.driver.play(Open("luna"))
    tab.say("hello")
    assert RECENT in tab.entries
    tab.driver.play(action) if action else tab.driver.hide()
    assert RECENT not in tab.entries
    assert tab.entries[WHOLE] == RULES.dump(tab.driver.state)[WHOLE]


def test_either_part_opens_when_the_other_is_damaged(tab):
    chat = tab.driver.state.chat
    latest = Tab(tab.entries | {WHOLE: "{"}).driver.state.chat
    assert (latest.messages[-1], latest.memory) == (chat.messages[-1], chat.memory)
    earlier = Tab(tab.entries | {RECENT: "{"}).driver.state.chat
    assert earlier == RULES.load({WHOLE: tab.entries[WHOLE]}).chat
    assert RULES.label(RECENT) == "the latest messages with Luna"


def test_latest_messages_never_join_a_later_save_or_another_chat(tab):
    recent = tab.entries[RECENT]
    tab.say("one more")
    for app in (tab.driver.state, talk(begin("luna"), "a new start")):
        assert RULES.load(RULES.dump(app) | {RECENT: recent}).chat == app.chat
