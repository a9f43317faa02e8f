import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.core import DataError, Field
from pylib.heartline import memory as remembered
from pylib.heartline.dialogue.learning import learn
from pylib.heartline.dialogue.recall import clause, recall
from pylib.heartline.language.reflection import reflected
from pylib.heartline.language.sentences import sentences
from pylib.heartline.language.understanding import read
from pylib.heartline.memory import Memory, Note, due_event, facts, knows, with_event_asked, without
from pylib.heartline.memory_saves import decode_memory, encode_memory, migrate_memory

MONDAY = date(2024, 1, 1).toordinal()
BLANK = Memory()
LIFE = (
    "haha yeah i'm a nurse at St Mary's, just got off shift",
    "my dog is called Pickle",
    "I live in Leeds but I grew up in Cardiff",
    "i have a sister, her name is Mia and she's a vet",
    "my dad drives a taxi",
    "i drive an old van lol",
    "I'm studying history",
    "ugh I have an exam on Thursday",
    "my favourite movie is Spirited Away",
    "I'm 34 and allergic to peanuts",
    "my name is Sam and I like cars",
    "I'm worried about money",
)


def lesson(text, memory=BLANK, **context):
    return learn(memory, read(text), day=MONDAY, **context)


def told(*texts):
    memory = BLANK
    for text in texts:
        memory = lesson(text, memory).memory
    return memory


def asked(memory, question, day=MONDAY):
    found = recall(memory, sentences(question)[-1], day=day)
    return found and found.clause


def panel(memory):
    return [f"{fact.label}: {fact.value}" for fact in facts(memory)]


def reopened(saved):
    return decode_memory(Field(json.loads(json.dumps(saved))))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's my dog's name", "your dog is called Pickle"),
        ("do I have any pets?", "your dog is called Pickle"),
        ("what do i do for a living again?", "you’re a nurse"),
        ("where do I work?", "you work at St Mary’s"),
        ("remind me where I live", "you live in Leeds"),
        ("where am I from?", "you’re from Cardiff"),
        ("do you remember what I drive", "you drive an old van"),
        ("what does my dad drive?", "your dad drives a taxi"),
        ("who is Mia?", "your sister is called Mia"),
        ("what does Mia do?", "your sister is a vet"),
        ("when's my exam?", "your exam is on Thursday"),
        ("what did I say I was studying", "you’re studying history"),
        ("what's my favorite film", "your favourite film is Spirited Away"),
        ("how old am I?", "you’re 34"),
        ("what am I allergic to?", "you’re allergic to peanuts"),
        ("what was I worried about?", "you’ve been worried about money"),
        ("what's my name?", "your name is Sam"),
        ("what do I like?", "you like cars"),
        ("do I have kids?", ""),
        ("what's my cat called?", ""),
        ("what's my favourite band?", ""),
        ("what does my mum do?", ""),
        ("how old is my sister?", ""),
        ("where does my dad live?", ""),
        ("when is my birthday?", ""),
        ("what instrument do I play?", ""),
        ("what should I do?", None),
        ("what do I do?", None),
        ("am I boring?", None),
        ("do you like my name?", None),
        ("what do you think of my dog?", None),
        ("how do I train my dog?", None),
        ("why is my dog barking?", None),
        ("what do I get my sister for her birthday?", None),
        ("can I tell you about my dog?", None),
        ("what's your dog's name?", None),
        ("I know where I live", None),
        ("how cute am I?", None),
        ("am I speaking to a bot?", None),
        ("do you know how much I like you?", None),
    ],
)
def test_a_life_is_asked_back(question, answer):
    assert asked(told(*LIFE), question) == answer


def test_the_outline_and_the_missing_slot():
    outline = asked(told(*LIFE), "what do you know about me")
    assert outline.startswith("your name is Sam, ") and "you’re a nurse" in outline
    for question, slot in [("where do I live?", "home"), ("what's my cat called", "pet name")]:
        assert recall(BLANK, sentences(question)[0], day=0)[:2] == ("", slot)


@pytest.mark.parametrize(
    "text",
    [
        "I love that",
        "I think so",
        "I'm good",
        "I'm so tired today",
        "I'm a bit sad",
        "I'm an idiot",
        "I have no idea",
        "I have a headache",
        "I have to go",
        "I need a nap",
        "I can't sleep",
        "I don't get it",
        "my phone died",
        "do I live in Leeds?",
        "if I had a dog I'd call it Rex",
        "I wish I lived in Paris",
        "you have an exam tomorrow",
        "I had an exam today",
        "I like your dog",
    ],
)
def test_passing_talk_teaches_nothing(text):
    assert panel(told(text)) == []


