"""A question that nothing foresaw still gets an answer of its own type, about its own subject."""

from zlib import crc32

from pylib.heartline.dialogue import common_answers, script, sheet
from pylib.heartline.dialogue.listening import Remark, listen
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.asking_back import alike
from pylib.heartline.language.news import has_a_dark_word
from pylib.heartline.language.patterns import Hit
from pylib.heartline.language.phrases import content_words, echo, shown
from pylib.heartline.language.words import JOINED, Word, split_words
from pylib.heartline.tables import table

_OPINION = "i ~aid* think|reckon|believe >!i / overrated|underrated / opinion"
_OBJECTS = {"he": "him", "she": "her", "they": "them", "it": "it"}


def answer(turn: Turn, remark: Remark) -> bool:
    """The last resort. A fragment beside something that has had its reply is rhetorical."""
    if is_harmless_plan(turn, remark):
        return turn.say_bank("proposed")
    is_theirs = (remark.has("about me") and not _is_to_them(remark)) or (
        remark.has("he or she") and turn.means_their_person and not _is_to_them(remark)
    )
    if is_theirs and not remark.has("form.sample"):
        turn.wishes = ["follow.lean"] * remark.has("form.should")
        return turn.say(table("guesses")["beyond"], "guess:beyond")
    is_rhetorical = turn.parts and not remark.has("worded")
    return in_kind(turn, remark) or (not is_rhetorical and _by_form(turn, remark, "shrugs"))


def is_harmless_plan(turn: Turn, remark: Remark) -> bool:
    """Only a pastime that the companion enjoys gets a yes, since the rest is not understood."""
    liked = (lead for lead in remark.leads if turn.sheet[lead.topic]["likes"])
    is_a_pastime = any(lead.topic not in turn.background for lead in liked)
    is_doubtful = remark.has("open question", "stakes", "final")
    is_doubtful |= has_a_dark_word(remark.sentence.words)
    return remark.has("proposal") and is_a_pastime and not (is_doubtful or turn.is_sombre)


def in_kind(turn: Turn, remark: Remark) -> bool:
    """A modest answer that is more than a shrug."""
    is_open = remark.has("open question", "form.do", "form.are", "form.did", "form.tried")
    return (
        taste(turn, remark)
        or _favourite(turn, remark)
        or (
            is_open
            and not remark.has("he or she")
            and common_answers.answer(turn, remark, loosely=True)
        )
        or _by_form(turn, remark, "questions")
    )


def _is_to_them(remark: Remark) -> bool:
    return remark.has("addressed") and not remark.has("personal", "form.think")


def view(turn: Turn, remark: Remark) -> bool:
    """What a friend would say of the player's own life, unless much is at stake."""
    is_in_my_place = remark.has("form.in my place", "form.normal") and not sheet.in_focus(turn)
    if not (is_in_my_place or remark.has("about me", "form.too late")) or remark.has("form.open"):
        return False
    if turn.lasts("care"):
        return turn.say_bank("support")
    if remark.has("form.verdict") and turn.match(_OPINION, turn.told):
        return turn.say(table("guesses")["opinions"], "guess:opinion")
    is_risky = any(each.has("stakes") for each in (*turn.remarks, *said_before(turn)))
    if (
        is_risky
        and not remark.has("contact")
        and remark.has(*(f"form.{name}" for name in table("guesses")["views"]))
    ):
        remark = remark._replace(moves={"form.risky": Hit(0, 1, False)} | remark.moves)
    return _by_form(turn, remark, "views")


def tip(turn: Turn) -> bool:
    """For a need that belongs to no topic, such as a speech or a present."""
    is_bare = not any(content_words(remark.sentence) for remark in turn.asked or turn.remarks)
    earlier = [*said_before(turn, 2), *said_before(turn)] if is_bare else []  # "any tips?"
    return any(_by_form(turn, remark, "tips") for remark in reversed(earlier + turn.remarks))


def said_before(turn: Turn, back: int = 1) -> list[Remark]:
    """The player's message before this one, or one further back."""
    sent = [each.text for each in turn.chat.messages[-2 - 2 * back :] if each.sender == "user"]
    return listen(sent[-1 - back]) if len(sent) > back else []


