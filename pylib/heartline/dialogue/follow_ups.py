"""How a reply leads on. `Turn.wishes` lists what would fit, and the first that can be had is added.

A wish is a question's key, or one of `_WISHES` with an optional argument.
"""

from collections.abc import Callable

from pylib.heartline import memory
from pylib.heartline.dialogue import remembering, script, sheet
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import find
from pylib.heartline.language.phrases import content_words
from pylib.heartline.language.words import split_words
from pylib.heartline.tables import table

_LONG_ENOUGH = 190  # characters
_RECENT_MESSAGES = 6
_BARE, _BRIEF, _CHATTY = 2, 6, 9  # words
_VAGUE = ("granted", "pleasant", "amused", "anecdote", "conceded")
_PATIENCE = 3  # turns


def follow_up(turn: Turn) -> None:
    if turn.thread.question or turn.is_plain or len(" ".join(turn.parts)) > _LONG_ENOUGH:
        return
    if turn.asked and len(turn.parts) > 1 and turn.length > _CHATTY:
        return  # both halves of a long message have had their reply
    if (turn.length > _BARE or _has_told(turn)) and (
        turn.sources[-1] in _VAGUE or _is_a_new_turn(turn)
    ):
        return  # going on regardless would show that they had not been heard
    any(_grant(turn, wish) for wish in turn.wishes)


def _has_told(turn: Turn) -> bool:
    return any(content_words(remark.sentence) for remark in turn.told)


def _is_a_new_turn(turn: Turn) -> bool:
    """An answer that nothing foresaw, and that has not kept to a topic or a trouble."""
    is_kept = "tone" in turn.subject or turn.thread.subject in turn.raised
    is_loose = turn.has("clause") or turn.before.question.startswith("follow.")
    return turn.sources[-1] == "other" and is_loose and not is_kept


def catch_up(turn: Turn) -> bool:
    """On a later day: how an event went, or how a trouble stands."""
    trouble = turn.subject["title"] if turn.is_troubled else ""
    turn.cheer_up()
    turn.say_bank("hi.again")
    return _event(turn, "") or (bool(trouble) and turn.ask("follow.later", it=trouble))


def _grant(turn: Turn, wish: str) -> bool:
    if wish == "follow.back" and (turn.told or turn.is_sombre):
        return False  # they may well have just said
    if "." in wish and " " not in wish:
        return _ask(turn, wish)
    name = next(name for name in _WISHES if wish.startswith(name))
    is_light = name not in {"subject", "stay", "learn"}
    return not (is_light and turn.is_sombre) and _WISHES[name](turn, wish[len(name) :].strip())


def _ask(turn: Turn, key: str) -> bool:
    """A question that has not been asked, and whose answer has not been given."""
    question, words = script.question(key), turn.speaker.slots["it"]
    is_reusable = key.startswith("follow.")
    if not question or not turn.speaker.is_fresh(question["ask"]):
        return False
    if turn.speaker.has_said(key) and not is_reusable:
        return False
    if _is_known(turn, question) or _was_told(turn, question):
        return False
    return turn.ask(key, it=words if is_reusable else "")


def _is_known(turn: Turn, question: script.Record) -> bool:
    return "learns" in question and memory.knows(turn.chat.memory, question["learns"])


def _was_told(turn: Turn, question: script.Record) -> bool:
    patterns = [question["unless"]] if "unless" in question else []
    if question.get("learns", "").startswith("favourite") and turn.match(
        "%title|favourite", turn.told
    ):
        return True
    if question["expects"] in {"choice", "thing"} and any(
        turn.match(p, turn.told) for p in question["answers"]
    ):
        return True
    recent = (m.text for m in turn.chat.messages[-_RECENT_MESSAGES:] if m.sender == "user")
    return bool(patterns) and any(find(patterns[0], split_words(text)) for text in recent)


def _subject(turn: Turn, _: str) -> bool:
    """The present subject's next question."""
    key = turn.thread.subject
    is_calm = turn.length > _CHATTY and turn.reading.news.tone != "bad"
    if turn.is_troubled and is_calm and turn.turns_since("subject.new"):
        return False  # they are telling it their own way
    if turn.is_sombre and "tone" not in turn.subject:
        return False
    if "tone" not in turn.subject and turn.length > 2 * _BRIEF and not _is_central(turn, key):
        return False
    names = list(turn.subject.get("questions", ()))
    if "tone" not in turn.subject and not turn.speaker.has_said(f"{key}.opener"):
        names = names[:1]
    return any(_ask(turn, f"{key}.{name}") for name in names)


