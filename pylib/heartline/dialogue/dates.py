"""A date is a short scene. The player taps or types a choice at each beat, and may leave at any."""

from pylib.heartline.dialogue import (
    answers,
    conversation,
    quick_actions,
    script,
    small_talk,
)
from pylib.heartline.dialogue.script import Record
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.history import appended
from pylib.heartline.language.phrases import content_words, stems
from pylib.heartline.state import Chat, Keepsake, Outing

_INVITATION = "follow.date"
_MOST_OFFERED = 3
_ORDINALS = ("first", "second", "third")


def play(turn: Turn) -> Chat | None:
    """None if the message is no part of a date."""
    if turn.chat.outing:
        return _go_on(turn, turn.chat.outing)
    if turn.lasts("care") or turn.reading.meaning.goodbye or turn.reading.meaning.asks_if_real:
        return None
    is_asked_out = _is_asked_out(turn)
    if is_asked_out or turn.lasts("invitation"):
        if key := _chosen_date(turn, is_asked_out=is_asked_out):
            return _begin(turn, key)
        if is_asked_out and not turn.chat.pending:
            return _invite(turn)
    return None


def is_tapped(turn: Turn) -> bool:
    """Whether the message is one of the suggested replies, which need no second look."""
    return turn.reading.text in _suggestions(turn.chat)


def with_suggestions(chat: Chat) -> Chat:
    return chat._replace(suggestions=() if chat.pending else _suggestions(chat))


def _suggestions(chat: Chat) -> tuple[str, ...]:
    if chat.outing:
        return tuple(choice["reply"] for choice in _beat(chat, chat.outing).get("choices", ()))
    if chat.thread.question == _INVITATION:
        return tuple(date["where"] for date in _on_offer(chat).values())
    return ()


def _dates(chat: Chat) -> dict[str, Record]:
    found: dict[str, Record] = script.own(chat.companion_id)["dates"]
    return found


def _beat(chat: Chat, outing: Outing) -> Record:
    """Empty if a save names one that the content no longer has."""
    found: Record = _dates(chat).get(outing.date, {}).get("beats", {}).get(outing.beat, {})
    return found


def _open_dates(chat: Chat) -> dict[str, Record]:
    """The unplayed first, and of those the latest to open."""
    played = [keepsake.date for keepsake in chat.dates]
    stage = max(chat.stage_number, chat.best_stage)
    dates = [(key, date) for key, date in _dates(chat).items() if date["stage"] <= stage]
    dates.sort(
        key=lambda pair: played.index(pair[0]) if pair[0] in played else -1 - pair[1]["stage"]
    )
    return dict(dates)


def _on_offer(chat: Chat) -> dict[str, Record]:
    return dict(list(_open_dates(chat).items())[:_MOST_OFFERED])


def _is_asked_out(turn: Turn) -> bool:
    is_proposal = turn.reading.meaning.category == "date" and turn.has("proposal")
    is_proposal &= not (turn.has("advice") and turn.lasts("who"))  # "we" are they and their sister
    if turn.preset:
        return turn.preset == "date"
    return (turn.intends("ask.date") or is_proposal or turn.has("where to")) and not turn.has(
        "our date", "someday"
    )


def _chosen_date(turn: Turn, *, is_asked_out: bool) -> str:
    offered, dates = _on_offer(turn.chat), _open_dates(turn.chat)
    if tapped := [key for key, date in offered.items() if date["where"] == turn.reading.text]:
        return tapped[0]
    if (
        turn.preset
        or turn.has("against")
        or (
            any(each.has("open question") for each in turn.asked)
            and not is_asked_out
            and not turn.told
        )
        or (turn.reading.news.tone == "bad" and turn.reading.news.sure)
    ):
        return ""
    is_open, place = turn.before.question == _INVITATION, turn.reading.meaning.photo_theme
    by_title = [
        key for key, date in dates.items() if date["title"].lower() in turn.reading.text.lower()
    ]
    by_words = sorted(
        offered,
        key=lambda key: -_likeness(turn, f"{offered[key]['title']} {offered[key]['invite']}"),
    )
    found = by_title + [
        key
        for key in by_words[:1]
        if turn.lasts("invitation")
        and _likeness(turn, f"{offered[key]['title']} {offered[key]['invite']}")
    ]
    if is_asked_out or is_open:
        found += (key for key, date in dates.items() if date["place"] == place)
    if is_open:
        found += (
            key for key, ordinal in zip(offered, _ORDINALS, strict=False) if turn.has(ordinal)
        )
        is_willing = turn.has("yes", "approving", "wishing", "you choose")
        found += offered if is_willing and not turn.has("no") else ()
    return next(iter(found), "")


def _likeness(turn: Turn, text: str) -> int:
    """How many of the message's words it has."""
    own = stems(text)
    wanted = [each for each in turn.remarks if not each.has("refuses")] or turn.remarks
    return sum(bool(word.forms & own) for each in wanted for word in content_words(each.sentence))


def _invite(turn: Turn) -> Chat:
    turn.chat = turn.chat._replace(memory=turn.lesson.memory)
    turn.move_meters("date")
    if turn.has("just friends"):
        turn.mark("just friends")
    turn.say_bank(
        "just friends" if turn.has("just friends") else "date.gently" if turn.is_sombre else "date"
    )
    first, second, third = (date["invite"] for date in _on_offer(turn.chat).values())
    turn.ask(_INVITATION, it=first, other=second, third=third)
    turn.mark("invitation")
    return turn.finish()


