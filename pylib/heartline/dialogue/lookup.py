"""Finds the entry of the fact sheet that a question is about, and the line that answers it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from pylib.heartline.dialogue import guesses, script, sheet
from pylib.heartline.dialogue.listening import STRONG, Remark
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.patterns import find
from pylib.heartline.language.phrases import content_words, stems
from pylib.heartline.language.words import Word
from pylib.heartline.tables import table

_ENOUGH = 3  # points of evidence
_SURE = 6
_OPENING = 5  # words, within which a pronoun has nothing before it to mean
_RARE = 4  # entries that have a word
_OF_A_THIRD = ("form.does he", "form.does it", "form.did he")
_PRONOUNS = {"he", "she", "her", "him", "it", "they"}
_GONE = {"died", "late", "left"}  # nobody says that such a one is doing well

_Line = tuple[str, str]  # an entry's key, and one of its lines


def answer(turn: Turn, remark: Remark) -> bool:
    """False if the question is about nothing on the sheet."""
    if _asks_why_so(turn, remark):
        return turn.say_entry(key := sheet.in_focus(turn), turn.sheet[key]["why"])
    evidence = _evidence(turn, remark)
    key = max(evidence, key=evidence.__getitem__, default="")
    if evidence[key] < _ENOUGH or remark.has("form.rather"):
        return False
    if not remark.intent:
        key = sheet.named(turn, remark) or key
    if key not in turn.sheet or (remark.has("form.well") and stems(turn.sheet[key]["say"]) & _GONE):
        return sheet.tell(turn, key)
    if _is_far_fetched(turn, remark, key):
        return in_detail(turn, remark, key)
    turn.wishes = ["return"]
    is_whole = key in script.topics() and any(sheet.is_title(key, w) for w in remark.sentence.words)
    is_of_taste = remark.has("either") or (remark.has("form.like") and not is_whole)
    if is_of_taste and guesses.taste(turn, remark):
        return bool(turn.told) or sheet.volunteer(turn, key) or True
    focus = sheet.in_focus(turn)
    is_close = evidence[focus] > _ENOUGH and not (remark.intent or sheet.named(turn, remark))
    keys = dict.fromkeys([key, focus] if is_close else [key])
    lines = (line for each in keys for line in _lines(turn, remark, each))
    return any(_say(turn, remark, *line) for line in lines) or _make_do(turn, remark, key)


def in_detail(turn: Turn, remark: Remark, key: str = "") -> bool:
    """Only a line that was written for these very words, about what is in hand."""
    keys = [key, sheet.named(turn, remark), sheet.in_focus(turn)]
    return any(_say(turn, remark, *line) for line in _cued(turn, remark, list(filter(None, keys))))


def _asks_why_so(turn: Turn, remark: Remark) -> bool:
    """ "Why the long way home?" picks words out of the last reply, and has none of its own."""
    focus, said = sheet.in_focus(turn), stems(turn.last_replies(1))
    content = content_words(remark.sentence)
    if not (focus and content and remark.has("ask why")) or _cued(turn, remark, [focus]):
        return False
    return all(word.forms & said for word in content) and turn.speaker.is_fresh(
        turn.sheet[focus]["why"]
    )


def _is_far_fetched(turn: Turn, remark: Remark, key: str) -> bool:
    """One word led here, and the rest of the question is about something else."""
    if key in {sheet.named(turn, remark), sheet.in_focus(turn)} or remark.has("either"):
        return False
    if remark.has("form.ever most") and not remark.intent:
        return True
    extra = _unexplained(turn, remark, key)
    if extra and remark.has("form.has") and key in script.topics():
        return True  # "do you have sharks there?" asks for no favourite animal
    led = _topics(turn, remark)
    is_led = key in led
    if led and extra and not (is_led or remark.intent):
        return True
    is_written = key in script.own(turn.chat.companion_id)["sheet"]
    return len(extra) > (2 if is_led and is_written else 1)


def _evidence(turn: Turn, remark: Remark) -> Counter[str]:
    """Points for each entry. Of equals, the first to be given any wins."""
    points: Counter[str] = Counter()
    named = sheet.named(turn, remark)
    for key in (named, script.intent(remark.intent).get("sheet", "")):
        points[key] += _SURE + _ENOUGH if key else 0
    is_ours = remark.has("addressed", "form.sample", "about your pick")
    if remark.has("about me") and (remark.has("form.think") or not is_ours):
        return points
    if focus := sheet.in_focus(turn):
        points[focus] += _following_on(turn, remark, focus)
    content = content_words(remark.sentence)
    introduction = f"{turn.chat.companion.blurb} {turn.sheet['work']['say']} {turn.last_replies(2)}"
    is_theirs = remark.has("addressed", "elliptical") or sheet.overlaps(remark, introduction)
    for topic, weight in _topics(turn, remark).items() if is_theirs else ():
        is_whole = len(content) == 1 and sheet.is_title(topic, content[0])
        is_new = is_whole and not (named or remark.has("refers back", "follows"))
        points[topic] += weight + _SURE * is_new
    for word in content[remark.has("form.do") and not remark.leads :]:  # "floss" is a verb here
        points.update(_by_word(turn, word, is_theirs=is_theirs))
    return points


def _by_word(turn: Turn, word: Word, *, is_theirs: bool) -> dict[str, int]:
    """A rare word points to the line that has it, above all to one that has been said."""
    mentions = _mentions(turn, word)
    keys = dict.fromkeys(key for key, _ in mentions)
    if len(keys) > _RARE:
        return {}
    openings = [key for key, line in mentions if line == turn.sheet[key]["say"] and "." not in key]
    is_thing = word.forms.isdisjoint({"%verb", "%adjective"})
    anywhere = [key for key in keys if is_thing and len(keys) == 1 and "." not in key]
    points = dict.fromkeys(openings + anywhere if is_theirs else (), 2 + is_thing)
    return points | {key: 4 for key, line in mentions if turn.speaker.has_said(line)}


def _following_on(turn: Turn, remark: Remark, focus: str) -> int:
    """The evidence that a question goes on from the entry in hand."""
    if remark.has("he or she") and turn.means_their_person:
        return 1
    is_next = turn.turns_since("entry") <= 1
    points = _ENOUGH * bool(_cued(turn, remark, [focus]))
    if remark.has("he or she") and turn.sheet[focus].get("pronoun") in {"he", "she"}:
        points += _SURE * is_next
    if remark.has("refers back") or not (content_words(remark.sentence) or remark.intent):
        return points + (_SURE if is_next else _ENOUGH)
    if not is_next or remark.intent:
        return points + 1
    is_elsewhere = any(lead.strength > STRONG and lead.topic != focus for lead in remark.leads)
    goes_on = not remark.has("addressed", "elliptical") or (
        remark.has("follows") and not is_elsewhere
    )
    links = goes_on + sheet.overlaps(remark, turn.last_replies(1))
    return points + max(1 + _ENOUGH * links, _ENOUGH * remark.has("unfinished"))


def _topics(turn: Turn, remark: Remark) -> dict[str, int]:
    """By the nouns and verbs of the question, or else the subject in hand."""
    verbs = table("steering")["entryForVerb"]
    words = remark.sentence.words
    found = {verbs[form]: 4 for word in words for form in sorted(word.forms & verbs.keys())}
    titles = (w.text for w in words if w.text in script.topics() and w.text not in turn.background)
    found |= dict.fromkeys(titles, 4)
    if played := _what_they_play(turn, remark):
        return {played: _SURE + _ENOUGH}
    if any(lead.topic == "sport" for lead in remark.leads):
        found.pop("tv", None)  # watching football is no taste in television
    for place, lead in enumerate(remark.leads):
        found[lead.topic] = max(found.get(lead.topic, 0), 3 + (not place) + bool(lead.strength) - 1)
    is_bare = not (content_words(remark.sentence) or remark.has("refers back"))
    if is_bare and turn.subject and turn.thread.subject in turn.sheet:
        found.setdefault(turn.thread.subject, 3)
    return found


def _what_they_play(turn: Turn, remark: Remark) -> str:
    """A bare "what do you play?" is about games, unless the talk is of music or sport."""
    is_bare = [word.text for word in content_words(remark.sentence)] == ["play"]
    if not (is_bare and remark.has("addressed")) or remark.has("refers back"):
        return ""
    in_hand = {turn.thread.subject, sheet.in_focus(turn), *stems(turn.last_replies(1))}
    if not in_hand.isdisjoint({"music", "instruments"}):
        return "instruments"
    return "sport" if "sport" in in_hand else "games"


def _unexplained(turn: Turn, remark: Remark, key: str) -> list[Word]:
    """The words of the question that ask for more than the entry's opening line tells."""
    entry, words = turn.sheet[key], remark.sentence.words
    if script.intent(remark.intent).get("sheet") == key:
        return []
    title = script.subject(key).get("title", "")
    verbs = (verb for verb, topic in table("steering")["entryForVerb"].items() if topic == key)
    known = stems(" ".join((key, title, entry.get("names", ""), str(entry["say"]), *verbs)))
    aspects = (hit for move, hit in remark.moves.items() if move[0] == "?")
    cued = [word for hit in aspects for word in (words[hit.start], words[hit.end - 1])]
    return [w for w in content_words(remark.sentence) if not w.forms & known and w not in cued]


