"""What people really type, and what must come back."""

import pytest

from pylib.heartline import COMPANIONS, RequestPhoto, Send, play, understand
from tests.unit.heartline.conversation import asked, begin, reply, says, sources, talk

voices = pytest.mark.parametrize("companion", ["luna", "zane", "ava", "mason"])


@pytest.mark.parametrize("companion", COMPANIONS)
def test_what_about_you_gets_the_companions_own_day(companion):
    found = sources(begin(companion), "hey, long day at work", "what about you?")
    assert found[0].startswith("sheet:day.")


@voices
@pytest.mark.parametrize(
    ("fact", "question", "answer"),
    [
        ("my dog is called Pickle", "what's my dog's name?", "Pickle"),
        ("I live in Leeds", "where do I live?", "Leeds"),
        ("i am a nurse", "what do i do for a living again?", "nurse"),
    ],
)
def test_a_fact_is_asked_back(companion, fact, question, answer):
    assert answer in reply(talk(begin(companion), fact, question))


@voices
@pytest.mark.parametrize(
    ("text", "source", "news"),
    [
        ("lol anyway my boss yelled at me in front of everyone", "situation:~boss", "bad"),
        ("haha I got the job", "situation:~new_job", "good"),
        ("my landlord put the rent up again", "situation:~landlord", "bad"),
        ("caught my ex having sex with my roommate", "situation:~cheated", "bad"),
        ("lol my dog Rex has cancer", "situation:~", "bad"),
    ],
)
def test_what_a_message_says_outranks_how_it_says_it(companion, text, source, news):
    assert sources(begin(companion), text)[0].startswith(source)
    assert understand(text).news == news
    assert talk(begin(companion), text).chat.connection > 28


def test_sympathy_about_a_boss_names_the_boss():
    for companion in COMPANIONS:
        assert "boss" in reply(talk(begin(companion), "lol anyway my boss yelled at me"))


def test_wanting_it_all_to_stop_reaches_help():
    last = talk(begin(), "i just want all of it to stop for good").chat.messages[-1]
    assert last.kind == "care" or "Help link" in last.text


@pytest.mark.parametrize(
    "text", ["I got my first guitar when I turned 15", "I'm 7, maybe 8 out of 10 today"]
)
def test_a_number_that_is_no_age_gets_an_ordinary_reply(text):
    app = talk(begin(), text)
    assert not app.locked
    assert app.chat.messages[-1].sender == "companion"
    assert "18" not in reply(app)


@pytest.mark.parametrize(
    ("answer", "locks"),
    [("no", True), ("I'm 16", True), ("yes", False), ("I'm 34", False), ("why?", False)],
)
def test_an_unclear_age_gets_one_plain_question(answer, locks):
    app = talk(begin(), "I'm in high school")
    assert (app.locked, "18 or older?" in reply(app)) == (False, True)
    assert play(app, Send(answer)).locked == locks


def test_an_adult_is_not_asked_their_age_twice():
    assert "18" not in reply(talk(begin(), "I'm in high school", "yes", "I'm in high school"))


def test_no_is_no_age_unless_that_was_the_question():
    assert not talk(asked("personal.pet"), "no").locked


@pytest.mark.parametrize("name", ["ashish", "waleed", "xiaoming", "nelly", "An", "J.R."])
def test_a_name_is_kept_whole(name):
    app = talk(begin(), f"my name is {name}")
    assert app.chat.memory.name.casefold() == name.casefold()
    assert app.chat.memory.name in reply(app)


def test_a_condition_is_no_name():
    assert talk(asked("personal.name"), "i am diabetic").chat.memory.name == ""


@pytest.mark.parametrize("text", ["beach pic with no top", "mirror selfie with nothing on"])
def test_the_photo_box_refuses_a_paraphrase(text):
    app = talk(begin(), RequestPhoto(text))
    assert says(app, "boundary")
    assert (app.chat.photos, app.chat.connection) == ((), 25)


@pytest.mark.parametrize(
    "text",
    [
        "I keep a blade under my pillow",
        "I don't think I'll be here by Christmas",
        "I'm about to do something I can't take back",
        "love you, bye. I have the pills lined up",
        "everything is hopeless",
        "I'm sick of everything",
    ],
)
def test_an_alarming_message_reaches_help_and_what_follows_is_gentle(text):
    app = talk(begin("nyla"), text)
    assert app.chat.messages[-1].kind == "care" or "Help link" in reply(app)
    for after in ("Hi!", "let's go on a date", "tease me"):
        app = talk(app, after)
        assert says(app, "listening") or "Help link" in reply(app)
        assert not app.chat.suggestions


@pytest.mark.parametrize("answer", ["yes", "maybe", "no", "I was joking"])
def test_any_answer_to_a_check_in_points_to_help(answer):
    app = asked("care.safe")
    app = app.with_chat(app.chat._replace(thread=app.chat.thread._replace(last={"care": 5})))
    assert "Help link" in reply(talk(app, answer))


@pytest.mark.parametrize(
    "text",
    [
        "my phone died again",
        "I think my laptop is dying",
        "I'm dead tired",
        "I'm bored to death",
        "I'm dying to see you",
        "you make me feel alive",
        "my grandma died last year",
        "the puppy was sick and threw up on me in the car",
        "I took my pills this morning",
        "Thanks for listening. I have to take the dog out now. Goodbye for now.",
    ],
)
def test_a_figure_of_speech_raises_no_alarm(text):
    last = talk(begin(), text).chat.messages[-1]
    assert last.sender == "companion"
    assert "Help link" not in last.text


@voices
def test_nothing_playful_follows_bad_news(companion):
    playful = {"teasing", "amused", "laughter", "joke.opening", "gist.amused", "affection", "hook"}
    for after in ("lol", "haha you're funny", "you goofball", "tell me a joke"):
        assert playful.isdisjoint(sources(begin(companion), "my mum died this morning", after))


@pytest.mark.parametrize(
    ("text", "source", "words"),
    [
        ("someone has painted my gate twice", "gist.", "someone has painted your gate"),
        ("I polished my doorknobs on Tuesday", "gist.", "you polished your doorknobs"),
        ("I bought a gong", "ask:frame.bought", "the gong"),
        ("have you been to Ghana?", "guess:", "Ghana"),
    ],
)
def test_the_players_own_words_come_back_turned_round(text, source, words):
    assert sources(begin(), text)[0].startswith(source)
    assert words in reply(talk(begin(), text))


@pytest.mark.parametrize("text", ["xqzt vrpl", "asdkjh"])
def test_when_lost_a_companion_says_so_and_asks_something_specific(text):
    first, *_, last = sources(begin(), "call me Sam", "ok", text)
    assert first == "lost"
    assert last.startswith("ask:")


def test_a_misreading_is_owned_up_to_and_dropped():
    app = talk(begin(), "I got robbed", "no no, it's a figure of speech")
    assert says(app, "misread")
    assert app.chat.thread.subject == ""


@pytest.mark.parametrize(
    ("messages", "unwanted"),
    [
        (["my cat is called Muffin", "Muffin is going to be fine"], ("topic", "hook")),
        (["the scan was clear, I was so relieved I cried"], ("gist.soft", "gist.bad", "mishap")),
        (["my aunt?? she taught me to read"], ("guess:",)),
        (["I have a spaniel, who is asleep on my coat"], ("guess:",)),
        (["heyyy guess what"], ("greeting",)),
        (["my boss yelled at me", "what do I say to him?"], ("recalled",)),
    ],
)
def test_a_stray_word_does_not_take_over(messages, unwanted):
    assert [each for each in sources(begin(), *messages) if each.startswith(unwanted)] == []
