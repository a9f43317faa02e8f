"""Shows that something about the player's life has been taken in."""

from pylib.heartline import memory
from pylib.heartline.dialogue import reflecting, script, subjects
from pylib.heartline.dialogue.recall import clause
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.phrases import stems
from pylib.heartline.tables import table

_JUST_A_NAME = 4  # words
_NO_REASON_GIVEN = 5
_WITH_A_STORY = 10


def name(turn: Turn) -> None:
    if change := turn.lesson.name:
        turn.mark("named")
        turn.mark("callback")
        is_busy = turn.reading.news.tone or turn.asked or turn.lesson.notes or turn.lesson.liked
        turn.say_bank("named.plain" if change == "new" and is_busy else f"named.{change}")
        turn.wishes = ["subject", "personal.day", "fresh question"]


def correction(turn: Turn) -> bool:
    lesson = turn.lesson
    if lesson.forgot:
        return turn.say_bank("forgotten")
    if not lesson.corrected or turn.reading.news.sure:
        return bool(lesson.name) and sum(remark.length for remark in turn.told) <= _JUST_A_NAME
    turn.wishes = ["subject"]
    right = clause(lesson.notes[0], day=turn.day) if lesson.notes else ""
    return turn.say_bank("corrected", it=right)


def namesake(turn: Turn) -> bool:
    """Their dog has the name that the companion has just said."""
    shared = memory.named(turn.lesson.memory).keys() & stems(turn.reading.text)
    is_told = turn.before.statement.startswith("sheet:") and turn.has("too")
    is_shared = is_told and bool(shared & stems(turn.last_replies(1)))
    return is_shared and turn.say(script.intent("same_name")["say"], "intent:same_name")


def nerves(turn: Turn) -> bool:
    """About the last of the events that they have just told of."""
    goes_on = turn.before.last.get("learned") == turn.before.turn and not turn.has("about another")
    keys = turn.remembered.latest if goes_on else ()
    lately = (note for note in turn.remembered.notes if note.key in keys)
    subjects = [note.subject for note in (*lately, *turn.lesson.notes) if note.kind == "event"]
    if not (subjects and turn.has("nervous")) or turn.reading.news.grave or turn.has("medical"):
        return False
    turn.heeded |= {remark.sentence.text for remark in turn.told}
    turn.wishes = ["follow.nerves"]
    turn.update(subject="")
    turn.mark("bad news")
    return turn.say_bank("noted.event.nervous", it=subjects[-1])


def event(turn: Turn) -> bool:
    """Something that is coming up."""
    note = next((note for note in turn.lesson.notes if note.kind == "event"), None)
    is_over = "news verdict" in turn.reading.hits and turn.reading.news.tone
    if not note or is_over or turn.reading.news.sure or turn.has("nervous"):
        return False
    turn.heeded |= _sentences_with(turn, note.subject)
    if turn.intends("luck"):
        return turn.say_bank("luck", it=note.subject)
    is_anothers = note.value.startswith("your ") and turn.has("medical", "of another")
    turn.wishes = ["follow.ahead"] * (not is_anothers)
    turn.update(subject="")
    is_a_worry = is_anothers and (turn.has("medical") or turn.reading.news.tone == "bad")
    return turn.say_bank("noted.event.theirs" if is_a_worry else "noted.event", it=note.subject)


def life(turn: Turn) -> bool:
    """A job, a home, or somebody's name."""
    by_kind = table("steering")["noted"]
    notes = (note for note in turn.lesson.notes if note.value and not note.gone)
    note = next((note for note in notes if note.kind in by_kind), None)
    if not note or (turn.reading.news.tone == "bad" and turn.reading.news.sure):
        return False
    if note.kind in {"age", "favourite"} and turn.length > _WITH_A_STORY:
        return False
    if (
        note.kind in {"person", "pet"}
        and turn.length > _WITH_A_STORY
        and reflecting.is_telling(turn)
    ):
        return False
    topic = by_kind[note.kind] or _topic_of(turn)
    is_hooked = note.kind in {"job", "study", "favourite"} and subjects.hook(turn)
    if not is_hooked and not turn.say_bank(f"noted.{note.kind}", it=note.value, other=note.subject):
        return False
    turn.heeded |= _sentences_with(turn, note.value)
    if topic:
        turn.take_up(topic)
        turn.speaker.note(f"{topic}.opener")
    turn.wishes = [f"follow.{note.kind}", "subject", "share", "fresh"]
    return True


def newcomer(turn: Turn) -> bool:
    """A name that a longer story brought in, when nothing else in it was understood."""
    notes = (note for note in turn.lesson.notes if note.kind in memory.BEINGS and note.value)
    note = next((note for note in notes if not note.gone), None)
    news = turn.reading.news
    if not note or news.sure or (news.tone == "bad" and note.kind != "pet"):
        return False
    turn.wishes = [f"follow.{note.kind}"]
    return turn.say_bank(f"noted.{note.kind}", it=note.value, other=note.subject)


def taste(turn: Turn) -> bool:
    """A like or a dislike that no topic has taken up."""
    lesson = turn.lesson
    is_passing = turn.asked or turn.match("=hated|=loved|=liked", turn.told)
    if is_passing or (turn.length > _WITH_A_STORY and not lesson.disliked):
        return False
    turn.heeded |= _sentences_with(turn, (*lesson.disliked, *lesson.liked, "\n")[0])
    if lesson.disliked:
        thing = lesson.disliked[0]
        turn.wishes = (
            ["subject", "follow.dislike", "fresh"] if turn.length <= _NO_REASON_GIVEN else []
        )
        bank = "unliked" if thing in turn.remembered.likes else "disliked"
        return turn.say_bank(bank, it=memory.said(thing))
    if lesson.liked and not turn.is_sombre:
        turn.wishes = ["follow.like", "subject", "fresh"]
        return turn.say_bank("liked", it=memory.said(lesson.liked[0]))
    return False


def _sentences_with(turn: Turn, words: str) -> set[str]:
    texts = (remark.sentence.text for remark in turn.told)
    return {text for text in texts if words.casefold() in text.casefold()}


def _topic_of(turn: Turn) -> str:
    leads = [lead.topic for remark in turn.told for lead in remark.leads]
    present = turn.thread.subject if turn.subject else ""
    return present if present in leads or not leads else leads[0]
