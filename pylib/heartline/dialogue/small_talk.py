"""Replies to the intents of small_talk.json, and to those that the engine serves itself."""

from collections.abc import Callable

from pylib.heartline.dialogue import guesses, lookup, reflecting, script, sheet, situations
from pylib.heartline.dialogue.listening import STRONG, Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.phrases import content_words
from pylib.heartline.tables import table

# These may open a message whose point comes after them.
_COURTESIES = ("hello", "well", "thanks", "sorry", "back", "never_mind")
_STATES = ("sleepy", "hungry", "bored")  # worth a word, whatever else is told
_SHORT = 7  # words


def react(turn: Turn) -> bool:
    """To an intent among the things told, unless the message has more to it."""
    has_more = bool(turn.lesson.notes) or any(remark.leads for remark in turn.told)
    for remark in reversed(turn.told):
        intent = script.intent(remark.intent)
        is_most = remark.length * 2 >= turn.length and not reflecting.is_telling(turn)
        if remark.intent in _COURTESIES:
            is_needless = turn.parts and remark.intent == "hello"
            is_most = turn.length <= _SHORT and not (has_more or is_needless)
        is_request = intent.get("asks") or intent.get("rude") or remark.intent in _STATES
        if remark.intent == "told_you" and turn.has_apologised:
            continue
        if remark.intent == "guess" and (remark.length > _SHORT or remark is not turn.told[-1]):
            continue  # the news came with it
        if "sheet" in intent and turn.asked:
            continue  # "Oh, you have a dog!" only leads into the question
        if remark.intent == "ask.advice" and remark.length > _SHORT:
            is_most = is_request = remark.has("addressed", "needs")  # "he gives me advice"
        if intent and (is_most or is_request) and reply(turn, remark):
            turn.heeded.add(remark.sentence.text)
            return True
    return False


def open_politely(turn: Turn) -> None:
    """A greeting is returned even when the message had more to say."""
    if {"greeting", "hi", "intent:back"} & set(turn.sources) or not turn.turns_since("named"):
        return
    is_arriving = turn.thread.turn <= 2 or turn.lasts("parting") or turn.length <= _SHORT
    if (
        is_arriving
        and turn.has("greeting")
        and turn.thread.turn - turn.before.last.get("greeted", -99) > 9
    ):
        turn.mark("greeted")
        if turn.parts or turn.asked:
            turn.sources.insert(0, "hi")
            turn.parts.insert(0, turn.speaker.draw(turn.speaker.bank("hi")))
            return
    if not turn.parts and not turn.asked:
        any(reply(turn, remark) for remark in reversed(turn.told) if remark.intent in _COURTESIES)


def reply(turn: Turn, remark: Remark) -> bool:
    key, intent = remark.intent, script.intent(remark.intent)
    if turn.lasts("care") and (
        intent.get("playful") or key in table("steering")["romanticIntents"]
    ):
        return False
    if key == "ask.advice":
        return _advise(turn, remark)
    if key in _SERVED:
        return _SERVED[key](turn)
    if key in table("steering")["bankForIntent"]:
        return _from_bank(turn, *table("steering")["bankForIntent"][key])
    if "sheet" in intent:
        return lookup.answer(turn, remark)
    if "say" not in intent or (intent.get("playful") and turn.is_sombre):
        return False
    turn.say(intent["say"], f"intent:{key}")
    turn.update(statement=f"intent:{key}")
    turn.wishes = _wishes(turn, intent.get("then", ""))
    return True


def _wishes(turn: Turn, then: str) -> list[str]:
    if turn.is_troubled or not then:
        return []
    if then == "new":
        return ["subject", "fresh question"]
    return [then if "." in then else f"open {then}"]


def _from_bank(turn: Turn, bank: str, *wishes: str) -> bool:
    turn.wishes = list(wishes)
    return turn.say_bank(bank.format(stage=turn.chat.stage_number, mood=turn.chat.mood_name))


def _greet(turn: Turn) -> bool:
    turn.mark("greeted")
    turn.wishes = ["event", "personal.name", "personal.day", "fresh question"]
    bank = "hi" if turn.asked or turn.is_sombre else "greeting"
    return "hi" in turn.sources or turn.say_bank(bank)


