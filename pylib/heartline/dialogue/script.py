"""The written dialogue, as docs/heartline-dialogue.md describes it."""

from functools import cache
from typing import Any, TypeAlias

from pylib.heartline.cast import COMPANIONS
from pylib.heartline.state import STAGES
from pylib.heartline.tables import table

Record: TypeAlias = dict[str, Any]  # an entry, a subject, a question, an intent or a date
Text: TypeAlias = str | list[str] | dict[str, Any]

SITUATION_FILES = ("troubles", "joys", "feelings")


def own(companion_id: str) -> Record:
    record: Record = table(f"companions/{companion_id}")
    return record


@cache
def sheet(companion_id: str) -> dict[str, Record]:
    """A topic that a companion has no entry for is one that they have no view of."""
    blank = table("outline")["otherTopic"]
    others = {
        key: {field: line.replace("{it}", topic["title"]) for field, line in blank.items()}
        | {"likes": False}
        for key, topic in topics().items()
    }
    written: dict[str, Record] = own(companion_id)["sheet"]
    return written | {key: entry for key, entry in others.items() if key not in written}


@cache
def topics() -> dict[str, Record]:
    groups = (table(f"topics/{name}") for name in table("outline")["topics"])
    return {key: topic for group in groups for key, topic in group.items()}


@cache
def situations() -> dict[str, Record]:
    """Their keys begin with "~", since a topic may have the same name."""
    groups = (table(f"situations/{name}") for name in SITUATION_FILES)
    return {f"~{key}": situation for group in groups for key, situation in group.items()}


@cache
def remarks() -> dict[str, tuple[str, Text]]:
    """The tone and the reply for each pattern of things that people tell."""
    groups = (group for name in ("people", "days") for group in table(f"remarks/{name}").items())
    return {patterns: (tone, text) for tone, group in groups for patterns, text in group.items()}


def subject(key: str) -> Record:
    """Empty for a key that a save holds and the content no longer does."""
    return topics().get(key) or situations().get(key) or {}


def question(key: str) -> Record:
    group, _, name = key.partition(".")
    found: Record = (table("own_questions").get(group) or subject(group).get("questions", {})).get(
        name, {}
    )
    return found


def intent(key: str) -> Record:
    found: Record = table("small_talk").get(key, {})
    return found


@cache
def banks(companion_id: str) -> dict[str, list[list[str]]]:
    """Each bank's lines at each stage: their own, their voice's and the shared ones.

    The lines under "affection@2" join "affection" at stage 2.
    """
    voice = COMPANIONS[companion_id].voice
    found: dict[str, list[list[str]]] = {}
    for layer in (own(companion_id)["lines"], table(f"voices/{voice}"), table("shared_lines")):
        for key, lines in layer.items():
            name, _, opens = key.partition("@")
            for at_stage in found.setdefault(name, [[] for _ in STAGES])[int(opens or 0) :]:
                at_stage += lines
    return found


def frames() -> dict[str, Record]:
    """What to say and ask after each shape of clause."""
    found: dict[str, Record] = table("frames")
    return found