def to_remark(turn: Turn) -> bool:
    """An order, or a remark about the companion, that no intent knows."""
    if turn.asked or turn.is_sombre:
        return False
    return any(_by_form(turn, remark, "remarks") for remark in reversed(turn.told))


def _by_form(turn: Turn, remark: Remark, kind: str) -> bool:
    """By the first form in guesses.json that the sentence has."""
    for name, form in table("guesses")[kind].items():
        if hit := remark.moves.get(name if name[0] == "?" else f"form.{name}"):
            words = echo(remark.sentence, hit.end, form.get("echo", "none")).partition(" or ")[0]
            he = next((w.text for w in remark.sentence.words if w.text in _OBJECTS), "it")
            if turn.say(form["say"], f"guess:{name}", it=words, he=he, him=_OBJECTS[he]):
                turn.update(statement="bank:guess")
                turn.wishes = form.get("then", [] if turn.told else turn.wishes)
                return True
    return False


def taste(turn: Turn, remark: Remark) -> bool:
    """ "Tea or coffee?", or "do you like olives?" where the companion has a view of olives."""
    if not remark.has("form.has", "form.should") and (options := _options(remark)):
        best, other = sorted(options, key=lambda span: _liking(turn, remark, *span), reverse=True)
        chosen, passed_over = (shown(remark.sentence, *span) for span in (best, other))
        return turn.say_bank("either", it=chosen, other=passed_over)
    hit = remark.moves.get("form.like")
    words = echo(remark.sentence, hit.end, "rest") if hit else ""
    stance = _stance(turn, remark.sentence.words[hit.end :]) if hit and words else 0
    return bool(stance) and turn.say_bank("loved" if stance > 0 else "hated", it=words)


def _favourite(turn: Turn, remark: Remark) -> bool:
    """A favourite flower is a plant that the companion loves."""
    hit = remark.moves.get("form.favourite")
    kinds = (
        {form for form in alike(remark.sentence.words[hit.end]) if form[0] == "%"} if hit else set()
    )
    loves = script.own(turn.chat.companion_id)["loves"] if kinds else ()
    thing = next((each for each in loves if kinds & split_words(each)[1].forms), "")
    return bool(thing) and turn.say_bank("favourite", it=thing)


def _options(remark: Remark) -> list[tuple[int, int]]:
    """The things on either side of "or"."""
    hit, words = remark.moves.get("either"), remark.sentence.words
    if not hit:
        return []
    content = content_words(remark.sentence)
    middle = next(place for place in range(hit.start, hit.end) if words[place].text == "or")
    after = middle + 1 + (words[middle + 1].text in {"a", "an", "the"})
    if words[middle - 1] not in content or words[after] not in content:
        return []
    start, end = middle - 1, after + 1
    while JOINED in words[start].forms:
        start -= 1
    while JOINED in words[end].forms:
        end += 1
    is_whole = words[end] not in content and words[start - 1] not in content
    is_sure = is_whole or words[end].text == "person" or "%verb" in words[start - 1].forms
    return [(start, middle), (after, end)] if is_sure else []


def _liking(turn: Turn, remark: Remark, start: int, end: int) -> tuple[int, int, int]:
    """The last is arbitrary, but the same every time."""
    words = remark.sentence.words[start:end]
    topics = [lead.topic for lead in remark.leads if lead.start == start]
    likes = sum(1 if turn.sheet[topic]["likes"] else -1 for topic in topics[:1])
    whim = crc32(f"{turn.chat.companion_id} {words[-1].text.removesuffix('s')}".encode())
    return _stance(turn, words), likes, whim


def _stance(turn: Turn, words: list[Word]) -> int:
    own = script.own(turn.chat.companion_id)
    forms = frozenset().union(*(word.forms for word in words))
    for stance, things in ((-1, own["hates"]), (1, own["loves"])):
        if any(forms.issuperset(thing.split()) for thing in things):
            return stance
    return 0