def _is_central(turn: Turn, topic: str) -> bool:
    """A topic's stock question only suits a long message that ends on that topic."""
    leads = turn.told[-1].leads
    return bool(leads) and leads[0].topic == topic and topic not in turn.background


def _stay(turn: Turn, _: str) -> bool:
    """A situation's questions are spent. Good news then gives way, and a trouble does not."""
    is_brief = turn.length <= _CHATTY and "hook" not in turn.sources
    if not is_brief or turn.has("laughter"):
        return False
    if turn.say_fresh(turn.subject.get("stay", []), "stay"):
        return True
    if not turn.is_troubled:
        return _fresh(turn, "")
    general = script.subject("~trouble")["stay"]
    return _ask(turn, "follow.help") or turn.say_fresh(general, "stay") or turn.say_bank("support")


def _open(turn: Turn, topic: str) -> bool:
    """A topic's way in, or its next question if the player has been there."""
    questions = script.subject(topic).get("questions", {})
    has_begun = turn.speaker.has_said(f"{topic}.opener")
    was_known = _is_known(turn, questions.get("opener", {}))
    is_theirs = has_begun and (turn.thread.subject == topic or topic in turn.raised)
    names = list(questions) if is_theirs or was_known else list(questions)[:1]
    if found := any(_ask(turn, f"{topic}.{name}") for name in names):
        turn.take_up(topic)
    return found


def _return(turn: Turn, _: str) -> bool:
    """Hands the question back, or asks about what the companion has just told."""
    key = sheet.in_focus(turn)
    is_detail = turn.before.entry == key and bool(turn.asked)
    if not key or (is_detail and not turn.has("back") and turn.turns_since("question") < _PATIENCE):
        return False  # the player is leading
    if turn.length > _BRIEF // 2 or turn.lesson.notes or _is_leading(turn):
        return False  # they have just given their own side, and it would be asked for again
    if turn.has("back") and turn.subject:
        return _subject(turn, "")
    series = key.partition(".")[0]
    if series == "story":
        return False  # its topic is only its setting
    if script.question(f"personal.{series}") and not turn.has("back"):
        return _ask(turn, f"personal.{series}")
    topic = turn.sheet[key].get("topic", key)
    return _open(turn, topic)


def _is_leading(turn: Turn) -> bool:
    """Whoever asks at length needs no prompting."""
    return sum(remark.length for remark in turn.asked) > _BRIEF + 1


def _share(turn: Turn, topic: str) -> bool:
    """The companion's own side, so that the talk is no interview."""
    topic = topic or (turn.thread.subject if turn.subject else "")
    has_a_view = topic in script.own(turn.chat.companion_id)["sheet"]
    is_apt = turn.length <= _CHATTY or _is_central(turn, topic)
    return has_a_view and is_apt and not turn.asked and sheet.volunteer(turn, topic)


def _own_answer(turn: Turn, _: str) -> bool:
    """Unasked, after a question that was answered."""
    text = None if turn.before.question.startswith("follow.") else turn.open_question.get("you")
    key = text[1:] if isinstance(text, str) and text.startswith("@") else ""
    is_early = turn.before.question.endswith(".opener") and turn.thread.subject
    return not is_early and _share(turn, key) if key else bool(is_early) and _subject(turn, "")


def _fresh(turn: Turn, _: str) -> bool:
    """The subject is spent. A talkative player will go on unasked, and is left to."""
    if turn.length > _CHATTY or (turn.length > _BRIEF and turn.turns_since("question") < _PATIENCE):
        return False
    if turn.length > _BARE and _has_told(turn) and turn.sources[-1] not in {"answer", "named"}:
        return _event(turn, "")  # a change of subject would show that they had not been heard
    return any(way(turn, "") for way in (_event, _callback, _story, _fresh_question))


