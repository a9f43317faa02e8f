"""Answers that are true of every companion, to questions that no fact sheet foresees."""

from functools import cache

from pylib.heartline.dialogue import script, sheet
from pylib.heartline.dialogue.listening import Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import Index, indexed, search
from pylib.heartline.tables import table


@cache
def index() -> Index:
    return indexed({patterns: patterns.split(" / ") for patterns in table("common_answers")})


def fitting(remark: Remark, *, loosely: bool = False) -> list[str]:
    """The match that ends latest has understood most of the question, and comes first.

    A pattern of one word is loose: it only stands in for a guess, and only about the companion.
    """
    if not remark.has("addressed") and (
        loosely or (remark.has("about me") and remark.has("personal"))
    ):
        return []
    found = search(remark.sentence.words, index())
    ordered = sorted(found, key=lambda patterns: -found[patterns][-1].end)
    return [table("common_answers")[each] for each in ordered if loosely == (" " not in each)]


def answer(turn: Turn, remark: Remark, *, loosely: bool = False) -> bool:
    return any(_say(turn, text) for text in fitting(remark, loosely=loosely))


def _say(turn: Turn, text: str) -> bool:
    """A closing "@home" or "@work?when" adds that line of the fact sheet."""
    line, _, pointer = text.partition("@")
    key, mark, aspect = pointer.partition("?")
    if not (line or aspect):
        return (
            key in {"day", "doing"} or key in script.own(turn.chat.companion_id)["sheet"]
        ) and sheet.tell(turn, key)
    said = bool(line) and turn.say_fresh(line.strip(), "common")
    if said:
        turn.update(statement="bank:own")
    elif line:
        return False
    turn.wishes = []
    entry = script.own(turn.chat.companion_id)["sheet"].get(key, {})
    own = entry.get("details", {}).get(mark + aspect) if aspect else entry.get("say")
    return bool(own and turn.say_entry(key, own, fresh=said)) or said
