"""Answers that are true of every companion, to questions that no fact sheet foresees."""

from functools import cache

from pylib.heartline.dialogue import script
from pylib.heartline.dialogue.listening import Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import Index, indexed, search
from pylib.heartline.tables import table


@cache
def index() -> Index:
    return indexed({patterns: patterns.split(" / ") for patterns in table("common_answers")})


def fitting(remark: Remark) -> list[str]:
    """The match that ends latest has understood most of the question, and comes first."""
    if remark.has("about me") and not remark.has("addressed"):
        return []
    found = search(remark.sentence.words, index())
    ordered = sorted(found, key=lambda patterns: -found[patterns][-1].end)
    return [table("common_answers")[patterns] for patterns in ordered]


def answer(turn: Turn, remark: Remark) -> bool:
    return any(_say(turn, text) for text in fitting(remark))


def _say(turn: Turn, text: str) -> bool:
    """A closing "@home" or "@work?when" adds that line of the fact sheet."""
    line, _, pointer = text.partition("@")
    key, mark, aspect = pointer.partition("?")
    said = bool(line) and turn.say_fresh(line.strip(), "common")
    if said:
        turn.update(statement="bank:own")
    elif line:
        return False
    turn.wishes = []
    entry = script.own(turn.chat.companion_id)["sheet"].get(key, {})
    own = entry.get("details", {}).get(mark + aspect) if aspect else entry.get("say")
    return bool(own and turn.say_entry(key, own, fresh=said)) or said