def _begin(turn: Turn, key: str) -> Chat:
    date = _dates(turn.chat)[key]
    beat = next(iter(date["beats"]))
    turn.move_meters("date")
    chat = appended(
        turn.chat._replace(memory=turn.lesson.memory),
        "system",
        "date",
        date["title"],
        date["place"],
    )
    turn.chat = chat._replace(outing=Outing(key, date["title"], beat))
    turn.update(scene=date["place"], subject="", tone="")
    turn.mark("scene")
    if not turn.lasts("invitation"):
        turn.say_bank("date.off")
    turn.unmark("invitation")
    turn.say(date["beats"][beat]["say"], "date.beat")
    return turn.finish()


def _go_on(turn: Turn, outing: Outing) -> Chat | None:
    beat, meaning, news = _beat(turn.chat, outing), turn.reading.meaning, turn.reading.news
    turn.mark("scene")
    choice = {} if turn.preset else _choice(turn, beat)
    is_upset = (
        news.grave
        or turn.preset == "comfort"
        or (news.tone == "bad" and news.sure and not choice and turn.has("personal"))
    )
    if not is_tapped(turn) and (not beat or meaning.goodbye or is_upset or turn.has("leave")):
        turn.chat = turn.chat._replace(outing=None)
        if not turn.has("leave") or meaning.goodbye or is_upset:
            return None
        turn.say_bank("date.left")
        return turn.finish()
    if not is_tapped(turn):
        turn.chat = turn.chat._replace(memory=turn.lesson.memory)
    if not choice and _aside(turn, beat):
        turn.update(question="")
        turn.say_bank("date.resume", it=_listed(beat))
        return turn.finish()
    if not choice and _is_undecoded(turn):
        turn.say_bank("date.which", it=_listed(beat))
        return turn.finish()
    if not is_tapped(turn):
        answers.in_passing(turn)
    return _advance(turn, outing, beat, choice)


def _choice(turn: Turn, beat: Record) -> Record:
    choices: list[Record] = beat.get("choices", [])
    tapped = [choice for choice in choices if choice["reply"] == turn.reading.text]
    said = turn.told or [
        remark
        for remark in turn.asked
        if remark.has("proposal") or "?" not in remark.sentence.text  # "where you grew up"
    ]
    # The button's own words count most, and then the later word: "yes, the rock pools".
    scored = [
        (_likeness(turn, choice["reply"]), found[1].start, place)
        for place, choice in enumerate(choices)
        if (found := turn.match(choice["cues"], said))
    ]
    typed = [choices[max(scored)[-1]]] if scored else []
    ordered = [choice for choice, name in zip(choices, _ORDINALS, strict=False) if turn.has(name)]
    agreed = (
        choices[:1]
        if turn.has("yes", "acknowledging") and turn.length <= 2 and not turn.asked
        else []
    )
    return next(iter(tapped + typed + ordered + agreed), {})


def _aside(turn: Turn, beat: Record) -> bool:
    """A question or a compliment gets its reply, and the scene waits."""
    if turn.preset in {"affection", "fun", "music"}:
        turn.move_meters(turn.preset)
        return quick_actions.reply(turn)
    if _is_asked_out(turn):
        return turn.say_bank("date.already")
    if turn.has("why", "really", "back"):
        return turn.say(beat["why"], "why")
    if turn.has("you choose"):
        return False
    if turn.asked:
        if not any(remark.has("refers back") for remark in turn.asked):
            answers.answer(turn)
        return bool(turn.parts) or turn.say(beat["why"], "why")
    if turn.reading.meaning.category == "affection":
        turn.move_meters("affection")
        return turn.say_bank("affection")
    return turn.intends("ask.joke", "ask.song") and small_talk.react(turn)


def _is_undecoded(turn: Turn) -> bool:
    """They do something, but which? One more try is better than a scene that overrules them."""
    is_first = turn.before.statement != "bank:date.which"
    return is_first and turn.has("doing") and not turn.has("you choose")


def _listed(beat: Record) -> str:
    *others, last = (f"“{choice['reply'].rstrip('.!?')}”" for choice in beat["choices"])
    return f"{', '.join(others)} or {last}"


def _advance(turn: Turn, outing: Outing, beat: Record, choice: Record) -> Chat:
    date = _dates(turn.chat)[outing.date]
    order = [*date["beats"], "end"]
    spark, on_offer = choice.get("spark", 1), [each["spark"] for each in beat["choices"]]
    outing = outing._replace(
        beat=choice.get("next") or beat.get("next") or order[order.index(outing.beat) + 1],
        sparks=outing.sparks + max(spark - min(on_offer), 0),
        offered=outing.offered + max(on_offer) - min(on_offer),
        keepsake=choice.get("keepsake", outing.keepsake),
    )
    turn.chat = turn.chat._replace(outing=outing)
    turn.move_meters(f"spark{spark}")
    turn.say(choice["say"] if choice else beat["other"], "date.beat")
    if outing.beat == "end":
        return _end(turn, outing, date)
    turn.say(date["beats"][outing.beat]["say"], "date.beat")
    return turn.finish()


def _end(turn: Turn, outing: Outing, date: Record) -> Chat:
    is_close = 2 * outing.sparks > outing.offered
    turn.say(date["endings"]["close" if is_close else "easy"], "date.beat")
    others = (keepsake for keepsake in turn.chat.dates if keepsake.date != outing.date)
    kept = (*others, Keepsake(outing.date, outing.title, outing.keepsake))
    turn.chat = turn.chat._replace(outing=None, dates=kept)
    turn.update(statement="bank:date")
    turn.mark("date")
    moment = outing.keepsake and f": “I’ll remember how {outing.keepsake}.”"
    turn.chat = appended(turn.finish(), "system", "keepsake", outing.title + moment, date["place"])
    turn.parts.clear()  # they are said, and a new stage's card comes after the keepsake
    return conversation.finished(turn)
