import pytest

from pylib.heartline import COMPANIONS, EndDate, QuickAction, Send, play, understand
from pylib.heartline.dialogue import script
from pylib.heartline.patch import patched
from pylib.heartline.saves import CHAT_FORMAT
from tests.unit.heartline.conversation import begin, holds, reply, says, talk

everyone = pytest.mark.parametrize("companion", COMPANIONS)
PLAN = QuickAction("date")


def dates(companion):
    return script.own(companion)["dates"]


def started(companion="luna", key="beach"):
    app = patched(begin(companion), {"connection": 100 if dates(companion)[key]["stage"] else 28})
    return talk(app, PLAN, dates(companion)[key]["title"])


def played(app, choose):
    """To the end, with the number of turns that it took."""
    turns = 0
    while outing := app.chat.outing:
        choices = dates(app.selected_id)[outing.date]["beats"][outing.beat]["choices"]
        assert app.chat.suggestions == tuple(choice["reply"] for choice in choices)
        app, turns = talk(app, choose(choices)), turns + 1
    return app, turns


def warmest(choices):
    return max(choices, key=lambda choice: choice["spark"])["reply"]


def coolest(choices):
    return min(choices, key=lambda choice: choice["spark"])["reply"]


@everyone
def test_every_date_plays_to_its_end_and_choices_matter(companion):
    for key, date in dates(companion).items():
        close, turns = played(started(companion, key), warmest)
        easy, _ = played(started(companion, key), coolest)
        assert 5 <= turns <= 8
        assert holds(close, date["endings"]["close"])
        assert holds(easy, date["endings"]["easy"]), key
        assert close.chat.connection_hundredths >= easy.chat.connection_hundredths
        assert [keepsake.title for keepsake in close.chat.dates] == [date["title"]]
        assert close.chat.suggestions == ()
        ending, card = [each for each in close.chat.messages if each.kind != "moment"][-2:]
        assert (ending.sender, card.kind, card.theme) == ("companion", "keepsake", date["place"])
        assert card.text.partition(": ")[0] == date["title"]
        assert close.chat.dates[0].moment in card.text
        assert CHAT_FORMAT.loads(CHAT_FORMAT.dumps(close.chat)) == close.chat


@everyone
@pytest.mark.parametrize("connection", [28, 50, 75])
def test_each_button_names_a_place_in_the_invitation_and_leads_there(companion, connection):
    app = talk(patched(begin(companion), {"connection": connection}), PLAN)
    by_button = {date["where"]: date for date in dates(companion).values()}
    assert len(by_button) == len(dates(companion))
    places = [reply(app).index(by_button[where]["invite"]) for where in app.chat.suggestions]
    assert places == sorted(places)
    for where in app.chat.suggestions:
        date = by_button[where]
        words = set(where.lower().split()) - {"a", "an", "the", "you", "your"}
        assert words <= set(date["invite"].lower().replace(",", "").split())
        assert talk(app, where).chat.outing.title == date["title"]


@everyone
def test_no_suggested_reply_trips_a_care_check(companion):
    beats = [beat for date in dates(companion).values() for beat in date["beats"].values()]
    meanings = [understand(choice["reply"]) for beat in beats for choice in beat["choices"]]
    assert not any(meaning.crisis or meaning.minor for meaning in meanings)


@everyone
def test_later_stages_open_further_dates(companion):
    for connection, stage in ((28, 0), (50, 2), (75, 3)):
        app = talk(patched(begin(companion), {"connection": connection}), PLAN)
        stages = {date["where"]: date["stage"] for date in dates(companion).values()}
        assert len(app.chat.suggestions) == 3
        assert max(stages[where] for where in app.chat.suggestions) == stage


@pytest.mark.parametrize(
    ("messages", "place"),
    [
        (["let's go to the beach together"], "beach"),
        (["want to go on a date?", "a drive sounds good"], "car"),
        ([PLAN, "the second one"], "cafe"),
        ([PLAN, "sure"], "beach"),
    ],
)
def test_a_date_can_be_asked_for_in_words(messages, place):
    chat = talk(begin(), *messages).chat
    assert (chat.outing.date, chat.thread.scene) == (place, place)


@pytest.mark.parametrize("text", ["no thanks", "my cat is called Tom", "what's your job?"])
def test_an_invitation_can_be_passed_over(text):
    chat = talk(begin(), PLAN, text).chat
    assert (chat.outing, chat.suggestions) == (None, ())


def test_a_choice_can_be_typed_and_other_words_carry_the_scene_on():
    first = next(iter(dates("luna")["beach"]["beats"].values()))
    assert holds(talk(started(), "ooh the rock pools please"), first["choices"][0]["say"])
    assert holds(talk(started(), "purple"), first["other"])
    assert played(started(), lambda _: "purple")[0].chat.dates


@pytest.mark.parametrize("text", ["why?", "how old are you?", "you look beautiful"])
def test_a_question_or_a_compliment_keeps_the_beat(text):
    app = started()
    after = talk(app, text)
    assert (after.chat.outing, after.chat.suggestions) == (app.chat.outing, app.chat.suggestions)


@pytest.mark.parametrize(
    "leaving", [EndDate(), "can we stop", "goodnight", "my dad just died", "I want to kill myself"]
)
def test_a_date_can_be_left_at_any_turn_at_no_cost(leaving):
    app = started()
    while app.chat.outing:
        left = talk(app, leaving).chat
        assert (left.outing, left.suggestions, left.dates) == (None, (), ())
        assert all(message.kind != "keepsake" for message in left.messages)
        assert left.connection >= app.chat.connection
        app = talk(app, app.chat.suggestions[0])


def test_ending_no_date_does_nothing():
    assert play(begin(), EndDate()) == begin()


def test_suggestions_go_while_a_reply_is_waiting():
    assert play(started(), Send("hm")).chat.suggestions == ()


def test_a_date_is_recalled_when_asked_and_unasked():
    assert says(talk(begin(), "do you remember our date?"), "date.none")
    app, _ = played(started(), warmest)
    assert app.chat.dates[0].moment in reply(talk(app, "do you remember our date?"))
    replies = [reply(app := talk(app, "ok")) for _ in range(40)]
    assert any(app.chat.dates[0].moment in each for each in replies)


def test_a_date_survives_a_reload():
    chat = talk(started(), "the tide line").chat
    assert CHAT_FORMAT.loads(CHAT_FORMAT.dumps(chat)) == chat


@everyone
def test_each_new_stage_is_marked_once(companion):
    app = begin(companion)
    for turn in range(150):
        app = talk(app, QuickAction(("affection", "fun", "music")[turn % 3]))
    moments = [message for message in app.chat.messages if message.kind == "moment"]
    assert [moment.theme for moment in moments] == ["Crushing hard", "Locked in"]
    assert script.own(companion)["moments"]["2"] in moments[0].text


def test_a_new_stage_waits_out_a_sad_turn():
    app = begin()
    app = talk(app.with_chat(app.chat._replace(connection_hundredths=4945)), "my cat died")
    assert (app.chat.stage, app.chat.messages[-1].kind) == ("Crushing hard", "text")


def test_a_player_who_wants_only_friendship_is_taken_at_their_word():
    app = talk(begin(), "can we just be friends?")
    assert says(app, "just friends")
    app = talk(app.with_chat(app.chat._replace(connection_hundredths=4945)), QuickAction("fun"))
    assert app.chat.messages[-1].text in script.banks("luna")["moment.friendly"][0]
    assert not says(talk(begin(), "I just had dinner with friends"), "just friends")
