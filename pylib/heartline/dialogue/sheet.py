"""Tells from a companion's fact sheet, and knows when the player is speaking of it."""

from functools import cache, lru_cache

from pylib.heartline.dialogue import script
from pylib.heartline.dialogue.listening import Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import Hit, find
from pylib.heartline.language.phrases import content_words, is_known, stems
from pylib.heartline.language.words import Word, split_words

_RECENT_REPLIES = 3
_A_COMMENT = 10  # words: anything longer is the player's own story


def in_focus(turn: Turn) -> str:
    """The entry that was last spoken of, while a pronoun could still mean it."""
    is_recent = turn.lasts("entry") and turn.thread.entry in turn.sheet
    return turn.thread.entry if is_recent and not _has_turned_away(turn) else ""


def _has_turned_away(turn: Turn) -> bool:
    """After "I took up fencing", "have you tried it?" is about fencing."""
    last = turn.told[-1] if turn.told else None
    if not last or not last.has("personal") or last.has("addressed", "wishing", "approving"):
        return False
    is_before = turn.remarks[-1] is not last or turn.turns_since("entry") > 1
    is_own = len(content_words(last.sentence)) > 1 and not overlaps(last, turn.last_replies(1))
    return is_before and is_own


def named(turn: Turn, remark: Remark) -> str:
    """The entry that "Biscuit" or "your cat" means."""
    words, found = remark.sentence.words, []
    for key, hit in _named_in(turn.chat.companion_id, remark.sentence.text):
        before = {word.text for word in words[max(hit.start - 2, 0) : hit.start]}
        is_proper = f" {words[hit.start].text.title()}" in turn.sheet[key]["say"]
        is_marked = "your" in before or ("the" in before and remark.has("form.well"))
        if "my" not in before and (
            is_marked or _is_theirs(turn, remark, hit.start, is_proper=is_proper)
        ):
            found.append((hit.start - hit.end, key != in_focus(turn), key))
    return min(found)[-1] if found else ""


def mentioned(turn: Turn) -> list[str]:
    """The people and pets that the last reply spoke of, if only in passing."""
    said = stems(turn.last_replies(1))
    found = (key for key, _, needs in _names(turn.chat.companion_id) if needs & said)
    return [key for key in found if turn.sheet[key].get("pronoun") in {"he", "she"}]


def is_told(turn: Turn, key: str) -> bool:
    return not turn.speaker.is_fresh(turn.sheet[key]["say"])


def is_about_companion(turn: Turn, remark: Remark) -> bool:
    """As against the player's own life. Most ways of replying ask, so it is worked out once."""
    text = remark.sentence.text
    if text not in turn.about_companion:
        turn.about_companion[text] = _is_about_companion(turn, remark)
    return turn.about_companion[text]


def _is_about_companion(turn: Turn, remark: Remark) -> bool:
    if remark.has("wishing", "encouraging", "sympathy", "our date"):
        return True
    if remark.has("personal") or (remark.has("he or she") and turn.means_their_person):
        return False
    if remark.has("addressed", "approving") or named(turn, remark):
        return True
    is_after_telling = turn.before.statement.startswith("sheet:") and not turn.open_question
    is_comment = remark.has("clause") and turn.length <= _A_COMMENT
    is_comment &= remark.has("comments") or len(content_words(remark.sentence)) <= 1
    return is_after_telling and (is_comment or overlaps(remark, turn.last_replies(1)))


def overlaps(remark: Remark, text: str) -> bool:
    found = stems(text)
    return any(word.forms & found for word in content_words(remark.sentence))


def is_title(topic: str, word: Word) -> bool:
    """Whether a word names a whole topic, as "camping" does and "tent" does not."""
    return (
        bool(word.forms & stems(f"{topic} {script.subject(topic)['title']}")) and word.text != "and"
    )


def tell(turn: Turn, key: str) -> bool:
    """An entry or one of a series, or the next thing about it if that has just been said."""
    turn.wishes = ["return"]
    if key not in turn.sheet:
        return _tell_next(turn, key)
    if turn.say_entry(key, fresh=True):
        return True
    was_just_said = turn.sheet[key]["say"] in turn.last_replies(_RECENT_REPLIES)
    if was_just_said:
        return add_more(turn, key) or turn.say_bank("all told")
    return turn.say_entry(key)


def volunteer(turn: Turn, key: str) -> bool:
    return key in turn.sheet and turn.say_entry(key, fresh=True)


def add_more(turn: Turn, key: str) -> bool:
    entry = turn.sheet[key]
    return any(turn.say_entry(key, entry[field], fresh=True) for field in ("say", "more", "why"))


def untold_stories(turn: Turn) -> list[str]:
    return [key for key in _series(turn, "story") if turn.speaker.is_fresh(turn.sheet[key]["say"])]


def _tell_next(turn: Turn, series: str) -> bool:
    """A day stays the same day until tomorrow."""
    keys = _series(turn, series)
    if series == "story":
        turn.mark("story")
        return any(map(turn.say_entry, untold_stories(turn))) or turn.say_bank("story.later")
    if series == "day":
        key = keys[turn.day % len(keys)]
        return add_more(turn, key) or turn.say_entry(key)
    fresh = (key for key in keys if turn.speaker.is_fresh(turn.sheet[key]["say"]))
    return turn.say_entry(next(fresh, "") or turn.speaker.stream.choice(keys))


def _series(turn: Turn, name: str) -> list[str]:
    return [
        key
        for key, entry in turn.sheet.items()
        if key.startswith(f"{name}.") and entry.get("stage", 0) <= turn.chat.stage_number
    ]


def _is_theirs(turn: Turn, remark: Remark, place: int, *, is_proper: bool) -> bool:
    """A proper name, or a noun that the companion has just used, unless the player has one too."""
    word, known = remark.sentence.words[place], turn.lesson.memory
    if word.text in (known.name.casefold(), *(note.value.casefold() for note in known.notes)):
        return False
    is_recent = bool(word.forms & stems(turn.last_replies(_RECENT_REPLIES)))
    if is_proper and (is_recent or remark.sentence.asks):
        return True
    return not is_known(word) or (is_recent and not remark.has("personal"))


@lru_cache(maxsize=16)
def _named_in(companion_id: str, text: str) -> list[tuple[str, Hit]]:
    found = ((key, find(names, split_words(text))) for key, names, _ in _names(companion_id))
    return [(key, hit) for key, hit in found if hit]


@cache
def _names(companion_id: str) -> list[tuple[str, str, frozenset[str]]]:
    entries = script.own(companion_id)["sheet"].items()
    return [(key, each["names"], stems(each["names"])) for key, each in entries if "names" in each]
