"""Reads a message against the open question. An unrelated one is never taken as its answer."""

from collections.abc import Mapping

from pylib.heartline import memory
from pylib.heartline.dialogue import reflecting, script, sheet
from pylib.heartline.dialogue.listening import STRONG, Remark
from pylib.heartline.dialogue.script import Text
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.details import fragment
from pylib.heartline.language.phrases import leading_thing, shown, thing_at
from pylib.heartline.tables import table

SHORT = 7  # words: in a longer sentence, one word that matches proves little
_BARE = 3
_OPENING = 5
_ANSWERED_AT_LENGTH = ("follow.memory", "follow.nerves")


def first_match(turn: Turn, lines: Mapping[str, Text], remarks: list[Remark], source: str) -> bool:
    """Says the line of the first pattern that matches, unless it has been said."""
    for patterns, text in lines.items():
        if found := turn.match(patterns, remarks):
            sentence, hit = found
            thing = thing_at(sentence, hit.start, hit.end)
            if turn.say_fresh(text, source, it=thing or shown(sentence, hit.start, hit.end)):
                turn.heeded.add(sentence.text)
                if source == "hook" and not turn.is_sombre and "tone" not in turn.subject:
                    _name_first(turn, thing)
                return True
    return False


def foreseen(turn: Turn) -> bool:
    """One of the question's likely answers, or a thing that its topic knows."""
    question = turn.open_question
    if not question or not (told := _candidates(turn)):
        return False
    if turn.says == "no" and question["expects"] == "yes-no" and told[0].length < _BARE:
        return False
    if question["expects"] == "story" and any(each.has("but") for each in turn.told[1:]):
        return False  # in "Fine. It's lonely, though", the answer is the second half
    topic = script.subject(turn.topic_asked)
    is_sour = turn.lesson.disliked or turn.has("against") or turn.reading.news.tone == "bad"
    is_fond = "tone" not in topic and not is_sour
    hooks = (
        topic.get("hooks", {})
        if is_fond and (turn.topic_asked not in turn.background or question.get("learns"))
        else {}
    )
    brief = [remark for remark in told if _is_brief(turn, remark)]
    tries = [
        (question["answers"], brief, "answer"),
        (hooks, [each for each in told[:1] if each.length <= 2 * SHORT], "hook"),
    ]
    if question["expects"] == "thing" or turn.before.question.endswith(".opener"):
        tries.reverse()  # the particular thing, before the general answer
    return any(first_match(turn, *each) for each in tries) and answered(turn)


def unforeseen(turn: Turn) -> bool:
    question = turn.open_question
    if not question or not (told := _candidates(turn)):
        return False
    fits = question["expects"] == "yes-no" or turn.says == "unsure" or turn.length <= _BARE
    if turn.says and fits and (told[0].length <= SHORT or not reflecting.is_telling(turn)):
        turn.heeded.add(told[0].sentence.text)
        return _yes_or_no(turn, turn.says)
    if _names_a_thing(turn, told):
        return answered(turn)
    if not _is_related(turn, told):
        return False
    if reflecting.surely(turn):
        is_aside = not turn.is_troubled and not any(_is_on_topic(turn, each) for each in told)
        return is_aside or answered(turn)
    # The question shows what kind of thing was said, though its words may not.
    news = turn.reading.news
    is_apt = turn.length <= SHORT + 2 or (news.tone == "bad" if turn.is_troubled else not news.sure)
    is_apt |= turn.before.question in _ANSWERED_AT_LENGTH
    if not _is_an_answer(turn, told[0]):
        return False
    if len(told) > 1 and not turn.is_troubled and reflecting.relish(turn):
        return True
    is_taken = is_apt and not turn.asked and turn.say_fresh(question["other"], "other")
    if is_taken and (thing := fragment(told[0].sentence)):
        turn.parts[-1] = f"{thing[0].upper()}{thing[1:]}. {turn.parts[-1]}"
    return (is_taken or reflecting.react(turn)) and answered(turn)


def about_safety(turn: Turn) -> bool:
    if turn.before.question != "care.safe" or not turn.told:
        return False
    question = turn.open_question
    is_denied = turn.says != "yes" and first_match(turn, question["answers"], turn.told, "answer")
    if turn.says == "no" and not turn.has("but"):
        turn.mark("reassured")
    return is_denied or turn.say(question[turn.says or "other"], "answer")


def answered(turn: Turn) -> bool:
    if script.subject(turn.topic_asked):
        turn.take_up(turn.topic_asked)
    onward = ["own answer", "subject", "share", "fresh"]
    is_on_it = turn.topic_asked != "follow" or turn.subject.get("tone") == "grave"
    turn.wishes = (["subject", "stay"] if is_on_it else []) if turn.is_troubled else onward
    return True


def _name_first(turn: Turn, thing: str) -> None:
    """A hook such as "Those are best warm" needs the player's word in front of it."""
    if thing and thing.split()[-1].lower()[:4] not in turn.parts[-1].lower():
        turn.parts[-1] = f"{turn.speaker.draw(turn.speaker.bank('naming'))} {turn.parts[-1]}"


