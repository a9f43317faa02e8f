"""The second half of a reply: a scene line, a callback, a question, a story or an invitation."""

from collections.abc import Callable, Iterable

from pylib.heartline import memory
from pylib.heartline.state import Memory
from pylib.heartline.tables import table
from pylib.heartline.turn import Turn

_REST = 100  # turns before an optional bank that is spent starts again


def follow_up(turn: Turn, wishes: Iterable[str]) -> None:
    """Add the first that fits. Any other wish names a bank: with a "?", only until it is spent."""
    for wish in wishes:
        if wish in _KINDS:
            if _is_due(turn, wish) and _KINDS[wish](turn):
                turn.mark(wish)
                return
        elif not wish.endswith("?") or turn.speaker.has_fresh(wish[:-1]):
            turn.say(wish.removesuffix("?"))
            return


def _is_due(turn: Turn, kind: str) -> bool:
    if "sombre" in turn.facts:
        return False
    if kind == "place":
        return "scene.new" in turn.facts
    waited = min(turn.turns_since(kind), turn.thread.turn + table("tuning")["headStart"])
    return bool(waited >= table("tuning")["turnsBetween"][kind])


def _has_line(turn: Turn, kind: str, bank: str) -> bool:
    rested = turn.turns_since(kind) >= _REST
    return turn.speaker.knows(bank) if rested else turn.speaker.has_fresh(bank)


def _from_bank(kind: str, bank: str) -> Callable[[Turn], bool]:
    def add(turn: Turn) -> bool:
        if found := _has_line(turn, kind, bank):
            turn.say(bank)
        return found

    return add


def _place(turn: Turn) -> bool:
    """The scene that this very message brought up."""
    if found := _scene(turn):
        turn.mark("scene")
    return found


def _scene(turn: Turn) -> bool:
    has_faded = turn.turns_since("scene.set") > table("tuning")["turnsLasting"]["sceneTalk"]
    is_vivid = turn.thread.scene == "chat" or not has_faded
    return is_vivid and _from_bank("scene", "scene.{scene}")(turn)


def _tone(turn: Turn) -> bool:
    return turn.turns_since("tone.set") == 0 and _from_bank("tone", "tone.{tone}")(turn)


def _story(turn: Turn) -> bool:
    if found := _has_line(turn, "story", "story"):
        turn.say("story.opening")
        turn.say("story")
    return found


def _callback(turn: Turn) -> bool:
    known, tracked = turn.chat.memory, table("tuning")["trackedLikes"]
    subjects = [("callback.name", "")] if known.name else []
    subjects += (
        (f"callback.like.{thing}" if thing in tracked else "callback.like", memory.said(thing))
        for thing, mentions in known.likes.items()
        if mentions >= memory.RECURRING
    )
    subjects += ((f"callback.photo.{theme}", "") for theme in turn.chat.photos)
    subjects += (
        (f"callback.{question}", memory.said_answer(question, answer))
        for question, answer in known.answers.items()
        if turn.turns_since("question") > 1
    )
    usable = [
        (bank, thing)
        for bank, thing in subjects
        if _has_line(turn, "callback", bank)
        and turn.turns_since(bank) >= table("tuning")["turnsBetween"]["sameCallback"]
    ]
    # Not on every chance, or the callbacks would tick like a clock.
    if not usable or turn.speaker.stream.below(3) == 0:
        return False
    bank, turn.speaker.slots["thing"] = turn.speaker.stream.choice(usable)
    turn.say(bank)
    turn.mark(bank)
    return True


def _question(turn: Turn) -> bool:
    unknown = [
        question
        for question in table("questions")
        if question not in turn.thread.asked and not _is_known(turn.chat.memory, question)
    ]
    # A question is no use while the player's next message is already written.
    if not unknown or turn.chat.pending:
        return False
    question = "name" if "name" in unknown else turn.speaker.stream.choice(unknown)
    turn.thread = turn.thread._replace(question=question, asked=(*turn.thread.asked, question))
    turn.say(f"ask.{question}")
    return True


def _is_known(known: Memory, question: str) -> bool:
    if question == "name":
        return bool(known.name)
    return question in (*known.likes, *known.dislikes, *known.answers)


_KINDS: dict[str, Callable[[Turn], bool]] = {
    "callback": _callback,
    "question": _question,
    "place": _place,
    "scene": _scene,
    "story": _story,
    "tone": _tone,
    "mood": _from_bank("mood", "mood.{mood}"),
}