def _lines(turn: Turn, remark: Remark, key: str) -> Iterator[_Line]:
    """Those that may answer, the likeliest first."""
    keys, extra = _related(turn, remark, key), _unexplained(turn, remark, key)
    yield from _cued(turn, remark, keys)
    if remark.has("form.well"):
        return
    yield from (pair for word in extra for pair in _mentions(turn, word) if pair[0] in keys)
    is_narrow = remark.has("yes or no", "form.favourite", "?favourite")
    wants_opening = "sheet" in script.intent(remark.intent) and not sheet.is_told(turn, key)
    if len(extra) > 1 or (extra and is_narrow) or wants_opening:
        return
    if (
        extra
        and remark.has("own verb")
        and not (remark.has("refers back") or _is_led(turn, remark, key))
    ):
        return  # "where do you perform?" is not where they walk
    aspects = [move for move in remark.moves if move[0] == "?"]
    aspects.sort(key=lambda move: remark.moves[move].start - remark.moves[move].end)
    if remark.has("form.taught"):  # which is not how a car or a cat was come by
        keys = [at for at in keys if "pronoun" not in turn.sheet[at]]
    for aspect in aspects[:2]:
        yield from ((at, line) for at, cue, line in _details(turn, keys) if cue == aspect)
    if not extra:
        yield from _cued(turn, remark, keys, loosely=True)


