"""An ordinary reply: a reaction to what was told, an answer to what was asked, a way onward."""

from itertools import chain

from pylib.heartline.dialogue import (
    answers,
    follow_ups,
    quick_actions,
    reactions,
    reflecting,
    script,
    sheet,
    situations,
)
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.history import appended
from pylib.heartline.state import SCENES, STAGES, Chat
from pylib.heartline.tables import table


def reply(turn: Turn) -> Chat:
    meaning = turn.reading.meaning
    if not turn.preset:  # the player did not write it
        turn.chat = turn.chat._replace(memory=turn.lesson.memory)
    if not any(_is_rude(remark.intent) for remark in turn.remarks):
        turn.move_meters(meaning.category)
    _set_scene(turn)
    _set_tone(turn)
    if meaning.goodbye and (not turn.remarks[-1].sentence.asks or meaning.asks_if_real):
        return _farewell(turn)
    if turn.has("just friends") and turn.match("us|we|you|this|it|flirting", turn.remarks):
        turn.mark("just friends")
        turn.say_bank("just friends")
    elif not quick_actions.reply(turn):
        if not meaning.asks_if_real or len(turn.remarks) > 1:
            reactions.react(turn)
        answers.answer(turn)
    _note_what_is_plain(turn)
    situations.let_go(turn)
    if not turn.parts:
        reactions.admit_being_lost(turn)
    if turn.before.question == "follow.date" and any(
        sheet.overlaps(remark, turn.last_replies(1)) for remark in turn.asked
    ):
        turn.update(question=turn.before.question)  # "who is Immy?" leaves the offer standing
    if not _has_moment(turn):
        follow_ups.follow_up(turn)
    _colour(turn)
    return finished(turn)


def finished(turn: Turn) -> Chat:
    """The reply, and after it the moment that marks a new stage."""
    if not _has_moment(turn) or turn.chat.outing:
        return turn.finish()
    stage, own = turn.chat.stage_number, script.own(turn.chat.companion_id)
    is_friendly = "just friends" in turn.thread.last
    lines = [
        turn.speaker.draw(
            turn.speaker.bank("moment.friendly") if is_friendly else own["moments"][str(stage)]
        )
    ]
    if not is_friendly and any(date["stage"] == stage for date in own["dates"].values()):
        lines.append(turn.speaker.draw(turn.speaker.bank("date.opened")))
    turn.update(statement="bank:affection")
    turn.unmark("moment")
    chat = turn.finish()._replace(best_stage=stage)
    return appended(chat, "companion", "moment", " ".join(lines), list(STAGES)[stage])


def _has_moment(turn: Turn) -> bool:
    """It waits a few turns for a warm one, and never follows a question or anything sad."""
    if turn.chat.stage_number <= turn.chat.best_stage or turn.is_sombre or turn.is_plain:
        return False
    if "moment" not in turn.thread.last:
        turn.mark("moment")
    is_warm = turn.reading.meaning.category in {"affection", "date"} or turn.has("fond")
    is_due = turn.turns_since("moment") >= table("steering")["turnsBetween"]["moment"]
    is_free = not (turn.thread.question or turn.asked or reflecting.is_telling(turn))
    return "date.beat" in turn.sources or bool(turn.preset) or ((is_warm or is_due) and is_free)


def _note_what_is_plain(turn: Turn) -> None:
    """Nobody asks a singer whether they sing, or a waitress on her feet all day what she does."""
    topics = [topic for topic in turn.raised if topic not in turn.background]
    settled = (keys for move, keys in table("steering")["settles"].items() if turn.has(move))
    for key in chain((f"{topic}.opener" for topic in topics), *settled):
        turn.speaker.note(key)


def _is_rude(intent: str) -> bool:
    return intent == "insult" or bool(script.intent(intent).get("rude"))


def _farewell(turn: Turn) -> Chat:
    """A warm line, with no question to hold the player back."""
    turn.mark("parting")
    turn.unmark("entry")  # whatever is said next begins afresh
    news = turn.reading.news
    event = next((note.subject for note in turn.lesson.notes if note.kind == "event"), "")
    if turn.reading.meaning.asks_if_real:
        turn.say_bank("real")
    elif event or turn.intends("luck"):
        turn.say_bank("luck", it=event)
    elif news.sure and reflecting.is_telling(turn):
        reflecting.react(turn)
    is_low = turn.is_troubled and turn.turns_since("subject") <= 1 and news.tone != "good"
    if is_low or turn.lasts("care") or (news.tone == "bad" and news.sure):
        turn.say_bank("goodbye.gentle")
    else:
        turn.say_bank("goodnight" if turn.has("bedtime") else "goodbye")
    return turn.finish()


def _set_scene(turn: Turn) -> None:
    places = (cue.removeprefix("photo.") for cue in turn.reading.cues)
    scene = next((place for place in places if place in SCENES), None)
    if scene and not turn.lesson.disliked:
        if scene != turn.thread.scene:
            turn.mark("scene.new")
        turn.update(scene=scene)
        turn.mark("scene")
    elif not turn.lasts("scene"):
        turn.update(scene="chat")


def _set_tone(turn: Turn) -> None:
    news, category = turn.reading.news, turn.reading.meaning.category
    if news.tone == "bad" and (news.sure or not turn.has("laughter")):
        turn.mark("bad news")
    signs = {
        "sad": category == "comfort" or (news.tone == "bad" and news.sure),
        "joking": category == "fun",
        "night": "tone.night" in turn.reading.cues,
    }
    if tone := next((tone for tone, shows in signs.items() if shows), ""):
        turn.mark("tone")
    if tone or news.tone == "good" or not turn.lasts("tone"):
        turn.update(tone=tone)


def _colour(turn: Turn) -> None:
    """A low mood flattens the wording, and a bright one may sign off with an emoji."""
    mood = turn.chat.mood_name
    if mood == "low" or turn.is_sombre:
        turn.parts = [part.replace("!", ".") for part in turn.parts]
    elif mood == "bright" and not turn.is_plain and turn.speaker.stream.below(4) == 0:
        turn.parts.append(turn.chat.companion.emoji)
