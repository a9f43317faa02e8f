"""The player objects to the last reply: own up, drop what was assumed, and try again."""

from pylib.heartline.dialogue import answers, guesses
from pylib.heartline.dialogue.listening import Remark, listen
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.tables import table


def own_up(turn: Turn) -> None:
    """Whatever else the message tells or asks is then taken as usual."""
    complaint = next((each for each in turn.told if each.has("complains", "means")), None)
    if complaint and (complaint.has("complains") or not turn.asked) and _ask_again(turn, complaint):
        return
    objections = [each for each in turn.remarks if each.has("objects", "complains")]
    was_moved = "tone" in turn.subject or turn.turns_since("bad news") == 1
    was_moved |= turn.before.statement == "bank:wince"
    if was_moved and not turn.reading.news.grave and turn.has("denies"):
        turn.cheer_up()
        objections += (each for each in turn.told if each.has("denies"))
    if objections and turn.before.turn:
        _drop(turn, objections)
        turn.say_bank("misread")


def _drop(turn: Turn, objections: list[Remark]) -> None:
    if not turn.has("said already"):  # "I just said: jazz" still answers it
        turn.open_question = {}
    turn.unmark("entry")
    if not turn.is_troubled:
        turn.update(subject="")
    turn.heeded |= {each.sentence.text for each in objections if not each.has("but")}
    if len(turn.remarks) > len(objections):  # "what has that got to do with it?" needs no answer
        turn.remarks = [r for r in turn.remarks if not (r.sentence.asks and r in objections)]


def _ask_again(turn: Turn, complaint: Remark) -> bool:
    """ "You didn't answer" or "no, I meant…": an apology, and the question once more."""
    if not turn.asked:
        again = _questions(turn, complaint)
        if not any(answers.answers_well(turn, each) for each in again):
            if not (again and complaint.has("complains")):
                return False
            if not guesses.view(turn, again[-1]):
                turn.say_bank("no answer")
    turn.parts.insert(0, turn.speaker.draw(table("guesses")["apologies"]))
    turn.sources.insert(0, "apology")
    turn.heeded |= {remark.sentence.text for remark in turn.told}
    return True


def _questions(turn: Turn, complaint: Remark) -> list[Remark]:
    """What the complaint says was meant, and then the question of the message before."""
    asked = [each for each in guesses.said_before(turn) if each.sentence.asks][-1:]
    complaint = next((each for each in reversed(turn.told) if each.has("restates")), complaint)
    hit = next(filter(None, map(complaint.moves.get, ("restates", "means", "complains"))))
    meant = complaint.sentence.text[complaint.sentence.words[hit.end].start :].strip(".! ")
    is_theirs = " my " in f" {meant} " or any(each.has("about me") for each in asked)
    if not (asked and meant) or (complaint.has("means") and is_theirs):
        return asked
    is_whole = " you" in f" {meant}"
    return [*listen(f"{meant}?" if is_whole else f"your {meant}?")[:1], *asked]
