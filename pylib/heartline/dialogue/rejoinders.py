"""The player comes back at what the companion has just told: "aww", "why?", "what about you?"."""

from pylib.heartline.dialogue import script, sheet
from pylib.heartline.dialogue.listening import STRONG, Remark
from pylib.heartline.dialogue.script import Record
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.tables import table

_WARM = ("sympathy", "wishing", "tempted", "encouraging", "approving")  # each is a move and a bank
_BARE = {"unsure": "unsure", "no": "disagreed", "yes": "agreed", "acknowledging": "agreed"}
_FEW = 5  # words


def to_statement(turn: Turn) -> bool:
    """The player agrees with, differs from or warms to an entry of the fact sheet."""
    remarks = [remark for remark in turn.told if sheet.is_about_companion(turn, remark)]
    named = next(filter(None, (sheet.named(turn, remark) for remark in remarks)), "")
    key = named or sheet.in_focus(turn)
    is_open = turn.before.statement == f"sheet:{key}"
    if not key or not (named or is_open or remarks) or turn.asked or not turn.told:
        return False
    turn.wishes = ["return", "subject", "fresh"]
    if turn.told[-1] not in remarks and turn.told[-1].length > _FEW + 3 and len(turn.told) > 1:
        return False  # "Nice. My own cat…" has moved on
    warmth = next((move for move in _WARM if turn.has(move)), "")
    if warmth:
        turn.say_bank(warmth)
    elif is_open and turn.says in {"yes", "no"}:
        if turn.say_entry(key, turn.sheet[key][turn.says], fresh=True):
            return True
    elif not (remarks or turn.has("acknowledging", "laughter")):
        return False
    elif turn.length > _FEW and not turn.is_sombre:
        turn.say_bank("amused" if turn.has("laughter") else "conceded")
    is_tied = is_open or bool(named)  # else the entry is a turn old, and may be long forgotten
    is_tied &= not any(remark.has("personal") and remark.length > _FEW + 3 for remark in turn.told)
    if is_tied and warmth not in {"sympathy", "wishing"} and sheet.add_more(turn, key):
        turn.wishes = ["return"]
    return bool(turn.parts)


def to_bare_reaction(turn: Turn) -> bool:
    """ "Okay" or "sounds nice", with nothing open that it could answer."""
    if turn.asked:
        return False
    turn.wishes = ["share", "subject", "fresh"]
    if turn.before.statement == "bank:joke" and turn.has("laughter", "groan"):
        turn.wishes = []
        turn.say_bank("laughter.joke")
        turn.update(statement="bank:joke")  # "another one" may follow
        return True
    is_bare = turn.length <= _FEW
    warm = (move for move in _WARM if turn.has(move))
    if bank := next((move for move in warm if move != "approving" or is_bare), ""):
        return turn.say_bank(bank)
    bank = next((bank for move, bank in _BARE.items() if turn.has(move)), "")
    return bool(bank) and is_bare and not turn.is_troubled and turn.say_bank(bank)


def to_question(turn: Turn, remark: Remark) -> bool:
    """ "Why?", "really?", "what about you?" and "go on"."""
    if remark.has("back"):
        return _own_answer(turn)
    move = next((move for move in ("why", "really", "go on") if remark.has(move)), "")
    if move == "really" and not remark.sentence.asks and remark.length > _FEW:
        return False  # "I wanted to be a pianist, really"
    if not move or turn.parts:
        return bool(move)  # it was only the way into what they went on to tell
    turn.update(question=turn.before.question)
    kind, _, key = turn.before.statement.partition(":")
    is_about_question = turn.open_question and (kind != "sheet" or remark.has("why ask"))
    if is_about_question and (move == "why" or not kind):
        return turn.say(turn.open_question["why"], "why")
    field = "more" if move == "go on" else move
    if kind == "sheet" and key in turn.sheet:
        said = turn.say_entry(key, turn.sheet[key][field], fresh=True)
        return said or sheet.add_more(turn, key) or turn.say_bank("all told")
    turn.update(statement=turn.before.statement)
    return turn.say(_rejoinders(kind, key)[field], field)


def _rejoinders(kind: str, key: str) -> Record:
    """For a line that is neither an entry nor a question."""
    by_bank, intent = table("rejoinders"), script.intent(key) if kind == "intent" else {}
    own = {"why": intent["why"]} if "why" in intent else {}
    found: Record = by_bank[""] | by_bank.get(key.partition(".")[0], {}) | own
    return found


def _own_answer(turn: Turn) -> bool:
    """The companion's side of what was asked, or of what the player has just told."""
    key = _entry_like_theirs(turn)
    if turn.open_question and not (key and turn.thread.subject != turn.topic_asked):
        text = turn.open_question["you"]
        if not turn.told:
            turn.update(question=turn.before.question)
        if isinstance(text, str) and text.startswith("@"):
            return sheet.tell(turn, text[1:])
        turn.update(statement="bank:own")
        return turn.say(text, "you")
    if not key and turn.told and (turn.has("well") or turn.intends("well", "hello")):
        return turn.say_bank(f"how.{turn.chat.mood_name}")
    if not key and turn.subject and turn.thread.subject in turn.sheet:
        key = turn.thread.subject
    if not key and turn.before.statement.startswith("sheet:"):
        key = sheet.in_focus(turn)
    return sheet.tell(turn, key or ("day" if turn.is_troubled else "doing"))


def _entry_like_theirs(turn: Turn) -> str:
    if turn.has("states a job") and any("job" in source for source in turn.sources):
        return "work"
    if turn.has("own day") or (turn.is_troubled and turn.told):
        return "day"
    noted = (table("steering")["entryForNote"].get(note.kind, "") for note in turn.lesson.notes)
    leads = (lead.topic for remark in turn.told for lead in remark.leads if lead.strength >= STRONG)
    return next(filter(None, noted), "") or next(leads, "")