def _is_led(turn: Turn, remark: Remark, key: str) -> bool:
    return key == sheet.named(turn, remark) or key in _topics(turn, remark)


def _related(turn: Turn, remark: Remark, key: str) -> list[str]:
    """An entry and those that it leads to. "She" passes over an entry that is no person."""
    entry = turn.sheet[key]
    keys = [key, *filter(None, [entry.get("about")])]
    if remark.has("he or she") and entry.get("pronoun") not in {"he", "she"}:
        keys = keys[::-1] + sheet.mentioned(turn)
    if "." in key and entry.get("topic") in script.own(turn.chat.companion_id)["sheet"]:
        keys.append(entry["topic"])  # a day at work leads to the job
    is_trade = key in script.topics() and stems(key) & stems(turn.sheet["work"]["say"])
    return [*keys, "work"] if is_trade else keys


def _details(turn: Turn, keys: list[str]) -> Iterator[tuple[str, str, str]]:
    return ((at, k, line) for at in keys for k, line in turn.sheet[at].get("details", {}).items())


def _cued(turn: Turn, remark: Remark, keys: list[str], *, loosely: bool = False) -> list[_Line]:
    """The details whose patterns match, by how much of the question's substance they cover."""
    words, content = remark.sentence.words, content_words(remark.sentence)
    weights: Counter[_Line] = Counter()
    for key, cue, line in _details(turn, keys):
        if cue[0] != "?" and (hit := find(cue, words)):
            span, opening = words[hit.start : hit.end], stems(turn.sheet[key]["say"])
            weight = sum(word in content for word in span) + (len(span) > 1)
            known = opening | stems(f"{line} {turn.sheet[key].get('names', '')} {key}")
            missed = sum(word not in span and not word.forms & known for word in content)
            if missed <= weight and (weight or (loosely and sheet.is_told(turn, key))):
                weights[key, line] = weight + any(not word.forms & opening for word in span)
    return [line for line, _ in weights.most_common()]


