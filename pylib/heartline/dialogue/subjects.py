"""Takes up the topic that the player has raised, or goes on with it."""

from pylib.heartline.dialogue import expecting, reflecting, script, sheet
from pylib.heartline.dialogue.listening import STRONG, Lead, Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import is_negated

_Led = tuple[Remark, Lead]
_OPEN = ("personal.day", "personal.doing", "personal.hobbies", "personal.plans")
_A_MENTION = 4  # words
_HEAD_START = 1.5
_MOST_FOR_A_HOOK = 11  # words in the message


def react(turn: Turn) -> bool:
    leads = _leads(turn)
    if leads and _is_against(*leads[0]) and _to_dislike(turn, *leads[0]):
        return True
    if (turn.reading.news.tone == "bad" and not turn.lesson.liked) or turn.is_troubled:
        return False
    leads = [pair for pair in leads if not _is_against(*pair)]
    topic = leads[0][1].topic if leads and _may_turn_to(turn, *leads[0]) else ""
    if hooked := hook(turn):
        is_an_answer = turn.subject and turn.open_question and not topic
        is_new = hooked != turn.thread.subject and not is_an_answer
        enter(turn, turn.thread.subject if is_an_answer else hooked)
        if is_new and not (turn.lesson.liked or turn.lesson.notes or turn.length <= 2):
            turn.wishes = []  # a thing that they only mentioned is no reason for an interview
        return True
    if not topic or (turn.open_question and turn.subject and topic == turn.thread.subject):
        return False
    return _take_up(turn, *leads[0])


def hook(turn: Turn) -> str:
    """Says a line about one particular thing that the player named, and gives its topic."""
    leads = [pair for pair in _leads(turn) if not _is_against(*pair) and _is_the_point(turn, *pair)]
    tries = [(lead.topic, [remark]) for remark, lead in leads]
    is_open = (
        turn.subject and "tone" not in turn.subject and turn.thread.subject not in turn.background
    )
    if is_open and turn.length <= _MOST_FOR_A_HOOK and not turn.has("against"):
        own = [remark for remark in _own(turn) if remark.length <= expecting.SHORT]
        tries.append((turn.thread.subject, own))
    said = (
        topic
        for topic, remarks in tries
        if expecting.first_match(turn, script.subject(topic).get("hooks", {}), remarks, "hook")
    )
    return next(said, "")


def enter(turn: Turn, topic: str) -> None:
    if script.subject(topic):
        turn.take_up(topic)
        turn.speaker.note(f"{topic}.opener")
    turn.wishes = ["subject", "share", "fresh"]


def _own(turn: Turn) -> list[Remark]:
    return [remark for remark in turn.told if not sheet.is_about_companion(turn, remark)]


def _leads(turn: Turn) -> list[_Led]:
    """From the sentences that are about the player. The present topic has a head start."""
    present = turn.thread.subject if turn.subject else ""
    found = [
        (remark, lead)
        for remark in _own(turn)
        for lead in remark.leads
        # "It's about a chef" goes on with the film.
        if lead.topic == present or not (remark.has("goes on") and turn.before.turn)
    ]
    return sorted(found, key=lambda led: -led[1].strength - _HEAD_START * (led[1].topic == present))


def _is_the_point(turn: Turn, remark: Remark, lead: Lead) -> bool:
    """ "I love sunflowers" is about them, and "I took sunflowers to her grave" is not."""
    if turn.asked and not (turn.open_question or remark.has("clause")):
        return False  # "quiz time, what's my name?"
    if lead.strength > STRONG + 1 or (lead.topic == "work" and remark.has("states a job")):
        return True
    is_an_answer = turn.open_question and lead.topic != turn.topic_asked
    if turn.length > _MOST_FOR_A_HOOK or (
        is_an_answer
        and turn.open_question["expects"] == "story"
        and turn.before.question not in _OPEN
    ):
        return False
    if remark.has("of another", "intends") and remark.length > _A_MENTION:
        return False
    if lead.topic in turn.background:
        is_passing = turn.asked or reflecting.is_telling(turn) or remark.has("acts")
        return not is_passing and turn.length <= expecting.SHORT
    is_short = remark.length <= expecting.SHORT or not remark.has("clause")
    return (
        lead.strength >= STRONG
        and is_short
        and (remark.has("personal") or not reflecting.is_telling(turn))
    )


def _may_turn_to(turn: Turn, remark: Remark, lead: Lead) -> bool:
    if lead.topic == turn.thread.subject or remark.has("aside"):
        return True
    if turn.subject and turn.open_question and not remark.has("clause"):
        return False  # a few words that answer it
    return lead.strength >= STRONG + bool(turn.open_question)


def _take_up(turn: Turn, remark: Remark, lead: Lead) -> bool:
    """The topic's own line is for the topic as such. Anything narrower is taken by its shape."""
    is_whole = sheet.is_title(lead.topic, remark.sentence.words[lead.end - 1])
    is_the_point = _is_the_point(turn, remark, lead)
    is_long = turn.length > _MOST_FOR_A_HOOK
    if not is_the_point and (
        lead.topic in turn.background or not is_whole or is_long or remark.has("intends")
    ):
        return False
    if not (is_whole or lead.strength > STRONG + 1 or remark.has("personal") or turn.length == 1):
        return False  # runner beans are no way into running
    enter(turn, lead.topic)
    if (not is_whole or reflecting.is_telling(turn)) and reflecting.react(turn):
        return True
    turn.heeded.add(remark.sentence.text)
    if turn.asked:
        return True  # the answer matters more
    topic = script.subject(lead.topic)
    return (
        turn.say_fresh(topic["say"], "topic")
        or sheet.volunteer(turn, lead.topic)
        or turn.say_bank("again", it=topic["title"])
    )


def _is_against(remark: Remark, lead: Lead) -> bool:
    return remark.has("against") or is_negated(remark.sentence.words, lead.start)


def _to_dislike(turn: Turn, remark: Remark, lead: Lead) -> bool:
    """Only the topic as a whole: hating olives is not hating food."""
    is_whole = sheet.is_title(lead.topic, remark.sentence.words[lead.start])
    if turn.open_question or (
        turn.lesson.disliked[:1] and turn.lesson.disliked[0] in turn.remembered.likes
    ):
        return False
    if not (remark.has("against") and is_whole):
        return False
    turn.speaker.note(f"{lead.topic}.opener")
    turn.wishes = [f"share {lead.topic}", "fresh"]
    return turn.say(script.subject(lead.topic)["dislike"], "topic")
