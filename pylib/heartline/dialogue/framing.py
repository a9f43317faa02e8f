"""Replies to the shape of what was told, from frames.json: a plan, a habit, a gripe."""

from functools import cache, lru_cache
from typing import NamedTuple

from pylib.heartline.dialogue import script, sheet
from pylib.heartline.dialogue.turn import Turn
from pylib.heartline.language.actors import actor
from pylib.heartline.language.patterns import Hit, Index, find, indexed, search
from pylib.heartline.language.phrases import echo, shown
from pylib.heartline.language.retelling import told_clauses
from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.words import split_words
from pylib.heartline.tables import table

TELLING = 4  # the rank of a frame that says what a message is about
FITTING = 3  # and of one that says more than the area of life would
_NEWS = {"gripe": "bad news", "glad": "good news"}
_LATER = 0.3  # each later clause is a little more likely to be the point
_WITH_WORDS = 0.5


class Match(NamedTuple):
    name: str
    clause: Sentence
    hit: Hit
    source: str  # the text of its sentence

    @property
    def frame(self) -> script.Record:
        return script.frames()[self.name]

    @property
    def words(self) -> str:
        shape, (start, end, _) = self.frame.get("echo", "none"), self.hit
        return shown(self.clause, start, end) if shape == "match" else echo(self.clause, end, shape)


@cache
def index() -> Index:
    return indexed({name: frame["cues"] for name, frame in script.frames().items()})


def react(turn: Turn, least: int = 0) -> bool:
    """A line and a question. Beside an answer there is only room for the line."""
    for match in matches(turn, least):
        said = _speak(turn, match, "say")
        if said and match.frame["tone"] in _NEWS:
            turn.mark(_NEWS[match.frame["tone"]])
        may_go_on = may_ask(turn) if said else not (turn.asked or turn.chat.pending)
        if (may_go_on and _ask(turn, match)) or said:
            turn.heeded.add(match.source)
            turn.wishes = []
            return True
    return False


def may_ask(turn: Turn) -> bool:
    """Three questions running would be an interview."""
    return not (turn.asked or turn.chat.pending) and turn.last_replies(3).count("?") < 3


def open_question(turn: Turn) -> None:
    """What has just been asked takes the rejoinders of the question that stands for its kind."""
    words, questions = split_words(turn.parts[-1]), table("own_questions")["follow"]
    kinds = (
        key
        for key, each in questions.items()
        if "wordings" in each and find(each["wordings"], words)
    )
    kind = next(kinds, "more")
    for topic in turn.raised:
        turn.speaker.note(f"{topic}.{kind}")  # or the topic would ask for its best part again
    turn.update(question=f"follow.{kind}")
    turn.mark("question")


def matches(turn: Turn, least: int = 0) -> list[Match]:
    """The most telling first. None is against the mood."""
    barred = _barred(turn)
    found = [
        (match.frame["rank"] + _LATER * place + _WITH_WORDS * bool(match.words), match)
        for place, each in enumerate(_by_clause(turn))
        for match in each
        if match.frame["rank"] >= least and match.frame["tone"] not in barred
    ]
    return [match for _, match in sorted(found, key=lambda pair: -pair[0])]


def _by_clause(turn: Turn) -> list[list[Match]]:
    return [
        each
        for remark in turn.told
        if remark.sentence.text not in turn.heeded and not sheet.is_about_companion(turn, remark)
        for each in _matches_in(remark.sentence.text)
    ]


@lru_cache(maxsize=16)
def _matches_in(text: str) -> list[list[Match]]:
    return [
        [
            Match(name, clause, hits[0], text)
            for name, hits in search(clause.words, index()).items()
            if not hits[0].negated
        ]
        for clause in told_clauses(text)
        if not any(word.text == "your" for word in clause.words)
    ]


def _barred(turn: Turn) -> set[str]:
    news = turn.reading.news
    if news.grave or turn.subject.get("tone") == "grave":
        return {"glad", "light", "plain"}
    if news.tone == "bad" and news.sure:
        return {"glad", "light"}
    if news.tone == "good" and news.sure:
        return {"gripe"}
    return {"light"} if turn.is_sombre or news.tone == "bad" else set()


def _speak(turn: Turn, match: Match, field: str) -> bool:
    before = turn.speaker.slots["who"]
    slots = {"it": match.words, **actor(match.clause)._asdict()}
    said = turn.say_fresh(match.frame.get(field, []), f"frame:{match.name}", **slots)
    turn.speaker.slots["who"] = before
    return said


def _ask(turn: Turn, match: Match) -> bool:
    if not _speak(turn, match, "ask"):
        return False
    turn.sources[-1] = f"ask:frame.{match.name}"
    open_question(turn)
    return True