@pytest.mark.parametrize(
    ("slot", "text", "shown"),
    [
        ("job", "nurse", "Your work: nurse"),
        ("job", "I'm a nurse, you?", "Your work: nurse"),
        ("job", "I'm retired", "You told me: You’re retired"),
        ("job", "I'm hungry", None),
        ("home", "leeds", "Where you live: Leeds"),
        ("home", "in Otley", "Where you live: Otley"),
        ("home", "pizza", None),
        ("home", "why do you ask?", None),
        ("pet", "yes, two cats", "You have: two cats"),
        ("pet", "a dog called Rex", "Your dog: Rex"),
        ("pet", "nope", "You told me: You don’t have any pets"),
        ("pet name", "Pickle", "Your pet: Pickle"),
        ("pet name", "the bus was full", None),
        ("pet name", "thanks", None),
        ("study", "biology", "You study: biology"),
        ("hobby", "mostly knitting", "Your hobby: knitting"),
        ("favourite food", "hmm, probably fried chicken", "Favourite food: fried chicken"),
        ("favourite food", "pizza, you?", "Favourite food: pizza"),
        ("favourite food", "still raining", None),
        ("favourite food", "tell me a joke", None),
        ("favourite food", "I don't know", None),
        ("favourite film", "The Princess Bride", "Favourite film: The Princess Bride"),
        ("favourite film", "I'm thinking of learning Spanish", None),
        ("favourite colour", "dark green", "Favourite colour: dark green"),
        ("favourite colour", "bananas", None),
        ("name", "it's priya :)", "Your name: Priya"),
        ("name", "the bus was full", None),
    ],
)
def test_only_an_answer_fills_the_slot_that_was_asked(slot, text, shown):
    learned = lesson(text, expecting=slot)
    lasting = [line for line in panel(learned.memory) if not line.startswith("Lately")]
    assert lasting == ([shown] if shown else [])
    assert learned.answered == knows(learned.memory, slot) == bool(shown)


@pytest.mark.parametrize(
    ("first", "then", "shown"),
    [
        ("I live in Leeds", "no, I meant York", ["Where you live: York"]),
        ("I live in Leeds with a friend", "I moved to York", ["Where you live: York"]),
        ("I live in Leeds", "I don't live there any more", []),
        ("my dog is called Pickle", "actually my dog is called Pepper", ["Your dog: Pepper"]),
        ("my dog is called Pickle", "sorry I meant Pepper", ["Your dog: Pepper"]),
        ("I'm a nurse", "I'm a teacher now", ["Your work: teacher"]),
        ("I have no pets", "I have a cat", ["You have: a cat"]),
        ("I smoke", "I don't smoke any more", ["You told me: You don’t smoke any more"]),
        ("I have an exam tomorrow", "my exam got cancelled", []),
    ],
)
def test_a_correction_replaces_what_was_told(first, then, shown):
    learned = lesson(then, told(first))
    assert (panel(learned.memory), learned.corrected) == (shown, True)


def test_pronouns_attach_and_pets_add_up():
    memory = lesson("he's 3", told("my dog is called Pickle"), about="dog").memory
    assert asked(memory, "how old is Pickle?") == "your dog is 3"
    assert lesson("her name is Mia", about="sister").notes == (Note("person", "sister", "Mia"),)
    assert lesson("his name is Tom", about="sister").notes == ()
    assert panel(told("I have two cats called Salt and Pepper")) == [
        "Your cat: Salt",
        "Your cat: Pepper",
    ]
    assert lesson("my dog ate my shoe", memory).notes == ()


def test_a_death_is_remembered():
    (note,) = told("my dog is called Pickle", "my dog died last night").notes
    assert (note.value, note.gone) == ("Pickle", True)
    assert clause(note, day=0) == "Pickle was your dog, and I’m so sorry for your loss"
    assert recall(Memory(notes=(note,)), sentences("who is Pickle?")[0], day=0).is_whole
    assert not any(note.gone for note in told("my sister nearly died laughing").notes)


