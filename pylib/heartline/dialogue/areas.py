"""When no shape is sure, the part of life that a message is about and its tone still are."""

from functools import cache

from pylib.heartline.dialogue import framing
from pylib.heartline.dialogue.listening import Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import Hit, Index, indexed, search
from pylib.heartline.language.reflection import turned
from pylib.heartline.tables import table

_SUBJECT = 2  # the last place at which a sentence's subject begins


@cache
def index() -> Index:
    return indexed({name: area["cues"] for name, area in table("areas").items()})


def react(turn: Turn, remarks: list[Remark], *, surely: bool = False) -> bool:
    """The first wins, since people name their subject first. A word alone is not sure."""
    tone = _tone(turn)
    found = [
        ("urgent" not in table("areas")[name], place, hits[0].start, name, hits[0])
        for place, remark in enumerate(remarks)
        for name, hits in search(remark.sentence.words, index()).items()
        if not surely or tone != "plain" or "urgent" in table("areas")[name]
    ]
    return any(_say(turn, remarks[at], name, hit, tone) for _, at, _, name, hit in sorted(found))


def _tone(turn: Turn) -> str:
    """It takes two signs, unless the news is plain."""
    news, is_grumbling = turn.reading.news, turn.has("grumbles", "downcast")
    if news.tone == "good" and (news.sure or (turn.has("pleasant") and not is_grumbling)):
        return "good"
    is_sour = news.tone == "bad" and (is_grumbling or turn.has("against"))
    return "bad" if (news.tone == "bad" and news.sure) or is_sour else "plain"


def _say(turn: Turn, remark: Remark, name: str, hit: Hit, tone: str) -> bool:
    area = table("areas")[name]
    has_sympathy = tone == "bad" and "bad" in area
    if turn.reading.news.tone == "bad" and not has_sympathy and "urgent" not in area:
        return False  # the plain lines are light, and even doubtful bad news rules those out
    lines = area.get(tone) or area.get("plain")
    is_anothers = remark.has("of another", "opens with them") and hit.start > _SUBJECT
    if not lines or (is_anothers and tone == "plain"):
        return False  # their husband's early shift is not theirs
    phrase = turned(remark.sentence, hit.start, hit.end).lower().removesuffix("’s")
    if not phrase.startswith(("your ", "the ")):
        phrase = f"your {phrase.removeprefix('a ')}"
    pets = [note for note in turn.lesson.memory.notes if note.kind == "pet" and not note.gone]
    names = [pet.value for pet in pets if phrase == f"your {pet.subject}"]
    phrase = (len(names) == 1 and names[0]) or phrase
    if not turn.say_fresh(lines["say"], f"area:{name}", it=phrase):
        return False
    turn.heeded |= {each.sentence.text for each in turn.told}
    turn.wishes = []
    if framing.may_ask(turn) and turn.say_fresh(
        lines.get("ask", []), f"ask:area.{name}", it=phrase
    ):
        framing.open_question(turn)
    return True
