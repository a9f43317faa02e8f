"""Good news and bad. A trouble is stayed with for longer than any topic."""

from pylib.heartline.dialogue import expecting, reflecting, script, sheet
from pylib.heartline.dialogue.listening import STRONG, Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.news import News
from pylib.heartline.tables import table

_BY_TONE = {"bad": "~trouble", "grave": "~loss", "good": "~joy"}
_BANKS = {"good": "pleasant", "bad": "comfort", "grave": "grief"}
_PLAINLY = 10  # words: in a longer message, a cue needs a tone to bear it out
_SAME_LOSS = 8  # turns
_TONE, _FEELING, _CAUSE, _LOSS, _GRAVE = range(5)  # how much a situation tells


def react(turn: Turn) -> bool:
    key = matched(turn)
    if "tone" in turn.subject and not _supersedes(turn, key):
        return _go_on(turn)
    if not key:
        return False
    situation = script.subject(key)
    if situation["tone"] == "good":
        turn.cheer_up()
    turn.take_up(key)
    turn.wishes = ["subject", "stay"]
    _say_first(turn, key)
    turn.update(statement=f"bank:{situation['tone']}")
    return True


def react_to_cause(turn: Turn) -> bool:
    """A new situation that has a named cause, and that the tone bears out."""
    key, news = matched(turn), turn.reading.news
    is_new = key != turn.thread.subject or not turn.subject
    if turn.subject.get("tone") == "grave" and turn.turns_since("subject.new") < _SAME_LOSS:
        return False
    is_new &= key not in table("steering")["broadSituations"]  # a remark says more than these
    return bool(key) and is_new and news.sure and _rank(key) in {_CAUSE, _GRAVE} and react(turn)


def matched(turn: Turn) -> str:
    """The gravest and most particular that the tone does not contradict."""
    news = turn.reading.news
    own = [
        remark
        for remark in turn.remarks
        if _is_news(turn, remark) and "misread" not in turn.sources
    ]
    found = [
        (_rank(key), length, key)
        for remark in own
        for key, length in remark.situations.items()
        if not _contradicts(news, script.subject(key)["tone"])
        and (_rank(key) == _GRAVE or not remark.has("long ago"))
        and (news.tone or turn.length <= _PLAINLY or _is_a_plain_ending(turn, remark))
    ]
    if news.grave and own:
        found.append((_LOSS, 0, "~loss"))
    if found:
        return max(found)[-1]
    is_fresh = any(not remark.has("long ago") for remark in own)
    return _BY_TONE[news.tone] if news.tone and news.sure and is_fresh else ""


def _is_a_plain_ending(turn: Turn, remark: Remark) -> bool:
    """People often leave what matters to a short last sentence."""
    return remark is turn.remarks[-1] and remark.length <= _PLAINLY and not turn.has("laughter")


def _contradicts(news: News, tone: str) -> bool:
    """Cheering at a trouble is the worse mistake, so a doubt is enough to rule that out."""
    return news.tone == "bad" if tone == "good" else news.sure and news.tone == "good"


def mild(turn: Turn) -> bool:
    """It sounds unwelcome, but not plainly enough for open sympathy."""
    is_an_answer = turn.open_question and turn.before.question != "personal.day"
    if (
        turn.reading.news.tone != "bad"
        or turn.asked
        or is_an_answer
        or (turn.length > _PLAINLY and not turn.has("downcast"))
        or turn.has("laughter", "groan")
        or not (turn.has("downcast") or any(each.has("personal") for each in turn.told[-1:]))
    ):
        return False
    turn.wishes = ["follow.bother"]
    return turn.say_bank("mishap")


def let_go(turn: Turn) -> None:
    """A player who turns to the companion's life, or asks for a joke, has left a situation."""
    is_light = turn.subject.get("tone") in {"bad", "good"} and not turn.lasts("bad news")
    is_elsewhere = any(source.startswith(("sheet:", "joke", "song")) for source in turn.sources)
    if is_light and is_elsewhere and turn.turns_since("subject.new") and not turn.has("back"):
        turn.update(subject="")


def _say_first(turn: Turn, key: str) -> None:
    """A known cause has its own line. Anything else is taken by its shape, if it can be."""
    situation, rank = script.subject(key), _rank(key)
    if rank == _TONE and reflecting.react(turn):
        return
    if rank == _FEELING and turn.length > _PLAINLY and reflecting.surely(turn):
        return
    turn.heeded |= {remark.sentence.text for remark in turn.told if key in remark.situations}
    if key == "~trouble" and turn.speaker.stream.below(2):
        turn.say_bank("comfort")
    elif not turn.say_fresh(situation["say"], f"situation:{key}"):
        turn.say_bank(_BANKS[situation["tone"]])