@pytest.mark.parametrize(
    ("text", "subject", "ahead"),
    [
        ("I've got a job interview tomorrow", "job interview", 1),
        ("big exam on friday, wish me luck", "exam", 4),
        ("I have a date tonight", "date", 0),
        ("I'm flying to Spain next week", "trip to Spain", 11),
        ("my driving test is in 3 days", "driving test", 3),
        ("I'm going to a wedding this weekend", "wedding", 6),
        ("tomorrow I have a presentation", "presentation", 1),
        ("my niece graduates wednesday", "graduation", 2),
        ("my cousin's wedding is on Saturday", "wedding", 5),
        ("my parents are coming on Sunday", "visit", 6),
        ("dreading going back to work tomorrow", "first day back", 1),
        ("im not ready for my anatomy exam thursday", "anatomy exam", 3),
        ("I have an audition. It's on Friday", "audition", 4),
    ],
)
def test_an_event_is_due_once_after_its_day(text, subject, ahead):
    memory = told(text)
    assert due_event(memory, MONDAY + ahead) is None
    note = due_event(memory, MONDAY + ahead + 1)
    assert (note.subject, note.day) == (subject, MONDAY + ahead)
    assert due_event(with_event_asked(memory, note), MONDAY + 99) is None
    assert due_event(learn(BLANK, read(text), day=0).memory, MONDAY) is None


@pytest.mark.parametrize(
    ("texts", "question", "answer"),
    [
        (["nah its fine im a welder, long days"], "whats my job", "you’re a welder"),
        (["i deliver for dpd"], "where do i work", "you work for dpd"),
        (["not on a teacher's salary"], "before I go, what's my job?", "you’re a teacher"),
        (["just moved to york n i love it"], "where do i live", "you live in York"),
        (["been vegan for ages"], "what's my diet?", "you’ve been vegan for ages"),
        (["I'm an only child"], "do I have siblings?", "you’re an only child"),
        (["my house is old"], "reminds me of my house", None),
        (["I was a pilot"], "what did I do for a living?", "you were a pilot"),
        (["I have outlasted chef"], "what's my job?", ""),
        (["We got a rabbit, Mochi."], "what's my rabbit called?", "your rabbit is called Mochi"),
        (["I have a rabbit"], "what's my rabbit called?", ""),
        (["my big brother tavon snores"], "who is tavon?", "your brother is called Tavon"),
        (["my aunt is visiting Friday"], "who was coming?", "your aunt is visiting on Friday"),
        (["got a recital friday n im scared"], "what's on Friday?", "your recital is on Friday"),
        (["I have a recital on Friday"], "what are you doing on Friday?", None),
        (["I have a recital on Friday"], "what have I got on Tuesday?", ""),
        (["I'm Ida", "I stink at chess"], "what do you know about me, then?", "your name is Ida"),
        (["yo whats up im tavon"], "not even my name?", "your name is Tavon"),
        (["I spilled my tea today"], "what did I spill?", "you spilled your tea"),
        (["I ride a bike"], "what's my favourite film?", ""),
        (["I ride a bike"], "what's my allergy?", ""),
        (["I ride a bike"], "do I snore?", ""),
    ],
)
def test_chatty_facts_are_asked_back(texts, question, answer):
    assert asked(told(*texts), question) == answer


def test_passing_facts_are_few_and_are_no_lesson():
    assert lesson("my boss yelled at me").notes == ()
    things = ("tea", "soup", "paint", "milk", "rice", "wine", "ink")
    memory = told("I live in Leeds", *(f"I spilled my {thing}" for thing in things))
    assert panel(memory)[1:] == [f"Lately: You spilled your {thing}" for thing in things[2:]]


@pytest.mark.parametrize("text", ["I work at a bakery", "I teach maths", "I retired in May"])
def test_any_word_of_work_settles_the_job(text):
    assert knows(told(text), "job")


def test_an_answer_may_follow_a_protest():
    assert lesson("i just told you lol. tavon", expecting="name").memory.name == "Tavon"
    assert lesson("i already said abba", expecting="favourite band").notes[0].value == "abba"


def test_news_is_no_correction_and_a_pronoun_proves_little():
    memory = told("I'm a nurse", "my cat is the baby of the house", "I like tea")
    for text in ("I quit my job", "he used to be the baby", "I'm a children's nurse"):
        assert not lesson(text, memory, about="cat").corrected
    assert lesson("she's my favourite person", about="mum").memory == BLANK
    assert lesson("Mia", about="little sister").notes == (Note("person", "sister", "Mia"),)
    assert lesson("then I stopped growing").disliked == ()


