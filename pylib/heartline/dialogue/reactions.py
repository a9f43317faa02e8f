"""Reacts to what the player told. The first of `_WAYS` that has something to say wins."""

from pylib.heartline.dialogue import (
    acknowledging,
    answers,
    expecting,
    framing,
    guesses,
    quick_actions,
    recognising,
    reflecting,
    rejoinders,
    repair,
    sheet,
    situations,
    small_talk,
    subjects,
)
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.phrases import content_words
from pylib.heartline.tables import table


def react(turn: Turn) -> None:
    if turn.is_worried:
        _stay_gentle(turn)
        return
    repair.own_up(turn)
    acknowledging.name(turn)
    is_settled = turn.has_apologised and not (reflecting.is_telling(turn) or turn.lesson.answered)
    if turn.told and not is_settled and not any(way(turn) for way in _WAYS) and not turn.asked:
        _keep_up(turn)
    reflecting.add_the_rest(turn)
    if turn.sources == ["misread"] and not turn.asked:
        turn.say_bank("pleasant" if turn.reading.news.tone == "good" else "misread.onward")
    elif turn.lesson.name and len(turn.parts) == 1 and not turn.asked:
        turn.wishes = ["personal.day", "fresh question"]
    small_talk.open_politely(turn)


def admit_being_lost(turn: Turn) -> None:
    letters = "".join(filter(str.isalpha, turn.reading.text))
    if letters and not any(map(str.isascii, letters)):
        turn.say_bank("foreign")
        turn.is_plain = True
    elif turn.is_sombre:
        turn.say_bank("listening")
        turn.wishes = ["subject"]
    else:
        turn.say_bank("lost")
        turn.wishes = ["subject", "fresh question"]


def _stay_gentle(turn: Turn) -> None:
    """For some turns after talk of self-harm or abuse."""
    turn.is_plain = True
    if expecting.about_safety(turn) or turn.asked:
        return
    if turn.intends("thanks", "well"):
        turn.say_bank("gentle.glad")
    elif not situations.react(turn):
        turn.say_bank("listening")
        turn.say_bank("support")


def _in_voice(turn: Turn) -> bool:
    """The brief's categories, each in the companion's voice."""
    category = turn.reading.meaning.category
    is_fond = category == "affection" or any(remark.has("fond") for remark in turn.told)
    is_fond &= not (turn.asked and turn.told) or any(
        remark.has("addressed") for remark in turn.told
    )
    if (
        is_fond
        and not (reflecting.is_telling(turn) and not turn.has("addressed"))
        and not turn.intends(*table("steering")["romanticIntents"])
    ):
        turn.heeded |= {remark.sentence.text for remark in turn.told if remark.has("addressed")}
        return quick_actions.thank(turn)
    return False


def _to_thanks(turn: Turn) -> bool:
    """For the date that has just ended, or the photo that has just come."""
    is_glad = turn.has("pleasant", "approving") or turn.intends("thanks")
    is_glad |= turn.reading.news.tone == "good"
    if not is_glad or turn.reading.news.tone == "bad":
        return False
    if any(each.kind == "photo" for each in turn.chat.messages[-2:]) and not reflecting.is_telling(
        turn
    ):
        return turn.say_bank("photo.praised")
    return turn.turns_since("date") == 1 and turn.say_bank("date.after")


def _to_happy_tears(turn: Turn) -> bool:
    is_glad = turn.subject.get("tone") == "good" or turn.turns_since("good news") == 1
    is_glad &= not turn.reading.news.grave
    if not (is_glad and turn.has("tears")) or "news:bad event" in turn.reading.hits:
        return False
    turn.unmark("bad news")
    return turn.say_bank("tears")


def _to_a_plan_together(turn: Turn) -> bool:
    """For no day in particular, so no date begins."""
    plans = (each for each in turn.told if guesses.is_harmless_plan(turn, each))
    return any(each.has("someday") for each in plans) and turn.say_bank("someday")


def _by_category(turn: Turn) -> bool:
    category = turn.reading.meaning.category
    if turn.asked or turn.is_sombre:
        return False
    if category == "music" and not turn.has("he or she", "of another"):
        turn.take_up("music")
        turn.wishes = ["subject", "share"]
        return turn.say_bank("music")
    if category == "fun" and (turn.has("addressed") or not _has_substance(turn)):
        turn.wishes = ["subject", "fresh"]
        return turn.say_bank("teasing" if turn.has("addressed") else "laughter")
    return False


def _has_substance(turn: Turn) -> bool:
    return turn.has("personal") or sum(len(content_words(r.sentence)) for r in turn.told) > 1


def _is_only_named(turn: Turn) -> bool:
    """They gave their name and some news, and so far only the name has had a word."""
    return len(turn.parts) == 1 and bool(turn.lesson.name and turn.reading.news.tone)


def _keep_up(turn: Turn) -> None:
    """Little was understood, but it is plain English and need not stop the talk."""
    if turn.is_troubled or not turn.is_english or (turn.parts and not _is_only_named(turn)):
        return
    turn.wishes = ["subject", "share", "fresh"]
    is_about_us = all(sheet.is_about_companion(turn, remark) for remark in turn.told[-1:])
    is_sour = turn.has("downcast") or (turn.lasts("bad news") and turn.has("personal", "grumbles"))
    if turn.has("tears") and not turn.reading.news.sure:
        turn.wishes = []
        turn.say_bank("moved")  # they may be tears of either kind
    elif is_sour and not (turn.has("pleasant", "approving") or "!" in turn.reading.text):
        is_heavy = turn.reading.meaning.category == "comfort" and turn.length > 2 * expecting.SHORT
        turn.wishes = ["follow.hard"] * (is_heavy and not turn.parts)
        turn.say_bank("wince")
    elif is_about_us and turn.has("approving", "pleasant"):
        turn.say_bank("approving")
    elif turn.reading.news.tone == "good" or turn.has("pleasant"):
        turn.say_bank("pleasant")
    elif turn.has("laughter", "wry"):
        turn.say_bank("amused")
    elif turn.has("past") and reflecting.is_telling(turn):
        turn.say_bank("anecdote")
    elif turn.has("opinion") or (turn.before.turn and not turn.parts):
        turn.say_bank("granted")


def _by_telling_frame(turn: Turn) -> bool:
    """In a long message, the shape of a clause is surer than one word that matches."""
    is_new_fact = any(note.value and note.kind in {"pet", "job"} for note in turn.lesson.notes)
    is_long = turn.length > 2 * expecting.SHORT or (
        turn.length > expecting.SHORT and not is_new_fact
    )
    return is_long and framing.react(turn, framing.TELLING)


_WAYS = (
    acknowledging.correction,
    acknowledging.namesake,
    answers.to_an_order,
    _to_thanks,
    _to_happy_tears,
    situations.react_to_cause,
    acknowledging.nerves,
    recognising.react,
    acknowledging.event,
    situations.react,
    _in_voice,
    _by_telling_frame,
    expecting.foreseen,
    small_talk.react,
    _to_a_plan_together,
    acknowledging.life,
    subjects.react,
    acknowledging.taste,
    expecting.unforeseen,
    reflecting.react,
    acknowledging.newcomer,
    rejoinders.to_statement,
    rejoinders.to_bare_reaction,
    situations.mild,
    _by_category,
    guesses.to_remark,
)
