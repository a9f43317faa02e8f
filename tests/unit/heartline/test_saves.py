import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings

from pylib.core import DataError
from pylib.heartline import Deliver, Open, RequestPhoto, Send, facts, new_app, play, transcript
from pylib.heartline.history import HISTORY_BUDGET, dropped_count, is_nearly_full
from pylib.heartline.memory import Memory, Note, with_note
from pylib.heartline.recent import LONGEST_RECENT
from pylib.heartline.saves import APP_FORMAT, CHAT_FORMAT, LOCK_FORMAT, _row, restored
from pylib.heartline.state import MOST_SAID, Keepsake, Outing
from tests.fuzz import mutations
from tests.unit.heartline.conversation import VARIED, begin, reply, talk

SAVES = Path(__file__).parents[2] / "saves/heartline"
RELEASED_CHAT = (SAVES / "heartline-chat-v1.json").read_text("utf-8")
SAVED_CHAT = (SAVES / "heartline-chat-v2.json").read_text("utf-8")


def resumed(chat):
    return play(restored(new_app(1), [chat], locked=False), Open(chat.companion_id))


def stored_bytes(text):
    return len(text.encode("utf-16-le"))


def test_the_released_save_opens_whole_and_answers_what_was_waiting():
    chat, released = CHAT_FORMAT.loads(RELEASED_CHAT), json.loads(RELEASED_CHAT)["state"]
    kept = ("companion", "random", "connection", "mood", "presets", "pending", "messages")
    saved = json.loads(CHAT_FORMAT.dumps(chat))["state"]
    assert {name: saved[name] for name in kept} == {name: released[name] for name in kept}
    values = {fact.value for fact in facts(chat.memory)}
    assert values == {"Sam", "cars", "coffee", "hiking", "mornings", "ramen", "a dog"}
    assert (chat.photos, chat.thread.scene, chat.best_stage) == (("beach",), "beach", 2)
    app = play(play(resumed(chat), Deliver("luna")), Deliver("luna"))
    assert app.chat.photos == ("beach", "cafe")
    assert "ramen" in reply(talk(app, "what's my favourite food?"))


@pytest.mark.parametrize(
    ("question", "answer"),
    [("name", "Alex"), ("food", "curry"), ("film", "Alien"), ("job", "welder"), ("colour", "teal")],
)
def test_a_question_that_the_release_left_open_still_takes_its_answer(question, answer):
    released = json.loads(RELEASED_CHAT)
    released["state"]["thread"] |= {"question": question, "last": {}}
    released["state"]["pending"] = []
    app = talk(resumed(CHAT_FORMAT.loads(json.dumps(released))), answer)
    assert answer in [fact.value for fact in facts(app.chat.memory)]


def test_a_reload_after_every_message_changes_nothing():
    steady = reloaded = begin("ava")
    for message in VARIED:
        steady = talk(steady, message)
        reloaded = resumed(CHAT_FORMAT.loads(CHAT_FORMAT.dumps(talk(reloaded, message).chat)))
    assert reloaded.chat == steady.chat


@settings(max_examples=150)
@given(mutations(SAVED_CHAT) | mutations(RELEASED_CHAT))
def test_any_accepted_mutation_plays_on(text):
    chat = None
    with suppress(DataError):
        chat = CHAT_FORMAT.loads(text)
    if chat:
        app = talk(resumed(chat), "what do you know about me?", "pizza", *VARIED[:12])
        assert CHAT_FORMAT.loads(CHAT_FORMAT.dumps(app.chat)) == app.chat
        assert transcript(app.chat).encode()


def test_five_hundred_ordinary_messages_fit_without_a_warning():
    chat = talk(begin("jace"), *(VARIED * 3)[:250]).chat
    assert len(chat.messages) > 500
    assert (dropped_count(chat), is_nearly_full(chat)) == (0, False)


def test_the_warning_comes_before_old_messages_go_and_photos_stay():
    app, warnings = talk(begin(), RequestPhoto("beach")), 0
    while not dropped_count(app.chat):
        warnings += is_nearly_full(app.chat)
        app = talk(app, "x" * 240)
    app = talk(app, *["😀" * 240] * 20, RequestPhoto("beach"))
    assert warnings >= 10
    assert app.chat.messages[0].kind == "photo"
    assert app.chat.messages[1].number > 20
    assert "scroll up" in reply(app).lower()


@pytest.mark.parametrize("character", ["😀", '"'])
def test_eight_of_the_largest_chats_stay_within_the_budget(character):
    app = talk(begin(), *VARIED)
    for _ in range(200):
        app = play(app, Send(character * 240))
    things = [f"{letter}{'𠀀' * 31}" for letter in "abcdefghijklmnopqrstuvwxyzABCDEF"]
    memory = Memory("𠀀" * 40, dict.fromkeys(things[:16], 99), tuple(things[16:]))
    for number in range(70):
        memory = with_note(memory, Note("fact", value=f"{number}{character * 97}"))
    events = [*app.chat.thread.last, *(f"callback.photo.{number}" for number in range(20))]
    chat = app.chat._replace(
        memory=memory,
        thread=app.chat.thread._replace(last=dict.fromkeys(events, 10**9)),
        said=tuple(range(999_000, 999_000 + MOST_SAID)),
        outing=Outing("x" * 12, "x" * 32, "x" * 12, 16, 16, "x" * 100),
        dates=(Keepsake("x" * 12, "x" * 32, "x" * 100),) * 5,
    )
    assert dropped_count(chat) > 0
    keys_and_progress = 1000
    others = APP_FORMAT.dumps(app) + LOCK_FORMAT.dumps(True) + " " * keys_and_progress
    assert 8 * stored_bytes(CHAT_FORMAT.dumps(chat)) + stored_bytes(others) <= 1.5 * 2**20
    # One chat at a time is in two saves, and only while all but its messages would fit the second.
    in_two = 2 * (HISTORY_BUDGET + 2 * LONGEST_RECENT)
    assert 7 * stored_bytes(CHAT_FORMAT.dumps(chat)) + in_two + stored_bytes(others) <= 1.5 * 2**20


def test_the_transcript_names_each_speaker():
    lines = transcript(talk(begin(), "<b>hi</b>", RequestPhoto("car")).chat).splitlines()
    assert lines[2] == "Heartline: Roleplay-style local chat with memory."
    assert lines[4] == "You: <b>hi</b>"
    assert lines[-1] == "Luna (photo): Luna sent a car pic: car"


def test_saving_after_a_message_words_only_that_message():
    app = resumed(CHAT_FORMAT.loads(SAVED_CHAT))
    CHAT_FORMAT.dumps(app.chat)
    before = _row.cache_info().misses
    CHAT_FORMAT.dumps(play(app, Send("A line that no other test has saved")).chat)
    assert _row.cache_info().misses == before + 1