def test_forgetting_in_words_and_in_the_panel():
    memory = told(*LIFE)
    learned = lesson("please forget where I live", memory)
    assert learned.forgot and asked(learned.memory, "where do I live?") == ""
    assert panel(told("I like tea", "I live in Leeds", "forget that")) == ["You like: tea"]
    assert not lesson("forget that", memory, just_told=False).forgot
    assert not lesson("I always forget where I live", memory).forgot
    for fact in facts(memory):
        assert set(facts(without(memory, fact.key))) == set(facts(memory)) - {fact}


def test_names_and_likes():
    sam = told("my name is Sam")
    assert lesson("no, it's Alex", sam, just_named=True).name == "changed"
    assert lesson("it's Alex", sam).memory.name == "Sam"
    assert lesson("my name is not Sam", sam).name == "dropped"
    assert told("I was at the beach", "do you like the beach?").likes == {}
    assert told("I was at the beach", "the ocean was warm").likes == {"beach": 2}
    assert panel(told("I love coffee", "I hate coffee")) == ["You don’t like: coffee"]


@pytest.mark.parametrize(
    ("text", "turned"),
    [
        ("i drive a rusty van", "you drive a rusty van"),
        ("yeah I'm proud of my garden lol", "you’re proud of your garden"),
        (
            "I was late because I didn't hear my alarm",
            "you were late because you didn’t hear your alarm",
        ),
        ("I like your hat", ""),
        ("am I late?", ""),
        ("me too", ""),
    ],
)
def test_reflection(text, turned):
    assert reflected(sentences(text)[0]) == turned


def test_released_answers_survive_and_their_keys_still_forget():
    answers = {"name": "Sam", "coffee": "yes", "beach": "no", "cars": "meh", "food": "ramen"}
    answers |= {"film": "Up", "place": "Japan", "colour": "teal", "job": "nurse", "pet": "cat"}
    answers |= {"hours": "night", "season": "autumn"}
    old = {"name": "Sam", "likes": {"cars": 2}, "dislikes": ["tea"], "noticed": ["beach"]}
    memory = reopened(migrate_memory(Field(old | {"answers": answers})))
    assert memory[:4] == ("Sam", {"cars": 2}, ("tea",), ("beach",))
    assert len(memory.notes) == 12
    assert asked(memory, "what's my favourite food?") == "your favourite food is ramen"
    for question in list(answers)[4:]:
        assert len(without(memory, f"answer:{question}").notes) == 11


def test_a_damaged_note_is_refused():
    saved = encode_memory(Memory(notes=(Note("rumour"),)))
    with pytest.raises(DataError, match=r"notes\[0\]\[0\] must be one of"):
        reopened(saved)


def test_the_fullest_memory_fits_and_loose_facts_make_room():
    wide = "𝒜"
    memory = told("I live in Leeds")._replace(name=wide * 40, latest=(wide * 64,) * 3)
    for number in range(100):
        memory = remembered.with_like(memory, f"{number}{wide * 30}")
        memory = remembered.with_dislike(memory, f"{wide * 30}{number}")
        memory = remembered.with_note(memory, Note("fact", "", f"{number}{wide * 98}"))
    text = json.dumps(encode_memory(memory), ensure_ascii=False)
    assert len(text.encode("utf-16-le")) // 2 < 9000
    assert knows(memory, "home")


WORDS = (
    "i my am a have dog sister is called and , . ? live in Leeds favourite not work as he's "
    "exam tomorrow meant forget that what { 3 ß 🙂 name when like 's"
)
MESSAGES = st.lists(st.sampled_from([*WORDS.split(), *LIFE]), max_size=9).map(" ".join)


@given(st.lists(MESSAGES, max_size=4), st.sampled_from(["", "job", "pet", "pet name", "home"]))
def test_whatever_is_said_can_be_saved_shown_and_asked(texts, slot):
    memory = BLANK
    for text in texts:
        memory = lesson(text, memory, expecting=slot, about="dog").memory
        for sentence in sentences(text):
            recall(memory, sentence, day=MONDAY)
    assert reopened(encode_memory(memory)) == memory
    assert len({fact.key for fact in facts(memory)}) == len(facts(memory))
