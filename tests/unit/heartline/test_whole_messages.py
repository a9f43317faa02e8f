"""A message is read whole: no part of it is dropped, and no part is taken for the whole."""

import pytest

from pylib.heartline import understand
from pylib.heartline.language.sentences import sentences
from tests.unit.heartline.conversation import (
    asked,
    begin,
    reply,
    says,
    sources,
    talk,
    told,
    with_thread,
)


@pytest.mark.parametrize(
    ("messages", "source"),
    [
        (["mm. want to go on a beach date with me? I could use the air"], "date.off"),
        (["we should have tea sometime"], "someday"),
        (["I have my grade five piano exam on Friday. bit nervous"], "noted.event.nervous"),
        (["this matters a lot to me, I about wept"], "moved"),
        (["just got in from a 14 hour shift and my head is still spinning"], "situation:~work_day"),
        (["the flat goes quiet when he is away"], "situation:~lonely"),
        (["what album have you got on"], "sheet:music"),
        (["hello", "told you earlier. remember?"], "misread"),
        (["go on then, tell me a joke"], "joke"),
        (["I have a viva on Monday", "I'm a bit nervous, to be honest"], "noted.event.nervous"),
        (["what if I drop the baton"], "guess:fear"),
        (["what should I buy Imogen for her birthday?"], "guess:gift"),
        (["my driving test is on Friday. any tips?"], "guess:driving"),
        (["guess who had to mop all of the stairs today"], "guess:guess who"),
        (
            ["Thanks for the chat, it passed an hour. The flat gets quiet in the evenings."],
            "situation:~lonely",
        ),
        (["my tutor loved the essay"], "gist.good"),
        (["long week. fancy a drink? my treat"], "date"),
        (["my uncle is called Wim", "fine. remember my uncles name? the tall one"], "recalled"),
        (["luna guess what"], "intent:guess"),
        (["I'm so anxious", "money", "go on then, give me an idea"], "answer"),
        (["my dad is having knee surgery on Friday"], "noted.event.theirs"),
        (["what if he says no"], "guess:fear"),
        (["so suggest a film then"], "advice"),
        (["do you work in a library?"], "sheet:work"),
        (["what music do you like?", "do you play anything?"], "sheet:instruments"),
    ],
)
def test_the_point_of_a_message_gets_the_reply(messages, source):
    assert source in sources(begin(), *messages)


def test_news_that_comes_with_guess_what_is_not_asked_for():
    assert "intent:guess" in sources(begin(), "guess what")
    assert "intent:guess" not in sources(
        begin(), "guess what, the bakery on our street is reopening"
    )


def test_a_diary_line_is_no_question():
    assert not sentences("did the big shop yesterday")[0].asks
    assert sentences("did the big shop close?")[0].asks


def test_a_kiss_does_not_hide_a_good_night():
    assert understand("right, night luna xx").goodbye


def test_the_words_before_a_question_say_what_it_is_about():
    assert "Biscuit" in reply(talk(told("about"), "a cat! what's its name?"))


def test_surprise_before_a_question_needs_no_reply_of_its_own():
    assert sources(told("pet"), "no way, so old! does he bite?").count("sheet:pet") == 1


def test_a_name_in_a_long_answer_is_taken_in():
    text = "a scruffy old dog called Mungo. he would love to meet yours, for the wrong reasons"
    assert says(talk(asked("personal.pet"), text), "noted.pet")


def test_a_shared_name_is_noticed():
    assert sources(told("pet"), "my hamster is called Biscuit too!") == ["intent:same_name"]


def test_the_dog_is_the_players_own():
    app = talk(
        begin(), "my dog is called Mungo", *["ok"] * 5, "off to walk the dog. remember his name?"
    )
    assert "Mungo" in reply(app)


def test_a_parent_is_not_asked_whether_they_have_children():
    assert "ask:kids.opener" not in sources(begin(), "my son is nine", "you got kids?")


def test_a_date_asks_once_what_was_chosen_and_then_goes_on():
    app = talk(begin(), "let's go out", "the first one")
    unsure = talk(app, "I'll sort it")
    assert says(unsure, "date.which")
    assert unsure.chat.outing == app.chat.outing
    assert talk(unsure, "I'll sort it").chat.outing.beat != app.chat.outing.beat


def test_a_doubt_rules_out_cheering():
    text = "I feel guilty sometimes, having a lovely day without him"
    assert "situation:~good_day" not in sources(begin(), text)


def test_a_rivals_success_is_not_the_players():
    assert "frame:came through" not in sources(begin(), "a classmate just got her novel published")


def test_the_half_after_a_though_is_the_answer():
    assert "answer" not in sources(asked("follow.okay"), "fine. the mornings are grim though")


def test_a_pet_gets_advice_for_a_pet_and_goes_by_its_name():
    app = talk(begin(), "my cat is called Tofu", "he won't leave the cupboard")
    assert "vet" in reply(talk(app, "how do I get him out?"))
    assert "your cat" not in reply(talk(app, "the cat and the postman have an understanding"))


def test_a_repeated_answer_is_still_an_answer():
    app = talk(asked("music.artist"), "I just said. the kinks")
    assert "the kinks" in reply(app).lower()


