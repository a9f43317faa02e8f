"""Chooses a reply from the rules in dialogue.json. The most specific rule that matches wins."""

from typing import Any

from pylib.heartline.follow_ups import follow_up
from pylib.heartline.state import Chat
from pylib.heartline.tables import table
from pylib.heartline.turn import Turn
from pylib.heartline.understanding import Reading

_Rule = dict[str, Any]


def reply(chat: Chat, reading: Reading) -> tuple[Chat, str]:
    """A reaction, an answer if it asks something, and a follow-up if there is room."""
    turn = Turn(chat, reading)
    reaction, answer = _best(turn, "reactions"), _best(turn, "answers")
    if reaction.get("final"):
        spoken = [answer, reaction] if answer.get("always") else [reaction]
    elif answer:
        spoken = [reaction, answer] if reaction.get("keeps") else [answer]
    else:
        spoken = [reaction]
    for rule in spoken:
        for bank in rule["say"]:
            turn.say(bank)
        for event in rule.get("marks", ()):
            turn.mark(event)
    if len(turn.parts) == 1:
        follow_up(turn, table("dialogue")["followUps"][spoken[-1].get("then", "nothing")])
    text = _coloured(turn, " ".join(turn.parts), plain=any(rule.get("plain") for rule in spoken))
    return turn.finish(), text


def _best(turn: Turn, kind: str) -> _Rule:
    """Of equally specific rules, the first. Empty if none matches."""
    applies = turn.facts.issuperset
    matching = (rule for rule in table("dialogue")[kind] if applies(rule["when"]))
    return max((rule for rule in matching if _is_usable(turn, rule)), key=_specificity, default={})


def _is_usable(turn: Turn, rule: _Rule) -> bool:
    if not turn.facts.isdisjoint(rule.get("unless", ())):
        return False
    can_say = turn.speaker.has_fresh if rule.get("fresh") else turn.speaker.knows
    return all(map(can_say, rule["say"]))


def _specificity(rule: _Rule) -> int:
    weights: dict[str, int] = table("dialogue")["weights"]
    return sum(weights.get(fact, weights.get(fact.partition(".")[0], 1)) for fact in rule["when"])


def _coloured(turn: Turn, text: str, *, plain: bool) -> str:
    """A low mood flattens the wording, and a bright one may sign off with an emoji."""
    mood = turn.chat.mood_name
    if mood == "low" or "sombre" in turn.facts:
        return text.replace("!", ".")
    if mood == "bright" and not plain and turn.speaker.stream.below(3) == 0:
        return f"{text} {turn.chat.companion.emoji}"
    return text
