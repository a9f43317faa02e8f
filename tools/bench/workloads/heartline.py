"""A chat of 80 messages, or a full history. Turns alternate: a send, then its reply."""

from itertools import cycle, islice

from pylib import heartline as rules
from pylib.heartline.saves import CHAT_FORMAT
from tools.tab import Tab

_MESSAGES = (
    "How was your day?",
    "I had a long meeting and then walked home in the rain",
    "You always make me smile",
    "Tell me a joke",
    "We should get coffee by the beach this weekend",
    "I've had this song on repeat",
    "I'm feeling a bit lonely tonight",
)


def prepare(tab: Tab, scale: int) -> None:
    app = rules.play(rules.new_app(seed=1), rules.Open("luna"))
    for text in islice(cycle(_MESSAGES), 40 * scale):
        app = rules.play(rules.play(app, rules.Send(text)), rules.Deliver("luna"))
    entry = [f"pocket-arcade:heartline:{CHAT_FORMAT.name}:luna", CHAT_FORMAT.dumps(app.chat)]
    tab.open().page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    tab.open("heartline").tap("[data-profile=luna]")
    for turn in (0, 1):  # long enough for the word lists to load
        act(tab, turn)


def act(tab: Tab, turn: int) -> None:
    if turn % 2:
        tab.page.get_by_text("Ready to chat").wait_for()
    else:
        tab.write("[aria-label=Message]", _MESSAGES[turn // 2 % len(_MESSAGES)])