def _say(turn: Turn, remark: Remark, key: str, line: str) -> bool:
    """ "I found her in a barn" needs the line that says who she is."""
    if not turn.speaker.is_fresh(line):
        return False
    is_vague = stems(" ".join(str(line).split()[:_OPENING])) & _PRONOUNS
    is_new = line != turn.sheet[key]["say"] and key != turn.before.entry
    if is_vague and is_new and not (remark.has("refers back") or sheet.named(turn, remark)):
        sheet.volunteer(turn, key)
    return turn.say_entry(key, line)


def _make_do(turn: Turn, remark: Remark, key: str) -> bool:
    """No line answers this very question, so a guess of the right type leads to a true line."""
    entry, extra = turn.sheet[key], _unexplained(turn, remark, key)
    if not sheet.is_told(turn, key) and key != turn.before.entry:
        return _introduce(turn, remark, key, extra)
    if script.intent(remark.intent).get("sheet") == key:
        return sheet.tell(turn, key)
    is_plain_why = remark.has("ask why") and len(extra) <= 1 and not remark.has("form.why name")
    if is_plain_why and turn.say_entry(key, entry["why"], fresh=True):
        return True
    is_checking = remark.has("checks", "form.do", "form.has") and not extra
    is_checking &= not remark.has("?who", "open question")
    is_confirmed = is_checking and not remark.has("form.do it", "form.like")
    is_confirmed &= bool(remark.has("checks") or content_words(remark.sentence))
    said = turn.say_bank("confirmed") if is_confirmed else guesses.in_kind(turn, remark)
    turn.wishes = [] if said else ["return"]
    turn.update(entry=key)
    turn.mark("entry")
    is_about_it = not extra or remark.has("he or she") or bool(sheet.named(turn, remark))
    if said:
        return (is_about_it and turn.say_entry(key, entry["more"], fresh=True)) or True
    return (is_about_it and sheet.add_more(turn, key)) or guesses.answer(turn, remark)


def _introduce(turn: Turn, remark: Remark, key: str, extra: list[Word]) -> bool:
    """ "Have you been to Peru?" needs its no before the entry on travel."""
    is_narrower = any(remark.sentence.words[lead.start] in extra for lead in remark.leads)
    is_closed = remark.has("either", "form.been", "form.seen", "form.tried")
    is_of_them = extra and remark.has(*_OF_A_THIRD) and sheet.named(turn, remark)
    if (is_narrower and is_closed) or is_of_them or remark.has("form.well"):
        guesses.in_kind(turn, remark)
    return turn.say_entry(key)


def _mentions(turn: Turn, word: Word) -> list[_Line]:
    index = word_index(turn.chat.companion_id)
    return list(dict.fromkeys(pair for form in sorted(word.forms) for pair in index.get(form, ())))


@cache
def word_index(companion_id: str) -> dict[str, list[_Line]]:
    """Every line that tells something, with its entry, under each of its words."""
    index, spellings = defaultdict(list), table("words/spellings")
    for key, entry in script.own(companion_id)["sheet"].items():
        for line in (entry["say"], entry["more"], *entry.get("details", {}).values(), entry["why"]):
            for stem in stems(line):
                index[spellings.get(stem, stem)].append((key, line))
    return index
