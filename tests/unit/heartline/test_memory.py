import pytest

from pylib.heartline import Forget, Open, facts, play
from tests.unit.heartline.conversation import asked, begin, reply, says, talk


def known(app):
    return {fact.key: fact.value for fact in facts(app.chat.memory)}


def test_a_name_and_a_like_from_one_sentence_are_recalled():
    app = talk(begin(), "my name is Sam and I like cars")
    assert known(app) == {"name": "Sam", "like:cars": "cars"}
    assert "Sam" in reply(talk(app, "what's my name?"))
    assert "cars" in reply(talk(app, "what do I like?"))
    assert known(play(app, Open("nyla"))) == {}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("actually, call me Alex", "Alex"),
        ("no, it's Alex", "Alex"),
        ("sorry I meant Alex", "Alex"),
        ("my name is not Sam", ""),
        ("don't call me that", ""),
        ("don't call me later", "Sam"),
        ("I'm tired", "Sam"),
        ("it's raining", "Sam"),
        ("it's Friday", "Sam"),
    ],
)
def test_a_name_is_open_to_correction(text, name):
    assert talk(begin(), "my name is Sam", text).chat.memory.name == name


def test_its_someone_is_no_correction_later_on():
    assert talk(begin(), "I'm Sam", "hi", "ok", "ok", "it's Alex").chat.memory.name == "Sam"


def test_hating_something_removes_the_like():
    app = talk(begin(), "I love coffee", "I like the beach", "I hate coffee")
    assert says(app, "unliked")
    app = talk(app, "I spilled a coffee", "then another coffee")
    assert known(app) == {"like:beach": "the beach", "dislike:coffee": "coffee"}
    assert "coffee" not in reply(talk(app, "what do I like"))
    assert "dislike:coffee" not in known(talk(app, "ok, I love coffee again"))


def test_a_passing_mention_counts_the_second_time():
    once = talk(begin(), "I was at the beach", "do you like the beach?")
    assert known(once) == {}
    assert talk(once, "the ocean was warm").chat.memory.likes == {"beach": 2}


@pytest.mark.parametrize(
    ("question", "text", "learned"),
    [
        ("name", "Sam", {"name": "Sam"}),
        ("name", "it's priya :)", {"name": "Priya"}),
        ("name", "why do you ask?", {}),
        ("name", "not telling", {}),
        ("name", "nope", {}),
        ("name", "guess", {}),
        ("name", "cool", {}),
        ("name", "the bus was full", {}),
        ("coffee", "yes!", {"like:coffee": "coffee"}),
        ("coffee", "not really", {"dislike:coffee": "coffee"}),
        ("coffee", "no idea", {}),
        ("beach", "I love it", {"like:beach": "the beach"}),
        ("cars", "I saw a fox", {}),
        ("food", "hmm, probably fried chicken", {"answer:food": "fried chicken"}),
        ("food", "pizza, you?", {"answer:food": "pizza"}),
        ("food", "I don't know", {}),
        ("food", "still raining", {}),
        ("food", "tell me a joke", {}),
        ("food", "play some jazz", {}),
        ("film", "The Princess Bride", {"answer:film": "The Princess Bride"}),
        ("film", "I'm thinking of learning Spanish", {}),
        ("place", "Japan", {"answer:place": "Japan"}),
        ("colour", "dark green", {"answer:colour": "dark green"}),
        ("colour", "bananas", {}),
        ("job", "I'm a nurse", {"answer:job": "nurse"}),
        ("job", "I'm hungry", {}),
        ("pet", "yes, two cats", {"answer:pet": "a cat"}),
        ("pet", "nope", {"answer:pet": "none"}),
        ("hours", "night owl for sure", {"answer:hours": "late nights"}),
        ("season", "fall", {"answer:season": "autumn"}),
    ],
)
def test_answers_are_heard_and_other_talk_is_not_mistaken_for_one(question, text, learned):
    assert known(talk(asked(question), text)) == learned


def test_the_companion_reacts_to_an_answer_and_can_recall_it():
    app = talk(asked("food"), "ramen, what about you?")
    assert says(app, "heard.food")
    assert says(app, "opinion.food")
    assert "ramen" in reply(talk(app, "what's my favourite food?")).lower()


def test_each_fact_can_be_forgotten_alone():
    app = talk(begin(), "I'm Sam, I like cats, I hate cars, my favourite colour is teal")
    assert len(known(app)) == 4
    for key in known(app):
        assert known(play(app, Forget(key))).keys() == known(app).keys() - {key}
    assert says(talk(play(app, Forget("name")), "what's my name"), "my_name.unknown")


def test_braces_in_a_players_words_stay_as_they_are():
    assert "{me}" in talk(begin(), "I like {me}").chat.messages[-2].text
    assert "{name}" in reply(talk(begin(), "send a beach pic {name}"))