def _is_brief(turn: Turn, remark: Remark) -> bool:
    is_first = remark is turn.told[0]
    is_first &= turn.open_question["expects"] != "story" or remark.length <= _BARE
    if turn.length > 2 * SHORT and not is_first:
        return False
    if remark.length <= SHORT and not (remark.has("but") and turn.is_troubled):
        return True
    opening = remark._replace(
        sentence=remark.sentence._replace(
            words=[*remark.sentence.words[:_OPENING], remark.sentence.words[-1]]
        )
    )
    is_choice = turn.open_question["expects"] == "choice" or turn.before.question == "personal.day"
    return is_choice and any(turn.match(cue, [opening]) for cue in turn.open_question["answers"])


def _yes_or_no(turn: Turn, said: str) -> bool:
    question, key = turn.open_question, turn.before.question
    turn.say(question[said], "answer")
    answered(turn)
    _note_liking(turn, said)
    if said == "yes" and question["expects"] != "yes-no":
        turn.update(question=key)  # a bare yes names nothing, so the question stands
    elif said == "no" and key.endswith(".opener"):
        turn.wishes = ["share", "fresh"]
        turn.update(subject="")
    return True


def _note_liking(turn: Turn, said: str) -> None:
    topic, _, name = turn.before.question.partition(".")
    if name == "opener" and topic in table("steering")["askedLikes"] and said != "unsure":
        note = memory.with_like if said == "yes" else memory.with_dislike
        is_new = topic not in (*turn.lesson.liked, *turn.lesson.disliked)
        turn.chat = (
            turn.chat._replace(memory=note(turn.chat.memory, topic)) if is_new else turn.chat
        )


def _candidates(turn: Turn) -> list[Remark]:
    """The sentences that may answer: not those that turn to something else."""
    return [
        remark
        for remark in turn.told
        if (remark.length or remark.has("yes", "no", "acknowledging"))
        and not _turns_away(turn, remark)
    ]


def _turns_away(turn: Turn, remark: Remark) -> bool:
    if remark.has("aside") or remark.intent in {"thanks", "hello"}:
        return True
    question = turn.open_question
    if (
        question["expects"] == "choice"
        and remark.length <= SHORT
        and any(turn.match(cue, [remark]) for cue in question["answers"])
    ):
        return False
    if not remark.has("yes", "no") and sheet.is_about_companion(turn, remark):
        return True
    if _is_on_topic(turn, remark) or not remark.has("clause") or remark.has("yes", "no"):
        return False
    is_other = any(lead.strength > STRONG + 1 for lead in remark.leads) or bool(turn.lesson.notes)
    return is_other and turn.open_question["expects"] not in {"story", "thing"}


def _is_on_topic(turn: Turn, remark: Remark) -> bool:
    is_led = any(lead.topic == turn.topic_asked for lead in remark.leads)
    return is_led or sheet.overlaps(remark, str(turn.open_question["ask"]))


def _names_a_thing(turn: Turn, told: list[Remark]) -> bool:
    question = turn.open_question
    if "takes" not in question or turn.lesson.disliked:
        return False
    for remark in told:
        is_taken = question["takes"] == "any" or turn.match(question["takes"], [remark])
        thing = leading_thing(remark.sentence) if is_taken else ""
        if thing and turn.say(question["named"], "named", it=thing):
            turn.heeded.add(remark.sentence.text)
            return True
    return False


def _is_related(turn: Turn, told: list[Remark]) -> bool:
    """Players often ignore a question. "The bus was full" is nobody's favourite food."""
    expects = turn.open_question["expects"]
    if not (turn.is_english or expects == "thing"):
        return False
    if expects == "story" or turn.lesson.answered or turn.says:
        return True
    return any(
        _is_on_topic(turn, remark) or not remark.has("clause") or remark.has("answering")
        for remark in told
    )


def _is_an_answer(turn: Turn, remark: Remark) -> bool:
    """A line that fits any answer is nonsense after the next part of a story."""
    kinds, key = table("steering")["answersNeed"], turn.before.question
    if key == "follow.nerves":
        # A worry is about what has yet to happen.
        return not (remark.has("past") or turn.match("=was|=were", [remark]))
    if turn.is_troubled or turn.lesson.answered or turn.says:
        return turn.is_troubled or not reflecting.is_telling(turn)
    is_bare = not (remark.has("clause", "past", "acts") or turn.has("laughter"))
    if turn.reading.news.tone == "bad" and not turn.before.question.startswith("follow."):
        return False
    if is_bare and turn.open_question["expects"] != "yes-no" and remark.length <= 2 * SHORT:
        return True
    if key in kinds:
        return turn.has(*kinds[key]) and (
            "he or she" in kinds[key] or not remark.has("opens with them")
        )
    is_led = remark.has("answering") and turn.open_question["expects"] != "thing"
    is_led &= turn.length <= SHORT
    return (is_led or _is_on_topic(turn, remark)) and not turn.has("past", "he or she")
