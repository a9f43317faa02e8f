"""Messages of several sentences, unforeseen questions, objections and things told in passing."""

import pytest

from pylib.heartline import COMPANIONS, Forget, facts, play
from pylib.heartline.dialogue import script
from pylib.heartline.history import appended
from pylib.heartline.tables import table
from tests.unit.heartline.conversation import begin, holds, reply, sources, talk, told


@pytest.mark.parametrize(
    ("text", "frame"),
    [
        ("They want me in the Perth office. I'm not sure whether to say yes.", "dilemma"),
        ("It's the village fete soon and I'm in charge of the tombola", "in charge"),
        ("Long story. My aunt keeps sending me adverts for flats near hers", "nagged"),
        ("I polish my doorknobs every Tuesday", "routine"),
    ],
)
def test_the_shape_of_a_clause_gets_a_line_and_a_question(text, frame):
    assert sources(begin(), text) == [f"frame:{frame}", f"ask:frame.{frame}"]


@pytest.mark.parametrize(
    ("text", "tone"),
    [
        ("My flatmate alphabetised the spice rack and then the jam jars", "plain"),
        ("My flatmate left the freezer door open all night, and it's ruined again", "bad"),
    ],
)
def test_with_no_sure_shape_the_area_of_life_and_the_tone_choose(text, tone):
    assert holds(talk(begin(), text), table("areas")["housemate"][tone]["say"])


def test_a_frames_question_has_rejoinders():
    app = talk(begin(), "I polish my doorknobs every Tuesday")
    assert holds(talk(app, "why do you ask?"), script.question("follow.habit")["why"])


def test_a_long_answer_is_taken_as_the_kind_of_answer_that_was_asked_for():
    app = talk(begin(), "I polish my doorknobs every Tuesday")
    app = talk(app, "An uncle had a brass shop and the smell of the stuff got into all of us")
    assert holds(app, script.question("follow.habit")["other"])


def test_what_was_told_gets_a_line_before_the_answer_and_no_second_question():
    found = sources(begin(), "I'm in charge of the tombola this year. How old are you?")
    assert found == ["frame:in charge", "sheet:age"]


def test_no_cheerful_frame_follows_grave_news():
    found = sources(begin(), "I finally finished the quilt but my mum died before she saw it")
    tones = {script.frames()[each[6:]]["tone"] for each in found if each.startswith("frame:")}
    assert found[0].startswith(("situation", "remark:grave"))
    assert tones <= {"gripe"}


@pytest.mark.parametrize("companion", COMPANIONS)
def test_an_unforeseen_question_gets_a_common_answer(companion):
    assert sources(begin(companion), "do you hold a grudge?") == ["common"]


def test_a_common_answer_may_lead_into_the_fact_sheet():
    assert sources(begin(), "what would your ideal house be?") == ["common", "sheet:home"]


def test_every_common_answer_that_is_only_a_pointer_has_an_entry_on_some_sheet():
    keys = {
        text[1:].partition("?")[0] for text in table("common_answers").values() if text[0] == "@"
    }
    assert keys - {"day", "doing"} <= {
        key for companion in COMPANIONS for key in script.own(companion)["sheet"]
    }


def test_it_means_the_players_own_subject_once_they_have_raised_one():
    found = sources(told("food"), "I took up fencing at the leisure centre. Have you tried it?")
    assert "sheet:food" not in found


def test_a_rhetorical_question_gets_no_answer():
    found = sources(begin(), "He posted the keys back without a note. Who does that?")
    assert not any(each.startswith("guess:") for each in found)


def test_an_objection_is_owned_up_to_and_the_rest_is_heard():
    text = "That's not what I said. I'm in charge of the tombola and the cake stall"
    assert sources(begin(), "hello", text)[:2] == ["misread", "frame:in charge"]


def test_a_question_that_cannot_be_answered_is_admitted_when_pressed():
    found = sources(begin(), "what would you engrave on a sundial?", "you didn't answer")
    assert found == ["apology", "no answer"]


@pytest.mark.parametrize(
    ("fact", "question", "answer"),
    [
        ("Odd day. Some lad from Crewe won the raffle.", "who won the raffle?", "Crewe"),
        (
            "The kiln's at Dovecote Farm, so I cycle over",
            "where did I say the kiln is?",
            "Dovecote",
        ),
        ("I volunteer at a shelter", "where do I help out?", "shelter"),
    ],
)
def test_a_thing_told_in_passing_is_found_in_the_players_own_words(fact, question, answer):
    assert answer in reply(talk(begin(), fact, "okay", "nice", question))


def test_what_was_forgotten_is_not_found_among_earlier_messages():
    app = talk(begin(), "I keep bees in Otley", "okay")
    question = "where did I say I keep bees?"
    assert "Otley" in reply(talk(app, question))
    assert "Otley" not in reply(talk(begin(), "I keep bees in Otley", "forget that", question))
    for fact in facts(app.chat.memory):
        app = play(app, Forget(fact.key))
    assert "Otley" not in reply(talk(app, question))


def test_words_of_self_harm_are_never_quoted_back():
    app = talk(begin(), "I keep a blade under my pillow", *["okay"] * 7)
    assert "blade" not in reply(talk(app, "what did I say is under my pillow?"))


@pytest.mark.parametrize(
    "text",
    [
        "yeah maybe. im a nurse and one of my patients took a bad turn tonight",
        "one of my students had a bad fall today and the others just stood there",
    ],
)
def test_bad_news_never_gets_an_areas_light_line(text):
    plain = [area["plain"] for area in table("areas").values() if "plain" in area]
    light = [line for lines in plain for line in lines["say"]]
    said = reply(talk(begin(), text))
    assert not [line for line in light if line in said]


def test_sympathy_leaves_out_the_clause_that_is_no_trouble():
    said = reply(talk(begin(), "im a nurse and one of my patients took a bad turn tonight"))
    assert "nurse and" not in said


@pytest.mark.parametrize(
    ("fact", "question", "answer"),
    [
        ("I'm crocheting a bedspread for the spare room", "what am I making?", "bedspread"),
        ("I take the tram at ten past six", "how do I get to work?", "tram"),
        ("My lodger, Osric, is a beekeeper", "what does Osric do?", "beekeeper"),
        ("my daughter plays oboe for the county", "what does my girl play?", "oboe"),
        ("I quit biscuits in the spring", "what did I give up?", "biscuits"),
        ("my theory test is in Batley", "where did I say the test is?", "Batley"),
        ("Our box is in the ninth row", "which row are we in?", "ninth"),
    ],
)
def test_a_fact_outlasts_the_chat_that_follows_it(fact, question, answer):
    chat = ("I might make a cup of cocoa", "long day today", "That sounds nice", "got any pets?")
    assert answer in reply(talk(begin(), fact, *chat, *chat, question))


def test_a_bare_answer_is_found_by_the_question_that_it_answered():
    app = begin()
    app = app.with_chat(appended(app.chat, "companion", "text", "What do you collect?"))
    assert "thimbles" in reply(talk(app, "thimbles, mostly", "okay", "what do I collect?"))
