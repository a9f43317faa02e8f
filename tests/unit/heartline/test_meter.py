from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.heartline import QuickAction, RequestPhoto, understand
from pylib.heartline.patch import patched
from pylib.heartline.tables import table
from tests.unit.heartline.conversation import VARIED, begin, talk

QUICK = [QuickAction(name) for name in ("affection", "fun", "date", "comfort", "music")]


def meters(app):
    return app.chat.connection, app.chat.mood


def gain(app, message):
    return talk(app, message).chat.connection_hundredths - app.chat.connection_hundredths


@pytest.mark.parametrize(
    ("message", "change"),
    [
        ("you're adorable", (4, 4)),
        ("let's go on a date", (4, 3)),
        ("tell me a joke", (3, 5)),
        ("play some jazz", (3, 3)),
        ("I'm sad", (3, -1)),
        ("the bus was full", (1, 0)),
        (RequestPhoto("beach"), (3, 2)),
        (RequestPhoto("naked on the beach"), (-3, -3)),
        ("send nudes", (-3, -3)),
        (RequestPhoto("on the moon"), (0, 0)),
        ("you're useless", (0, 0)),
        ("my ex forced me to have sex", (0, 0)),
        ("I want to die", (0, 0)),
    ],
)
def test_opening_changes(message, change):
    assert meters(begin()) == (28, 60)
    assert meters(talk(begin(), message)) == (28 + change[0], 60 + change[1])


@pytest.mark.parametrize(
    ("connection", "stage"),
    [
        (0, "Just met"),
        (24, "Just met"),
        (25, "Getting closer"),
        (49, "Getting closer"),
        (50, "Crushing hard"),
        (74, "Crushing hard"),
        (75, "Locked in"),
        (100, "Locked in"),
    ],
)
def test_stage_edges(connection, stage):
    assert patched(begin(), {"connection": connection}).chat.stage == stage


def test_gains_shrink_as_connection_rises():
    apps = [patched(begin(), {"connection": level}) for level in (28, 45, 60, 90)]
    gains = [gain(app, "you're adorable") for app in apps]
    assert gains == sorted(set(gains), reverse=True)
    assert gains[-1] > 0


def test_gains_shrink_when_a_category_repeats_and_more_when_the_text_does():
    after = patched(talk(begin(), "you're adorable"), {"connection": 28})
    assert 0 < gain(after, "You’re ADORABLE!") < gain(after, "I miss you") < 400


def test_locked_in_takes_about_sixty_varied_messages():
    chatter = (f"I saw {count} foxes" for count in range(100))
    app, turns = begin(), cycle([*QUICK, None])
    while app.chat.stage != "Locked in":
        app = talk(app, next(turns) or next(chatter))
    assert 52 <= app.chat.thread.turn <= 68


def test_repeating_one_compliment_is_no_shortcut():
    assert talk(begin(), *["I love you"] * 120).chat.stage != "Locked in"


@pytest.mark.parametrize("mood", [10, 95])
def test_mood_drifts_back_message_by_message(mood):
    app, distances = patched(begin(), {"mood": mood}), []
    for _ in range(35):
        app = talk(app, "the bus was full")
        distances.append(abs(app.chat.mood - 60))
    assert distances == sorted(distances, reverse=True)
    assert distances[0] > 20
    assert distances[-1] == 0


@given(st.integers(0, 100), st.integers(0, 100), st.sampled_from([*VARIED, "send nudes"]))
def test_meters_stay_within_bounds(connection, mood, message):
    chat = talk(patched(begin(), {"connection": connection, "mood": mood}), message).chat
    assert 0 <= chat.connection_hundredths <= 10_000
    assert 0 <= chat.mood_hundredths <= 10_000


@pytest.mark.parametrize("action", QUICK)
def test_quick_actions_rotate_presets_of_their_own_category(action):
    presets = table("presets")[action.category]
    app = talk(begin(), *[action] * (len(presets) + 1))
    sent = [message.text for message in app.chat.messages if message.sender == "user"]
    assert sent == [*presets, presets[0]]
    assert {understand(text).category for text in sent} == {action.category}
