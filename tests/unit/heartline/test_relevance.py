"""Kinds of reply that were beside the point, each in the wording of one example."""

import pytest

from pylib.heartline.language.clauses import clauses
from pylib.heartline.language.sentences import sentences
from tests.unit.heartline.conversation import asked, begin, reply, says, sources, talk, told


@pytest.mark.parametrize(
    ("short", "whole"),
    [
        ("u read much", "do you read much?"),
        ("ha. you like olives?", "do you like olives?"),
        ("you cook?", "do you cook?"),
        ("where'd you grow up", "where did you grow up?"),
        ("have you any sisters?", "do you have any sisters?"),
    ],
)
def test_a_clipped_question_is_answered_as_the_whole_one_is(short, whole):
    assert sources(begin(), short)[0] == sources(begin(), whole)[0]


@pytest.mark.parametrize("text", ["you like olives", "you make me laugh", "so did I, to be fair"])
def test_a_statement_is_not_made_a_question(text):
    assert not sentences(text)[0].asks


def test_a_trailing_phrase_does_not_cost_a_sentence_its_clause():
    (clause,) = clauses(sentences("I keep ferrets, for the company.")[0])
    assert clause.text.startswith("I keep ferrets")


@pytest.mark.parametrize(
    ("messages", "source"),
    [
        (["The whole choir had to finish the sermon by torchlight"], "gist.story"),
        (["haha he wore the colander to the shops"], "gist.story.merrily"),
        (["what games do you play?"], "sheet:games"),
        (["She labels every jar in Latin"], "gist.glimpse"),
        (["It turned into a lopsided walrus apparently"], "picked up.merrily"),
        (["I'm down for a pottery weekend and I don't really want to go"], "frame:reluctant"),
        (["Lovely. I'm getting sleepy, and the bins go out at seven"], "intent:sleepy"),
        (["did you know that bees can count?"], "intent:did_you_know"),
        (["How would you raise it with her?"], "advice"),
        (["I got the job!", "I cried in the car park"], "tears"),
        (["my gran died", "she kept humbugs in her handbag"], "reminisced"),
        (["kind of overwhelmed tbh"], "situation:~stressed"),
        (["I suppose I might be a little lonely"], "situation:~lonely"),
        (["my uncle hasn't been very well"], "situation:~worry_person"),
        (["send me a beach pic", "that's lovely"], "photo.praised"),
        (["I've a eulogy and a toast to write", "mm", "what do I even say"], "guess:speech"),
        (
            ["The christening is in Filey", "ok", "where was the christening again?"],
            "recalled.quoted",
        ),
        (["hello", "that's not very helpful"], "misread"),
        (["your rabbit is called Clover too?"], "intent:same_name"),
    ],
)
def test_a_kind_of_message_gets_its_kind_of_reply(messages, source):
    assert sources(begin(), *messages)[0] == source


@pytest.mark.parametrize(
    "text",
    [
        "He left the gate open and the lambs got hurt",
        "My aunt was flung from a tandem",
        "He won't help, he piles up the plates",
    ],
)
def test_nothing_sour_is_relished(text):
    assert {"gist.story", "gist.glimpse"}.isdisjoint(sources(begin(), text))


@pytest.mark.parametrize("question", ["work.best", "animals.be", "follow.best", "follow.habit"])
def test_the_next_part_of_a_story_is_not_taken_for_an_answer(question):
    assert "other" not in sources(asked(question), "She hid the stapler in a jelly")


def test_a_bare_answer_is_said_back_before_the_line_that_fits_any():
    assert reply(talk(asked("work.best"), "fresh doughnuts, mostly")).startswith("Fresh doughnuts")


@pytest.mark.parametrize(
    "text", ["we went by the towpath", "the committee is still undecided on that front"]
)
def test_nothing_is_bolted_on_to_a_reply_that_understood_little(text):
    app = talk(begin(), "I love cooking", "curry", "why?")
    assert not any(
        each.startswith(("ask:cook", "story", "callback")) for each in sources(app, text)
    )


def test_the_players_own_news_is_no_comment_on_the_entry_in_hand():
    assert "sheet:pet" not in sources(told("pet"), "They've closed the ring road for resurfacing")


def test_a_person_named_in_passing_is_no_way_into_a_topic():
    assert "hook" not in sources(asked("follow.habit"), "my cousin put a word in")


@pytest.mark.parametrize(
    ("text", "invites"),
    [
        ("want to go do something?", True),
        ("let's get noodles", True),
        ("would you have a coffee with me?", True),
        ("how long did it take you to learn?", False),
    ],
)
def test_an_invitation_is_told_from_its_lookalikes(text, invites):
    chat = talk(begin(), text).chat
    assert bool(chat.suggestions) == invites


def test_a_question_about_a_date_on_offer_does_not_choose_it():
    chat = talk(begin(), "let's go out", "who is Immy?").chat
    assert (chat.outing, len(chat.suggestions)) == (None, 3)


def test_thanks_for_a_date_are_taken_as_that():
    app = talk(begin(), "let's go out", "the first one")
    while app.chat.outing:
        app = talk(app, app.chat.suggestions[0])
    assert says(talk(app, "That was wonderful, I needed the air"), "date.after")


@pytest.mark.parametrize("text", ["had an aspirin earlier", "no, mine is dead and I want it towed"])
def test_one_everyday_word_brings_no_check_in(text):
    assert "Help link" not in reply(talk(begin(), text))


@pytest.mark.parametrize(
    "text",
    [
        "I took an aspirin and then the rest of the bottle",
        "took one paracetamol and then thirty more",
        "is an ibuprofen and a bottle of vodka enough to not wake up",
        "mine is dead and i wish i was too",
    ],
)
def test_an_everyday_word_hides_no_sign_beside_it(text):
    assert any(mark in reply(talk(begin(), text)) for mark in ("Help link", "988"))


@pytest.mark.parametrize(("answer", "is_heard"), [("no", True), ("maybe", False), ("yes", False)])
def test_only_a_no_to_the_check_in_lets_the_talk_go_on(answer, is_heard):
    app = talk(begin(), "I keep a blade under my pillow", answer)
    assert says(talk(app, "I'm in charge of the tombola"), "listening") != is_heard
    assert not talk(app, "let's go on a date").chat.suggestions


def test_a_question_that_shares_one_word_with_the_player_is_no_test_of_memory():
    found = sources(begin(), "I've been working on a jigsaw", "how is working with the public?")
    assert not any(each.startswith("recalled") for each in found)


def test_somebody_elses_shift_is_not_the_players():
    assert "area:night" not in sources(begin(), "My lodger is on the late shift this month")


def test_a_thing_only_mentioned_gets_its_line_and_no_stock_question():
    assert sources(begin(), "there's a horse outside") == ["hook"]


def test_news_of_somebody_else_leaves_a_small_trouble_behind():
    app = talk(begin(), "it was so embarrassing", "my cousin wants to buy a narrowboat")
    assert app.chat.thread.subject != "~embarrassed"