def _is_news(turn: Turn, remark: Remark) -> bool:
    if remark.sentence.asks:
        return remark.has("personal") and not remark.has("addressed")
    return not sheet.is_about_companion(turn, remark) or turn.reading.news.grave


def _rank(key: str) -> int:
    if key in _BY_TONE.values():
        return _LOSS if key == "~loss" else _TONE
    if script.subject(key)["tone"] == "grave":
        return _GRAVE
    return _FEELING if key[1:] in table("situations/feelings") else _CAUSE


def _supersedes(turn: Turn, key: str) -> bool:
    present = turn.thread.subject
    if not key or key == present:
        return False
    has_turned = (script.subject(key)["tone"] == "good") == turn.is_troubled
    if (
        has_turned
        and not turn.is_troubled
        and _rank(key) <= _FEELING
        and turn.has("laughter", "cheerful")
    ):
        return False  # tears of joy
    if has_turned or turn.has("aside") or _rank(key) > _rank(present):
        return True
    return _rank(key) == _rank(present) and (_rank(key) > _FEELING or not turn.open_question)


def _go_on(turn: Turn) -> bool:
    """The story goes on. False if the player has turned to something else."""
    if not turn.told:
        return False
    if _has_moved_on(turn):
        turn.update(subject="")
        return False
    brief = [remark for remark in turn.told if remark.length <= expecting.SHORT]
    if expecting.foreseen(turn):
        return True
    hooks = turn.subject.get("hooks", {}) if turn.says != "no" else {}  # "no, I've had worse"
    if expecting.first_match(turn, hooks, brief, "hook"):
        return _stay(turn)
    is_small_talk = turn.has("another", "go on") or any(remark.intent for remark in turn.told)
    is_bad = turn.reading.news.tone == "bad"
    if not turn.is_troubled or turn.reading.meaning.category == "affection" or not turn.is_english:
        return False
    if is_small_talk and not is_bad and not reflecting.is_telling(turn):
        return False
    is_elsewhere = not turn.open_question and (turn.raised or turn.has("pleasant", "approving"))
    is_vague = turn.thread.subject == "~trouble" and (
        turn.length > (_PLAINLY if turn.open_question else _PLAINLY // 2)
    )
    is_left = is_vague or _tells_of_else(turn) or (is_elsewhere and turn.turns_since("subject") > 1)
    if is_left and not is_bad:
        turn.update(subject="")  # there is nothing to hold on to
        return False
    if _to_a_memory(turn) or expecting.unforeseen(turn):
        return True
    turn.wishes = ["subject", "stay"] if is_bad else ["subject"]
    if is_bad:
        _stay(turn)
    is_mourning = turn.has("he or she") and turn.subject["tone"] == "grave"
    return (
        reflecting.react(turn)
        or bool(turn.asked)
        or (is_mourning and turn.say_fresh(turn.subject["stay"], "stay"))
        or turn.say_bank("comfort" if is_bad else "granted.gently")
    )


def _tells_of_else(turn: Turn) -> bool:
    """Nothing was asked about a lesser trouble, and the new story has no word of it."""
    is_on_it = turn.open_question or any(turn.thread.subject in r.situations for r in turn.told)
    return turn.subject["tone"] == "bad" and not is_on_it and reflecting.is_telling(turn)


def _to_a_memory(turn: Turn) -> bool:
    is_fond = turn.has("reminisces") and turn.reading.news.tone != "bad"
    return (
        is_fond and turn.subject["tone"] == "grave" and _stay(turn) and turn.say_bank("reminisced")
    )


def _stay(turn: Turn) -> bool:
    turn.take_up(turn.thread.subject)
    turn.wishes = ["subject", "stay"]
    return True


def _has_moved_on(turn: Turn) -> bool:
    if turn.reading.news.tone == "bad" or any(
        turn.thread.subject in r.situations for r in turn.told
    ):
        return False
    near = {turn.subject.get("topic"), *turn.background}
    is_elsewhere = any(
        lead.strength > STRONG + (len(turn.told) > 1 or not remark.has("personal"))
        and lead.topic not in near
        and not remark.has("refers back")
        for remark in turn.told
        for lead in remark.leads
    )
    may_answer = any(turn.match(cue, turn.told) for cue in turn.open_question.get("answers", ()))
    is_elsewhere |= (
        turn.has("of another")
        and turn.thread.who != turn.before.who
        and turn.subject["tone"] == "bad"
    )
    is_over = turn.has("aside", "recovered") or turn.intends("change", "never_mind")
    return is_over or (is_elsewhere and not may_answer)
