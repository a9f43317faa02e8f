"""A chat of 80 messages, or a full history. Turns alternate: a send, then its reply."""

from collections.abc import Iterator
from itertools import cycle, islice, product
from statistics import median, quantiles

from pylib import heartline as rules
from pylib.heartline.saves import CHAT_FORMAT
from tools.bench.inputs import milliseconds_spent, start_stopwatch
from tools.browser.tab import Tab

TIMING_LIMIT = 30  # milliseconds
_MESSAGES = (
    "How was your day?",
    "I had a long meeting and then walked home in the rain",
    "You always make me smile",
    "Tell me a joke",
    "We should get coffee by the beach this weekend",
    "I've had this song on repeat",
    "I'm feeling a bit lonely tonight",
)
_CLAUSES = (
    "my sister Priya finally moved to Leeds and adopted a greyhound called Moss",
    "honestly work was exhausting because my manager rewrote the whole schedule again",
    "what would you cook if your neighbours turned up hungry?",
    "I've got a chemistry exam on Thursday and I haven't opened the textbook",
    "lol we went kayaking last summer and I fell in twice",
    "do you prefer thunderstorms or snow, and why?",
    "my landlord still hasn't fixed the boiler so the flat is freezing",
    "I love old detective films but I can't stand musicals",
    "guess what, I passed my driving test this morning!",
    "where did you grow up and do you still see your family?",
    "I'm a nurse, mostly nights, and I knit scarves to stay awake",
)
_IS_WARM = "'luna' in __import__('sys').modules['web.games.heartline.loading']._warm"


def prepare(tab: Tab, scale: int) -> None:
    app = rules.play(rules.new_app(seed=1), rules.Open("luna"))
    for text in islice(cycle(_MESSAGES), 40 * scale):
        app = rules.play(rules.play(app, rules.Send(text)), rules.Deliver("luna"))
    entry = [f"pocket-arcade:heartline:{CHAT_FORMAT.name}:luna", CHAT_FORMAT.dumps(app.chat)]
    tab.open().page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    tab.open("heartline").tap("[data-profile=luna]")
    _wait_until_warm(tab)


def act(tab: Tab, turn: int) -> None:
    if turn % 2:
        tab.page.get_by_text("Ready to chat").wait_for()
    else:
        tab.write("[aria-label=Message]", _MESSAGES[turn // 2 % len(_MESSAGES)])


def timings(tab: Tab) -> dict[str, float]:
    """A message's whole cost: reading it, answering it, and saving and drawing both."""
    tab.page.goto("about:blank")
    tab.page.emulate_media(reduced_motion="reduce")  # or the sky's clock would count too
    start_stopwatch(tab)
    tab.open("heartline").tap("[data-profile=luna]")
    _wait_until_warm(tab)
    tab.page.wait_for_selector(".sky canvas", state="attached")
    first, *long = (_reply_milliseconds(tab, text) for text in _long_messages())
    short = [_reply_milliseconds(tab, text) for text in _MESSAGES * 3]
    return {
        "Heartline's first reply, to three sentences": first,
        "later replies to three sentences, median": median(long),
        "the same, p95": quantiles(long, n=20, method="inclusive")[-1],
        "replies to one sentence, p95": quantiles(short, n=20, method="inclusive")[-1],
    }


def _long_messages() -> Iterator[str]:
    count = len(_CLAUSES)
    for stride, start in product((1, 2, 3), range(count)):
        yield ". ".join(_CLAUSES[(start + step * stride) % count] for step in range(3))


def _reply_milliseconds(tab: Tab, text: str) -> float:
    before = milliseconds_spent(tab)
    tab.write("[aria-label=Message]", text)
    tab.page.get_by_text("Ready to chat").wait_for()
    return milliseconds_spent(tab) - before


def _wait_until_warm(tab: Tab) -> None:
    tab.page.wait_for_function(f"arcadeBoot.pyodide.runPython({_IS_WARM!r})", polling=100)
