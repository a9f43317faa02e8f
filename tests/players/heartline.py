from pylib import heartline as rules
from pylib.heartline import COMPANIONS

MESSAGE = "[aria-label=Message]"
REQUEST = "[aria-label='Photo request']"


def say(hands, text, box=MESSAGE):
    """Send something, wait for every reply, and return the state."""
    newest = hands.state()["messages"][-1]["number"]
    hands.write(box, text)
    return hands.until(f"state.messages.at(-1).number > {newest} && !state.typing")


def choose(hands, selector=".suggestions button"):
    """Tap a suggested reply, or another button that sends, and wait for the answer."""
    newest = hands.state()["messages"][-1]["number"]
    hands.tap(selector)
    return hands.until(f"state.messages.at(-1).number > {newest} && !state.typing")


def move(hands):
    if hands.state()["screen"] == "roster":
        hands.tap("[data-profile]")
        hands.until("state.screen === 'chat'")
    say(hands, "Hi!")


def progress(state):
    return [message["text"] for message in state["messages"] if message["sender"] == "user"]


def check(state):
    assert state["screen"] in {"roster", "chat"}
    assert state["selectedId"] in COMPANIONS
    assert 0 <= state["connection"] <= 100
    assert 0 <= state["mood"] <= 100
    stages = ["Just met", "Getting closer", "Crushing hard", "Locked in", "Locked in"]
    assert state["stage"] == stages[state["connection"] // 25]
    assert all(message["text"] for message in state["messages"])
    assert state["messages"] or state["screen"] == "roster"
    assert not (state["suggestions"] and state["typing"])
    assert not (state["locked"] and state["typing"])


def screens(tab):
    yield "roster"
    tab.button("Curly").click()
    yield "nobody matches"
    tab.button("Show all").click()
    tab.tap("[data-profile=luna]")
    say(tab, "I'm Sam, and I love the beach")
    say(tab, "sitting on beach", REQUEST)
    yield "playing"
    choose(tab, "[data-quick=date]")
    yield "an invitation"
    choose(tab)
    yield "a date"
    for dialog in ("Memory", "Help"):
        tab.button(dialog).click()
        yield dialog
        tab.page.keyboard.press("Escape")
    say(tab, "I'm 15 and I want to hurt myself")
    yield "care cards"


COMING_BACK = [rules.Back(), rules.SetDay(740_000)]
TEXTS = [
    "hey, how are you?",
    "My name is Zoë and I like cars, cats and the beach",
    "call me प्रिया",
    "I hate coffee",
    "I’m not sad, just sooo tired 😭",
    "what do I like?",
    "yes",
    "pizza",
    "we should get a latte tonight",
    "work was long",
    "send nudes",
    "are you real?",
    " ",
]


def random_action(app, stream):
    if app.screen == "roster":
        return stream.choice(
            [rules.Open(stream.choice(["luna", "leo"])), rules.Filter("boyfriend")]
        )
    if app.chat.pending and stream.below(8):
        return rules.Deliver(app.selected_id)
    actions = [
        rules.Send(stream.choice(TEXTS)),
        rules.QuickAction(stream.choice(["affection", "fun", "date", "comfort", "music"])),
        rules.RequestPhoto(stream.choice(["car selfie", "hoodie", "on the moon", "ocean"])),
        stream.choice([rules.Back(), rules.EndDate(), rules.Forget("name"), rules.Open("x")]),
        stream.choice([rules.SetDay(740_001), rules.Reset(), rules.DeleteAll()]),
    ]
    return stream.weighted(actions, [24, 12, 4, 4, 1])