def _fresh_question(turn: Turn, _: str) -> bool:
    """First the basics, then what the player has mentioned or the companion likes."""
    if turn.chat.pending:
        return False
    mentioned = [topic for topic in turn.raised if topic not in turn.background]
    liked = [topic for topic in script.topics() if turn.sheet[topic]["likes"]]
    others = [*liked, *table("steering")["laterQuestions"]]
    place = len(turn.parts)
    for key in (
        *mentioned,
        *table("steering")["firstQuestions"],
        *turn.speaker.stream.shuffled(others),
    ):
        if _ask(turn, key) if "." in key else _open(turn, key):
            is_abrupt = key not in mentioned and turn.sources[0] not in {"change", "prompt"}
            if is_abrupt and turn.thread.turn > 2 and key != "personal.name":
                turn.parts.insert(place, turn.speaker.draw(turn.speaker.bank("bridge")))
                turn.sources.insert(place, "bridge")
            turn.update(subject=key if key in script.topics() else "")
            return True
    return False


def _event(turn: Turn, _: str) -> bool:
    note = memory.due_event(turn.chat.memory, turn.day)
    if not note or not turn.ask("follow.after", it=note.subject):
        return False
    turn.chat = turn.chat._replace(memory=memory.with_event_asked(turn.chat.memory, note))
    turn.update(subject="")
    return True


def _learn(turn: Turn, slot: str) -> bool:
    """Asks for what the player expected to be known."""
    groups = {"personal": table("own_questions")["personal"]}
    groups |= {key: topic["questions"] for key, topic in script.topics().items()}
    keys = (
        f"{group}.{name}"
        for group, each in groups.items()
        for name in each
        if each[name].get("learns") == slot
    )
    return any(turn.ask(key) for key in keys)


def _is_due(turn: Turn, kind: str) -> bool:
    waited = min(turn.turns_since(kind), turn.thread.turn + table("steering")["headStart"])
    return bool(waited >= table("steering")["turnsBetween"][kind])


def _story(turn: Turn, _: str) -> bool:
    untold = sheet.untold_stories(turn)
    if not untold or len(turn.parts) > 1 or turn.length > _CHATTY or not _is_due(turn, "story"):
        return False
    turn.mark("story")
    turn.update(subject="")
    return turn.say_bank("story.opening") and turn.say_entry(untold[0])


def _callback(turn: Turn, _: str) -> bool:
    """To a date, a photo, a recurring like or the player's name."""
    if not _is_due(turn, "callback") or turn.length > _BRIEF + 2:
        return False
    known, dates = turn.chat.memory, script.own(turn.chat.companion_id)["dates"]
    fresh = (
        each.date
        for each in turn.chat.dates
        if each.date in dates and turn.speaker.is_fresh(dates[each.date]["recall"])
    )
    date = next(fresh, "") if _is_due(turn, "date") else ""
    banks = [f"callback.photo.{theme}" for theme in turn.chat.photos]
    banks += (
        f"callback.like.{thing}"
        for thing, count in known.likes.items()
        if count >= memory.RECURRING
    )
    banks += ["callback.name"] * bool(known.name and turn.sources[-1] != "approving")
    banks = [
        bank
        for bank in banks
        if turn.speaker.is_fresh(turn.speaker.bank(bank))
        and turn.turns_since(bank) >= table("steering")["turnsBetween"]["sameCallback"]
    ]
    if date:
        remembering.recollect(turn, date)
    elif banks and turn.speaker.stream.below(2):  # not at every chance, or they tick like a clock
        turn.mark(bank := turn.speaker.stream.choice(banks))
        turn.say_bank(bank)
    else:
        return False
    turn.mark("callback")
    return True


def _scene(turn: Turn, _: str) -> bool:
    is_new = not turn.turns_since("scene.new")
    if not (is_new or _is_due(turn, "scene line")):
        return False
    turn.mark("scene line")
    return turn.say_bank(f"scene.{turn.thread.scene}", fresh=True)


def _sweetness(turn: Turn, _: str) -> bool:
    is_placed = not turn.turns_since("scene.new")
    return (
        not is_placed
        and bool(turn.speaker.stream.below(2))
        and turn.say_bank("affection.more", fresh=True)
    )


_WISHES: dict[str, Callable[[Turn, str], bool]] = {
    "callback": _callback,
    "event": _event,
    "fresh question": _fresh_question,
    "fresh": _fresh,
    "invite": lambda turn, _: turn.say_bank("invitation", fresh=True),
    "learn": _learn,
    "open": _open,
    "own answer": _own_answer,
    "return": _return,
    "scene": _scene,
    "share": _share,
    "stay": _stay,
    "subject": _subject,
    "sweetness": _sweetness,
}
