"""When no shape is sure, the part of life that a message is about and its tone still are."""

from functools import cache

from pylib.heartline.dialogue import framing
from pylib.heartline.dialogue.listening import Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import Hit, Index, indexed, search
from pylib.heartline.language.reflection import turned
from pylib.heartline.tables import table

_SHORT = 11  # words, which the topics and saying back serve better
_BROAD = 1
_URGENT = 3  # the rank of an area whose plain lines suit bad news too


@cache
def index() -> Index:
    return indexed({name: area["cues"] for name, area in table("areas").items()})


def react(turn: Turn, remarks: list[Remark]) -> bool:
    """Of equal ranks the first wins, since people name their subject first."""
    tone = _tone(turn)
    found = [
        (-table("areas")[name]["rank"], place, hits[0].start, name, hits[0])
        for place, remark in enumerate(remarks)
        for name, hits in search(remark.sentence.words, index()).items()
    ]
    return any(_say(turn, remarks[at], name, hit, tone) for _, at, _, name, hit in sorted(found))


def _tone(turn: Turn) -> str:
    """A laugh takes the edge off a gripe, and a gripe takes it off good words."""
    news, is_grumbling = turn.reading.news, turn.has("grumbles", "downcast")
    if news.tone == "good":
        return "good" if news.sure or not is_grumbling else "plain"
    if not (news.tone or is_grumbling):
        return "good" if turn.has("pleasant") else "plain"
    return "plain" if turn.has("laughter", "pleasant") and not news.sure else "bad"


def _say(turn: Turn, remark: Remark, name: str, hit: Hit, tone: str) -> bool:
    area = table("areas")[name]
    if area["rank"] == _BROAD and (turn.length <= _SHORT or turn.asked):
        return False
    if tone == "bad" and tone not in area and area["rank"] < _URGENT:
        return False
    lines = area.get(tone) or area["plain"]
    phrase = turned(remark.sentence, hit.start, hit.end).lower().removesuffix("’s")
    if not phrase.startswith(("your ", "the ")):
        phrase = f"your {phrase.removeprefix('a ')}"
    if not turn.say_fresh(lines["say"], f"area:{name}", it=phrase):
        return False
    turn.heeded |= {each.sentence.text for each in turn.told}
    turn.wishes = []
    if framing.may_ask(turn) and turn.say_fresh(
        lines.get("ask", []), f"ask:area.{name}", it=phrase
    ):
        framing.open_question(turn, "more")
    return True
