"""Replies to a particular thing that people often tell, from remarks/."""

from pylib.heartline.dialogue import script, sheet
from pylib.heartline.dialogue.listening import Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import Hit, steps_of
from pylib.heartline.language.phrases import shown

_WEIGHTS = {"grave": 6, "bad": 2, "good": 2, "plain": 0, "light": 0}
_LONG, _SLIGHT = 14, 3  # words in a message, and in a match
_SUBJECTS = {"grave": "~loss", "bad": "~trouble"}


def react(turn: Turn) -> bool:
    for remark, patterns, hit in _matches(turn):
        tone, text = script.remarks()[patterns]
        if turn.say_fresh(text, f"remark:{tone}", it=_thing(remark, hit)):
            turn.parts[-1], _, question = turn.parts[-1].partition(" >")
            if question == "ahead" and remark.has("past", "long ago"):
                question = "went"
            turn.heeded.add(remark.sentence.text)
            _carry_on(turn, tone, question)
            return True
    return False


def _matches(turn: Turn) -> list[tuple[Remark, str, Hit]]:
    """The gravest and most exact first, and of equals the later. None is against the mood."""
    news = turn.reading.news
    is_glad = turn.subject.get("tone") == "good" and turn.has("laughter", "cheerful")
    is_bad = (news.tone == "bad" and news.sure and not is_glad) or turn.lasts("care")
    barred = {"good", "light"} if is_bad else {"light"} if turn.is_troubled else set()
    barred |= (
        {"bad", "plain"}
        if news.grave
        else {"bad"}
        if is_glad or "misread" in turn.sources
        else set()
    )
    found = [
        (remark, patterns, hit)
        for remark in reversed(turn.told)
        if remark.sentence.text not in turn.heeded and not sheet.is_about_companion(turn, remark)
        for patterns, hit in remark.known.items()
        if script.remarks()[patterns][0] not in barred and not _is_an_aside(turn, patterns, hit)
        if not (patterns.startswith("<i|") and _is_of_another(remark))
    ]
    return sorted(found, key=lambda match: -_weight(*match[1:]))


def _is_of_another(remark: Remark) -> bool:
    """In "he's fine, just retired", the "I" that texters leave out is a "he"."""
    return remark.has("opens with them") and not remark.has("personal")


def _is_an_aside(turn: Turn, patterns: str, hit: Hit) -> bool:
    """A word or two about the weather, in a long message about something that went wrong."""
    is_sour = (turn.reading.news.tone == "bad" or turn.has("medical")) and turn.length > _LONG
    is_slight = hit.end - hit.start <= _SLIGHT + 2 * turn.has("medical")
    return is_sour and is_slight and script.remarks()[patterns][0] in {"plain", "light"}


def _weight(patterns: str, hit: Hit) -> int:
    longest = max(sum(not kind for kind, _ in steps_of(each)) for each in patterns.split(" / "))
    return _WEIGHTS[script.remarks()[patterns][0]] + min(longest, hit.end - hit.start)


def _thing(remark: Remark, hit: Hit) -> str:
    """The last word of the match, or the whole name that it is part of."""
    start = hit.end - 1
    while "JOINED" in remark.sentence.words[start].forms:
        start -= 1
    return shown(remark.sentence, start, hit.end)


def _carry_on(turn: Turn, tone: str, question: str) -> None:
    turn.update(statement=f"bank:{tone}")
    if tone == "good" and turn.subject.get("tone") != "good":
        turn.cheer_up()
    if tone in _SUBJECTS:
        turn.mark("bad news")
    if tone == "grave" and turn.subject.get("tone") != "grave":
        turn.take_up(_SUBJECTS[tone])
    elif tone == "bad" and turn.is_troubled:
        turn.take_up(turn.thread.subject)
    turn.wishes = (
        [f"follow.{question}"]
        if question
        else ["subject"] * (tone in _SUBJECTS and turn.is_troubled)
    )