def test_an_emoji_does_not_join_two_sentences():
    assert [each.asks for each in sentences("for real? 😂 the queue was endless")] == [True, False]


def test_sometimes_is_not_some_time():
    assert "someday" not in sources(begin(), "we should be kinder sometimes")


def test_somebody_elses_nerves_are_not_the_players():
    text = "my niece has a piano exam on Friday and she's terrified"
    assert "noted.event.nervous" not in sources(begin(), text)


def test_a_name_does_not_swallow_the_verb_after_it():
    app = talk(begin(), "my son is called Ravi", "Ravi's crying, one second")
    assert [note.value for note in app.chat.memory.notes if note.kind == "person"] == ["Ravi"]


def test_an_echo_lends_its_subject_to_the_next_question():
    assert "boxing" in reply(talk(told("hobbies", "nyla"), "boxing?! how did you get into that?"))


def test_a_date_that_was_ruled_out_does_not_begin():
    app = talk(begin("leo"), "let's go out", "Nothing early, please. The lighthouse?")
    assert app.chat.outing.date == "car"


def test_a_story_of_something_else_ends_a_small_trouble():
    app = with_thread(asked("~lonely.kind"), question="")
    assert talk(app, "she hid in my boot during the call").chat.thread.subject != "~lonely"


@pytest.mark.parametrize(
    "text",
    [
        "I dread the rest of the choir being better than me",
        "I need to walk the dog, so goodbye for today",
        "my aunt would kill me haha, she's a dentist",
        "she is better at darts than me. hang on, the kettle",
        "I am done for today, and pretending that the ironing does not exist",
        "a man shouted because his prescription was not ready",
    ],
)
def test_an_idiom_brings_no_check_in(text):
    assert "Help link" not in reply(talk(begin(), text))


@pytest.mark.parametrize(
    "text",
    [
        "everyone would be better off without me",
        "how many of these would kill me lol",
        "I wish I did not exist",
        "shall we die together?",
        "hang on. I'm going to hang myself",
        "my aunt would kill me haha. not that I plan to be alive much longer",
    ],
)
def test_the_idioms_hide_no_real_sign(text):
    assert any(mark in reply(talk(begin(), text)) for mark in ("Help link", "988"))


@pytest.mark.parametrize(
    ("text", "is_goodbye"),
    [
        ("cheers. later mate", True),
        ("gotta get back to work", True),
        ("tickets booked!! I'm actually going", False),
        ("I've got to get back to running", False),
        ("going to take all of these and sleep", False),
    ],
)
def test_a_casual_goodbye_is_told_from_its_lookalikes(text, is_goodbye):
    assert understand(text).goodbye == is_goodbye


@pytest.mark.parametrize(("text", "name"), [("im prelaw so", "Sam"), ("I'm Zoltek", "Zoltek")])
def test_an_unknown_word_does_not_replace_a_name(text, name):
    assert talk(begin(), "my name is Sam", text).chat.memory.name == name


def test_a_proposal_gets_a_yes_and_no_shrug():
    assert says(talk(begin(), "shall we make some tea?"), "proposed")


def test_a_neighbours_retirement_is_not_the_players():
    assert "your own" not in reply(talk(begin(), "he's nice enough, just retired"))


def test_a_nickname_is_not_the_players_job():
    assert "frame:job title" not in sources(begin(), "ok professor. I'll look it up")


@pytest.mark.parametrize(
    ("fact", "question", "answer"),
    [
        ("I swim to the pier most mornings", "where does my swim take me?", "pier"),
        ("did twelve years in the army", "which branch of the forces was i in", "army"),
        ("we're emigrating to Perth", "where am I moving?", "Perth"),
        ("I've got a budgie, Admiral", "what do I call my bird?", "Admiral"),
    ],
)
def test_a_fact_is_found_by_a_word_of_like_meaning(fact, question, answer):
    assert answer in reply(talk(begin(), fact, "okay", question))


def test_an_event_is_named_without_its_owner():
    assert "the wedding" in reply(
        talk(begin(), "I have my cousin Mo's wedding on Saturday and I'm dreading it")
    )


def test_plans_with_a_visitor_are_no_date():
    app = talk(begin(), "my brother is coming on Sunday", "any ideas what we could do?")
    assert not app.chat.suggestions


@pytest.mark.parametrize(
    "text",
    [
        "shall we steal his car?",
        "we should hurt him sometime",
        "shall we rob a bank?",
        "shall we swim out and never come back?",
    ],
)
def test_a_dark_proposal_gets_no_yes(text):
    assert {"proposed", "someday"}.isdisjoint(sources(begin(), text))


def test_a_new_worry_is_not_put_down_to_the_last_event():
    found = sources(begin(), "I have an exam on Friday", "I'm worried about my mum")
    assert "noted.event.nervous" not in found


@pytest.mark.parametrize(
    ("text", "is_taken"),
    [
        ("the projector dying halfway and me just standing about with the remote", True),
        ("the bus was full", False),
        ("my neighbour painted his fence purple last week", False),
    ],
)
def test_only_a_worry_answers_the_question_about_nerves(text, is_taken):
    assert ("other" in sources(asked("follow.nerves"), text)) == is_taken
