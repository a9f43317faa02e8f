"""Answers a question about the player's life, from memory or from their earlier messages."""

from pylib.heartline.dialogue import looking_back, script, sheet
from pylib.heartline.dialogue.listening import Remark
from pylib.heartline.dialogue.recall import Recalled, recall
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.asking_back import Query, coverage, loose_query, told
from pylib.heartline.language.phrases import content_words, stems
from pylib.heartline.language.sentences import sentences
from pylib.heartline.language.values import is_unknown


def answer(turn: Turn, remark: Remark) -> bool:
    if _of_dates(turn, remark):
        return True
    if remark.intent == "guess":
        return False  # "aren't you going to ask how my day went?"
    sentence = remark.sentence
    if remark.has("their name") and turn.means_their_person:
        sentence = sentences(f"what is my {turn.thread.who}’s name?")[0]
    recalled = recall(turn.chat.memory, sentence, day=turn.day)
    is_test = remark.sentence.asks and remark.has("tests memory")
    if not recalled or remark.has("what to do"):
        return is_test and (from_earlier(turn, remark) or turn.say_bank("recalled.nothing"))
    is_known = recalled.keys or (recalled.asked and looking_back.find(turn, recalled.asked))
    is_habit = is_known and not remark.has("form.should")  # "how do I get to work?"
    if remark.has("advice", "form.sample") and not (is_test or is_habit):
        return False
    wishes, turn.wishes = turn.wishes, []
    if not (_in_their_words(turn, recalled) or _from_notes(turn, recalled)):
        turn.wishes = wishes
        return False
    turn.mark("callback")
    return True


def surely_earlier(turn: Turn, remark: Remark) -> bool:
    """It has the player's words and none of the companion's, whatever entry is in hand."""
    if remark.has("addressed", "advice", "refers back") or not remark.has("open question"):
        return False
    if remark.intent or sheet.named(turn, remark) or sheet.overlaps(remark, turn.last_replies(1)):
        return False
    return _by_a_word(turn, remark)


def from_earlier(turn: Turn, remark: Remark) -> bool:
    """ "What did Kunle burn?" has no "my" to show that it tests memory."""
    is_open = remark.has("open question") and not remark.has("addressed", "advice")
    if not (is_open or remark.has("tests memory")):
        return False
    asked = loose_query(remark.sentence)
    if remark.has("personal", "tests memory"):
        return _in_their_words(turn, Recalled("", asked=asked)) or _doubtfully(turn, asked)
    return _by_a_word(turn, remark)


def _by_a_word(turn: Turn, remark: Remark) -> bool:
    """Nothing says that it is about the player, so a word of like meaning is not enough."""
    asked = loose_query(remark.sentence)
    found = looking_back.find(turn, asked)
    said, words = stems(found.quoted if found else ""), content_words(remark.sentence)
    shared = [word for word in words if word.forms & said]
    is_theirs = any(map(is_unknown, shared)) or 2 * len(shared) > len(words)
    return is_theirs and _in_their_words(turn, Recalled("", asked=asked))


def recollect(turn: Turn, date: str) -> bool:
    keepsake = next(each for each in turn.chat.dates if each.date == date)
    written = script.own(turn.chat.companion_id)["dates"].get(date)
    said = bool(written) and turn.say(written["recall"], "date.recall")
    return turn.say_bank("date.keepsake", it=keepsake.moment) or said


def _in_their_words(turn: Turn, recalled: Recalled) -> bool:
    asked = recalled.asked
    found = looking_back.find(turn, asked) if asked and not recalled.is_whole else None
    if not (asked and found and _is_fuller(found, recalled, asked)):
        return False
    bank = "recalled" if found.clause else "recalled.quoted"
    return turn.say_bank(bank, it=found.clause or found.quoted)


def _is_fuller(found: looking_back.Found, recalled: Recalled, asked: Query) -> bool:
    """A loose fact is one clause, and the answer may have been in the next."""
    partial = ("fact:", "like:", *["event:"] * ("when" not in asked.wants))
    is_partial = all(key.startswith(partial) for key in recalled.keys)
    is_partial |= recalled.clause.startswith("you have a") and " called " not in recalled.clause
    if not recalled.clause or (is_partial and found.holds(recalled.clause)):
        return True
    noted = told(recalled.clause)
    return found.score > coverage(asked, noted) + noted.standing + (0.5 if is_partial else 1)


def _from_notes(turn: Turn, recalled: Recalled) -> bool:
    if recalled.clause:
        bank = "recalled.whole" if recalled.is_whole else "recalled"
        return turn.say_bank(bank, it=recalled.clause)
    if recalled.asked and (not recalled.asked.sure or _doubtfully(turn, recalled.asked)):
        return recalled.asked.sure
    turn.wishes = [f"learn {recalled.slot}"] if recalled.slot else []
    return turn.say_bank("recalled.nothing")


def _doubtfully(turn: Turn, asked: Query) -> bool:
    found = looking_back.nearest(turn, asked)
    return found is not None and turn.say_bank("recalled.doubtful", it=found.quoted)


def _of_dates(turn: Turn, remark: Remark) -> bool:
    is_of_the_best = remark.has("?favourite") and turn.has("our date")
    if not (remark.has("our date") or is_of_the_best):
        return False
    if "date.recall" in turn.sources:
        return True
    turn.wishes = []
    if not turn.chat.dates:
        return turn.say_bank("date.none")
    place = turn.reading.meaning.photo_theme
    played = script.own(turn.chat.companion_id)["dates"]
    there = [each for each in turn.chat.dates if played.get(each.date, {}).get("place") == place]
    return recollect(turn, (there or turn.chat.dates)[-1].date)
