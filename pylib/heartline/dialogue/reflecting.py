"""Takes up the heart of what was told. Only plain news is said back: parroting is no reply."""

from pylib.heartline.dialogue import areas, framing, recognising, sheet
from pylib.heartline.dialogue.listening import Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.clauses import shape
from pylib.heartline.language.details import fragment, striking
from pylib.heartline.language.news import has_a_dark_word, is_past
from pylib.heartline.language.phrases import content_words
from pylib.heartline.language.retelling import Gist, gists
from pylib.heartline.memory import BEINGS

SUBSTANTIAL = 3  # content words
_MOST_SAID_BACK = 11  # words


def is_telling(turn: Turn) -> bool:
    """Whether the message has more in it than a written line is likely to fit."""
    return any(
        remark.has("clause", "personal") and len(content_words(remark.sentence)) >= SUBSTANTIAL
        for remark in _unheeded(turn)
    )


def surely(turn: Turn) -> bool:
    return _by_telling_frame(turn) or _to_news(turn)


def react(turn: Turn) -> bool:
    """By the surest means that fits."""
    return (
        surely(turn)
        or framing.react(turn, framing.FITTING)
        or (_is_worth_a_word(turn) and areas.react(turn, _unheeded(turn), surely=True))
        or (not turn.asked and any(way(turn) for way in _LAST_RESORTS))
    )


def add_the_rest(turn: Turn) -> None:
    """A second sentence deserves a word too, if it is the weightier."""
    spoken = [source for source in turn.sources if not source.startswith("named.")]
    if len(spoken) != 1 or spoken[0].startswith(("gist", "ask", "frame")) or not turn.heeded:
        return
    if sum(remark.length for remark in _unheeded(turn)) < SUBSTANTIAL:
        return
    if not (turn.asked or spoken[0].startswith(("situation", "remark:grave", "remark:bad"))):
        ways = [_by_telling_frame, recognising.react, _to_news]
        any(way(turn) for way in ways + [relish] * (spoken == ["answer"]))


def _is_worth_a_word(turn: Turn) -> bool:
    """Beside an answer, only a sentence with some weight. Nothing general suits a death."""
    is_grave = turn.reading.news.grave or turn.subject.get("tone") == "grave"
    return not is_grave and (not turn.asked or is_telling(turn))


def _by_telling_frame(turn: Turn) -> bool:
    return framing.react(turn, framing.TELLING)


def _unheeded(turn: Turn) -> list[Remark]:
    return [
        remark
        for remark in turn.told
        if remark.sentence.text not in turn.heeded and not sheet.is_about_companion(turn, remark)
    ]


def _to_news(turn: Turn) -> bool:
    """The clause and the whole message must agree, as the wrong tone hurts more than none."""
    tone = turn.reading.news.tone
    found = [gist for each in _unheeded(turn) for gist in gists(each.sentence.text)] if tone else []
    gist = next((each for each in found if each.news.sure and each.news.tone == tone), None)
    if not gist:
        return False
    turn.heeded.add(gist.source.text)
    if tone == "bad":
        turn.mark("bad news")
    elif turn.is_troubled:
        turn.cheer_up()
    return turn.say_bank(f"gist.{tone}", it=_named(turn, gist))


def _by_mood(turn: Turn) -> bool:
    news = turn.reading.news
    if not _unheeded(turn) or turn.has("laughter"):
        return False
    is_low = turn.is_troubled and turn.turns_since("subject") <= 1
    if news.tone == "bad" and (news.sure or is_low or turn.has("downcast")):
        turn.mark("bad news")
        return turn.say_bank("gist.heavy")
    return news.tone == "good" and (news.sure or turn.has("cheerful")) and turn.say_bank("pleasant")


def relish(turn: Turn) -> bool:
    """An anecdote, or somebody's habit, is said back. It takes a laugh to show that it was fun."""
    if not _is_light(turn) or any(shape("sour", remark.sentence) for remark in turn.told):
        return False
    found = [gist for remark in _unheeded(turn) for gist in gists(remark.sentence.text)]
    for gist in (each for each in reversed(found) if each.substance > 1):
        if shape("story", gist.clause):
            bank = "gist.story.merrily" if _is_merry(turn) else "gist.story"
        elif shape("glimpse", gist.clause) and not any(map(is_past, gist.clause.words)):
            bank = "gist.glimpse"
        else:
            continue
        turn.wishes = ["follow.went"] * shape("outing", gist.clause)
        return turn.say_bank(bank, it=_named(turn, gist))
    return False


def _is_merry(turn: Turn) -> bool:
    return turn.has("laughter", "wry") or turn.reading.news.tone == "good"


def _is_light(turn: Turn) -> bool:
    """Delight at a trouble is the worst mistake, so one dark word rules it out."""
    is_dark = turn.reading.news.tone == "bad" or has_a_dark_word(turn.reading.words)
    return not (is_dark or turn.is_sombre or turn.has("downcast", "medical"))


def _by_area(turn: Turn) -> bool:
    return _is_worth_a_word(turn) and areas.react(turn, _unheeded(turn)[-1:])


def _say_back(turn: Turn) -> bool:
    """Only the whole of a short message: part of a long one would miss its point."""
    found = (gist for remark in _unheeded(turn) for gist in gists(remark.sentence.text))
    gist = max(found, key=lambda each: each.substance, default=None)
    if not gist or turn.is_sombre or turn.lesson.name or turn.length > _MOST_SAID_BACK:
        return False
    if turn.has("laughter", "proposal") or sum(remark.length > 1 for remark in turn.told) > 1:
        return False
    turn.wishes = [*turn.wishes, "follow.going" if shape("under way", gist.clause) else "invite"]
    return turn.say_bank("gist.neutral", it=_named(turn, gist))


def _pick_up(turn: Turn) -> bool:
    """The thing that the player named, with no opinion that could be the wrong one."""
    said = [each.sentence for each in reversed(_unheeded(turn))]
    thing = next(filter(None, map(striking, said)), "")
    if not _is_light(turn):
        return False
    if not thing:
        things = (fragment(each) for each in said if shape("of food", each))
        return turn.say_bank("tasty", it=next(filter(None, things), ""))
    turn.wishes = []
    return turn.say_bank("picked up.merrily" if _is_merry(turn) else "picked up", it=thing)


def _named(turn: Turn, gist: Gist) -> str:
    """With a capital for each name that memory holds."""
    names = {
        note.value.lower(): note.value for note in turn.chat.memory.notes if note.kind in BEINGS
    }
    return " ".join(names.get(word, word) for word in gist.text.split())


_LAST_RESORTS = (relish, _by_area, framing.react, _by_mood, _pick_up, _say_back)
