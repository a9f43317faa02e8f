"""Answers what the player asked. The first of `_WAYS` that has an answer wins."""

from itertools import pairwise

from pylib.heartline.dialogue import (
    common_answers,
    guesses,
    lookup,
    rejoinders,
    remembering,
    script,
    sheet,
    small_talk,
)
from pylib.heartline.dialogue.listening import Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import Hit
from pylib.heartline.language.phrases import content_words, stems
from pylib.heartline.tables import table

_MOST_ANSWERS = 2
_A_CUE = 5  # words
_WEAK = ("guess:", "all told", "confirmed")


def answer(turn: Turn) -> None:
    if turn.reading.meaning.asks_if_real:
        turn.is_plain, turn.wishes = True, []
        turn.say_bank("real")
        return
    # "Really? What's her name?" is one question.
    asked = [each for each in turn.asked[:-1] if not _is_a_way_in(each, turn.asked[-1])]
    asked = [*asked, *turn.asked[-1:]][-_MOST_ANSWERS:]
    before = len(turn.parts)
    _take_the_cue(turn)
    for remark in asked:
        if len(turn.parts) == before:
            any(way(turn, remark) for way in _WAYS[: None if remark is asked[-1] else -1])
        elif not remark.has("back", "elliptical", "refers back") or _asks_for_a_detail(remark):
            _add_second(turn, remark)
        elif not remark.has("back"):
            common_answers.answer(turn, remark)


def _take_the_cue(turn: Turn) -> None:
    """In "A cat! What's its name?", the words before the question say what it is about."""
    for cue, remark in pairwise(turn.remarks):
        if remark.sentence.asks and not (cue.has("personal") or cue.length > _A_CUE):
            is_ours = cue.has("addressed") or sheet.overlaps(cue, turn.last_replies(1))
            topics = (lead.topic for lead in cue.leads if is_ours and not remark.has("he or she"))
            if key := sheet.named(turn, cue) or next(topics, ""):
                turn.update(entry=key)
                turn.mark("entry")


def _is_a_way_in(remark: Remark, last: Remark) -> bool:
    """The first half of "What about you, what do you do?" or "A kiln? Are you a potter?"."""
    if remark.has("really", "exclaims", "checks"):
        return True
    is_slight = remark.has("back") or not (remark.has("worded") or remark.intent)
    return is_slight and not last.has("back")


def _asks_for_a_detail(remark: Remark) -> bool:
    return any(move[0] == "?" for move in remark.moves)


def in_passing(turn: Turn) -> None:
    """On a date, beside a choice: only what memory or a known wording answers."""
    for remark in turn.asked[-1:]:
        if not remembering.answer(turn, remark) and "sheet" in script.intent(remark.intent):
            lookup.answer(turn, remark)


def _add_second(turn: Turn, remark: Remark) -> None:
    """Only a written answer is worth the room, and it takes the place of a guess."""
    count = len(turn.parts)
    if not answers_well(turn, remark):
        return
    first, second = stems(turn.parts[count - 1]), stems(turn.parts[count])
    if turn.sources[count - 1].startswith(_WEAK):
        del turn.parts[count - 1], turn.sources[count - 1]
    elif 2 * len(first & second) > len(second):  # much the same thing again
        del turn.parts[count:], turn.sources[count:]


def answers_well(turn: Turn, remark: Remark) -> bool:
    """Says a written answer, or leaves the turn as it was."""
    count, thread, wishes = len(turn.parts), turn.thread, turn.wishes
    any(way(turn, remark) for way in _WAYS[:-1])
    if any(source.startswith(_WEAK) for source in turn.sources[count:]):
        del turn.parts[count:], turn.sources[count:]
        turn.thread, turn.wishes = thread, wishes
    return len(turn.parts) > count


def to_an_order(turn: Turn) -> bool:
    """ "Go on" and "remind me where I live" have no question mark."""
    orders = [remark for remark in turn.told if not remark.has("corrects")]
    # Before a question, "no way!" or "you know what I do" only leads into it.
    ways = (_to_request,) if turn.asked else (remembering.answer, _to_request, _by_thread)
    return any(way(turn, each) for way in ways for each in orders)


def _to_request(turn: Turn, remark: Remark) -> bool:
    """ "Give me a clue", "describe the sunset"."""
    is_an_answer = any(turn.match(cue, [remark]) for cue in turn.open_question.get("answers", ()))
    is_free = not (remark.intent or is_an_answer)
    return remark.has("request") and is_free and lookup.answer(turn, remark)


def _by_thread(turn: Turn, remark: Remark) -> bool:
    if remark.has("go on") and (remark.has("request") or script.intent(remark.intent).get("asks")):
        return False  # "go on, tell me a joke"
    if remark.has("another"):
        kind = turn.before.statement.partition(":")[2].partition(".")[0]
        again = table("steering")["anotherOf"].get(kind)
        if again:
            return small_talk.reply(turn, remark._replace(intent=again))
    return rejoinders.to_question(turn, remark)


def _to_echo(turn: Turn, remark: Remark) -> bool:
    """ "Nine miles??" only marvels at what was said."""
    typed = [remark.sentence.text[word.start : word.end] for word in content_words(remark.sentence)]
    is_echo = typed and all(stems(word) & stems(turn.last_replies(1)) for word in typed)
    if remark.has("form.you did") and sheet.overlaps(remark, turn.last_replies(1)):
        return lookup.in_detail(turn, remark) or turn.say_bank("confirmed")
    if not is_echo or remark.has("worded", "either"):
        return False
    if not turn.before.statement.startswith("sheet:") and lookup.answer(turn, remark):
        return True  # "clay?", after a greeting that spoke of it
    really = remark._replace(moves={"really": Hit(0, 1, False)})
    return bool(turn.parts) or lookup.in_detail(turn, remark) or _by_thread(turn, really)


def _in_common(turn: Turn, remark: Remark) -> bool:
    """A line that was written for this companion comes before one that fits them all."""
    is_foreseen = remark.intent not in {"", "ask.about"} and not remark.has("refers back")
    if is_foreseen or not common_answers.fitting(remark):
        return False
    return lookup.in_detail(turn, remark) or common_answers.answer(turn, remark)


def _by_intent(turn: Turn, remark: Remark) -> bool:
    """A question about something on the sheet comes first: "does Biscuit sing?"."""
    follows = sheet.in_focus(turn) and remark.has("refers back") and not remark.has("about me")
    is_move = script.intent(remark.intent).get("move") and not remark.has("about your pick")
    is_on_sheet = (sheet.named(turn, remark) or follows) and remark.intent != "guess"
    if is_on_sheet and not is_move and lookup.answer(turn, remark):
        return True
    if remark.intent == "trivia" and remembering.from_earlier(turn, remark):
        return True
    if remark.intent in {"", "ask.advice"} and guesses.view(turn, remark):
        return True
    if remark.has("advice", "what to do") and not remark.intent:
        remark = remark._replace(intent="ask.advice")
    return bool(remark.intent) and small_talk.reply(turn, remark)


_WAYS = (
    remembering.answer,
    _by_thread,
    _to_echo,
    remembering.surely_earlier,
    _in_common,
    _by_intent,
    lookup.answer,
    remembering.from_earlier,
    guesses.answer,
)