def _joke(turn: Turn) -> bool:
    if not turn.is_sombre:
        turn.say_bank("joke.opening")
    turn.wishes = []
    return turn.say_bank("joke")


def _song(turn: Turn) -> bool:
    turn.take_up("music")
    turn.wishes = ["subject"]
    if not turn.asked and not turn.is_sombre:
        turn.say_bank("music")
    return turn.say_bank("song", fresh=True) or bool(turn.parts) or sheet.tell(turn, "music")


def _change(turn: Turn) -> bool:
    turn.cheer_up()
    turn.wishes = ["fresh question"]
    return turn.say_bank("change")


def _distract(turn: Turn) -> bool:
    turn.cheer_up()
    return sheet.tell(turn, "story") if sheet.untold_stories(turn) else turn.say_bank("fact")


def _advise(turn: Turn, remark: Remark) -> bool:
    """The companion's own tip, or else the advice of the subject that was asked about."""
    turn.wishes = []
    if not turn.is_troubled and lookup.in_detail(turn, remark):
        return True
    if remark.has("about your pick") and sheet.in_focus(turn) and lookup.answer(turn, remark):
        return True
    advice = (script.subject(key).get("advice", []) for key in _asked_about(turn, remark))
    said = guesses.tip(turn) or _advise_on_a_pet(turn, remark)
    said = said or any(turn.say_fresh(text, "advice") for text in advice)
    said = said or turn.say_bank("advice")
    turn.update(statement="bank:advice")
    return said


def _advise_on_a_pet(turn: Turn, remark: Remark) -> bool:
    pets = (note.subject for note in turn.lesson.memory.notes if note.kind == "pet")
    is_of_a_pet = remark.has("he or she") and turn.lasts("who") and turn.thread.who in pets
    return is_of_a_pet and turn.say(table("guesses")["for a pet"], "advice")


def _asked_about(turn: Turn, remark: Remark) -> list[str]:
    """Situations and topics, the likeliest first."""
    is_bare = not remark.leads
    told = [lead for each in turn.told for lead in each.leads if lead.strength > STRONG]
    leads = remark.leads or (told if len(content_words(remark.sentence)) <= 1 else [])
    verbs = table("steering")["entryForVerb"]
    keys = [
        situations.matched(turn) if is_bare else "",
        *(lead.topic for lead in leads if lead.topic not in turn.background),
        *(verbs.get(word.text, "") for word in remark.sentence.words),
    ]
    has_no_subject = is_bare and len(content_words(remark.sentence)) <= 1
    if has_no_subject and not reflecting.is_telling(turn):
        in_hand = [turn.thread.subject if turn.subject else "", sheet.in_focus(turn)]
        said = [each for each in (*turn.told, *guesses.said_before(turn)) if not each.sentence.asks]
        lately = [
            lead.topic
            for each in said
            for lead in each.leads
            if lead.strength > STRONG or lead.topic == "dating"
        ]
        keys += lately * (not content_words(remark.sentence))
        in_hand = [key for key in in_hand if key not in turn.background or not said]
        keys = in_hand + keys if "tone" in turn.subject and turn.subject["cues"] else keys + in_hand
    if turn.has("but") and script.subject(keys[0]).get("tone") == "good":
        return ["~decision"]  # good news with a catch
    keys += (lead.topic for lead in remark.leads)  # sleep, if nothing else was named
    return [key for key in keys if key != "~joy"]


def _repeat(turn: Turn) -> bool:
    earlier = (m for m in reversed(turn.chat.messages) if m.sender == "companion")
    turn.parts.append(next((message.text for message in earlier), turn.chat.companion.blurb))
    turn.sources.append("repeat")
    turn.update(question=turn.before.question, statement=turn.before.statement)
    return True


_SERVED: dict[str, Callable[[Turn], bool]] = {
    "hello": _greet,
    "ask.joke": _joke,
    "ask.tease": lambda turn: turn.say_bank("teasing"),
    "ask.song": _song,
    "ask.repeat": _repeat,
    "change": _change,
    "distract": _distract,
}
