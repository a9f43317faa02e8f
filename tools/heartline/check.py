"""`build.py dialogue`: holds Heartline's content to docs/heartline-dialogue.md. Builds run it."""

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pylib.heartline.dialogue import script
from pylib.heartline.tables import table
from tools.heartline.check_dates import date_faults
from tools.heartline.check_text import (
    Faults,
    answers_faults,
    field_faults,
    pattern_faults,
    text_faults,
    within,
)
from tools.project import ROOT

CONTENT = ROOT / "pylib/heartline/content"
_STATEMENT = ("say", "why", "really", "more", "yes", "no")
_REJOINDERS = ("why", "yes", "no", "unsure", "other")
_FEWEST_ENTRIES = 60
_PRONOUNS = {"he", "she", "it", "they"}
_SERIES = {"day": 4, "doing": 3, "story": 7}  # the fewest of each
_SLOTS = "name|job|workplace|study|home|origin|hobby|pet|pet name|dream|favourite [a-z ]+"


def main(arguments: list[str]) -> int:
    """Arguments narrow it to the files whose paths hold one of them."""
    files = [path for path in _files() if any(part in str(path) for part in arguments or [""])]
    found = list(faults(files))
    print(*found, sep="\n")
    for path in files:
        compact = json.dumps(_read(path), ensure_ascii=False, separators=(",", ":")).encode()
        print(f"{len(gzip.compress(compact)) / 1000:5.1f} kB  {path.relative_to(CONTENT)}")
    print(f"{len(found)} faults")
    return bool(found)


def faults(files: list[Path] | None = None) -> Faults:
    for path in _files() if files is None else files:
        yield from content_faults(path.relative_to(CONTENT).as_posix(), _read(path))


def content_faults(name: str, content: dict[str, Any]) -> Faults:
    checks = {
        "companions": _companion,
        "topics": _subjects,
        "situations": _subjects,
        "remarks": _remarks,
        "small_talk.json": _small_talk,
        "own_questions.json": _own_questions,
        "frames.json": _frames,
        "areas.json": _areas,
        "common_answers.json": _common_answers,
    }
    return within(name, checks[name.partition("/")[0]](content))


def _files() -> list[Path]:
    patterns = (
        "companions/*.json",
        "topics/*.json",
        "situations/*.json",
        "remarks/*.json",
        "small_talk.json",
        "own_questions.json",
        "frames.json",
        "areas.json",
        "common_answers.json",
    )
    return [path for pattern in patterns for path in sorted(CONTENT.glob(pattern))]


def _read(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def _topics() -> list[str]:
    return " ".join(table("outline")["topics"].values()).split()


def _sheet_keys() -> list[str]:
    return [*_topics(), *table("outline")["personal"]]


def _companion(companion: dict[str, Any]) -> Faults:
    if wrong := list(field_faults(companion, "sheet loves hates dates moments lines")):
        yield from wrong
        return
    sheet = companion["sheet"]
    series = (f"{name}.{n + 1}" for name, fewest in _SERIES.items() for n in range(fewest))
    needed = (*table("outline")["personal"], *series)
    yield from (f"sheet has no {key}" for key in needed if key not in sheet)
    if len(sheet) < _FEWEST_ENTRIES:
        yield f"sheet has fewer than {_FEWEST_ENTRIES} entries"
    for key, entry in sheet.items():
        yield from within(key, _entry(key, entry, sheet))
    yield from date_faults(companion["dates"])
    yield from field_faults(companion["moments"], "1 2 3")
    for key, text in (companion["moments"] | companion["lines"]).items():
        yield from within(key, text_faults(text))


def _entry(key: str, entry: dict[str, Any], sheet: dict[str, Any]) -> Faults:
    optional = "details names pronoun about topic stage" + " likes" * (key in _topics())
    yield from field_faults(entry, " ".join(_STATEMENT) + " likes" * (key in _topics()), optional)
    for name in entry.keys() & set(_STATEMENT):
        yield from within(name, text_faults(entry[name]))
    yield from answers_faults(entry.get("details", {}), aspects=True)
    if entry.get("about", key) not in sheet or entry.get("topic", "work") not in _topics():
        yield "`about` or `topic` names nothing"
    if "names" in entry:
        yield from pattern_faults(entry["names"])
    if entry.get("pronoun", "it") not in _PRONOUNS:
        yield "`pronoun` is not he, she, it or they"
    if entry.get("pronoun") in {"he", "she"} and not (
        "about" in entry or {"?name", "?age", "?character"} <= entry.get("details", {}).keys()
    ):
        yield "a he or a she needs the details ?name, ?age and ?character"


def _subjects(subjects: dict[str, Any]) -> Faults:
    for key, subject in subjects.items():
        yield from within(key, _subject(subject))


def _subject(subject: dict[str, Any]) -> Faults:
    needed = "title cues say questions " + ("advice stay" if "tone" in subject else "dislike")
    if wrong := list(field_faults(subject, needed, "tone topic hooks advice")):
        yield from wrong
        return
    if subject.get("tone", "bad") not in {"good", "bad", "grave"}:
        yield "`tone` is not good, bad or grave"
    if subject.get("topic", "work") not in _topics():
        yield "`topic` names nothing"
    for pattern in subject["cues"]:
        yield from pattern_faults(pattern)
    for name in subject.keys() & {"say", "dislike", "advice", "stay"}:
        yield from within(name, text_faults(subject[name], slots="who"))
    yield from answers_faults(subject.get("hooks", {}))
    for key, question in subject["questions"].items():
        yield from within(key, _question(question))


def _remarks(groups: dict[str, Any]) -> Faults:
    yield from field_faults(groups, "", "grave bad good plain light")
    for tone, group in groups.items():
        yield from within(tone, answers_faults(group))
        for question in re.findall(r" >(\w+)", json.dumps(list(group.values()))):
            if not script.question(f"follow.{question}"):
                yield f"{tone}: there is no question follow.{question}"


def _frames(frames: dict[str, Any]) -> Faults:
    for key, frame in frames.items():
        yield from within(key, _frame(frame))


def _frame(frame: dict[str, Any]) -> Faults:
    yield from field_faults(frame, "cues tone rank", "echo say ask")
    for pattern in frame.get("cues", ()):
        yield from pattern_faults(pattern)
    if frame.get("tone") not in {"plain", "gripe", "glad", "light"}:
        yield "`tone` is not plain, gripe, glad or light"
    slots = "who whom other" + " it" * ("echo" in frame)
    for name in frame.keys() & {"say", "ask"}:
        yield from within(name, text_faults(frame[name], asks=name == "ask", slots=slots))


def _areas(areas: dict[str, Any]) -> Faults:
    for key, area in areas.items():
        yield from within(key, field_faults(area, "cues", "plain good bad urgent"))
        for pattern in area.get("cues", ()):
            yield from within(key, pattern_faults(pattern))
        for tone in area.keys() - {"cues", "urgent"}:
            yield from within(f"{key}.{tone}", field_faults(area[tone], "say", "ask"))
            for name, text in area[tone].items():
                yield from within(key, text_faults(text, asks=name == "ask", slots="it"))


def _common_answers(answers: dict[str, str]) -> Faults:
    for patterns, text in answers.items():
        line, _, pointer = text.partition("@")
        yield from pattern_faults(patterns)
        yield from within(patterns, text_faults(line) if line else ())
        if pointer:
            yield from within(patterns, _own_answer(f"@{pointer.partition('?')[0]}"))


def _own_questions(groups: dict[str, Any]) -> Faults:
    for group, questions in groups.items():
        for key, question in questions.items():
            yield from within(
                f"{group}.{key}", _question(question, "topic wordings", "it other third who")
            )


def _question(question: dict[str, Any], optional: str = "", slots: str = "who") -> Faults:
    needed = " ".join(("ask", "expects", "you", "answers", *_REJOINDERS))
    if wrong := list(field_faults(question, needed, f"takes named unless learns {optional}")):
        yield from wrong
        return
    # The engine's own questions are only asked when their slots can be filled.
    yield from within("ask", text_faults(question["ask"], asks=True, slots=slots))
    for name in _REJOINDERS:
        yield from within(name, text_faults(question[name], slots="who"))
    yield from within("you", _own_answer(question["you"]))
    yield from answers_faults(question["answers"])
    yield from _expectation(question)


def _own_answer(text: Any) -> Faults:
    if not (isinstance(text, str) and text.startswith("@")):
        yield from text_faults(text)
    elif text[1:] not in (*_sheet_keys(), *_SERIES):
        yield f"no sheet has {text[1:]}"


def _expectation(question: dict[str, Any]) -> Iterator[str]:
    if question["expects"] not in {"yes-no", "choice", "thing", "story"}:
        yield "`expects` is not yes-no, choice, thing or story"
    if not question["answers"] and "named" not in question:
        yield "has no likely answers"
    if ("named" in question) != ("takes" in question):
        yield "`takes` and `named` go together"
    if "named" in question:
        yield from within("named", text_faults(question["named"], slots="it who"))
    for name in question.keys() & {"takes", "unless", "wordings"}:
        yield from pattern_faults(question[name])
    if not re.fullmatch(_SLOTS, question.get("learns", "name")):
        yield "`learns` names no place in memory"


def _small_talk(intents: dict[str, Any]) -> Faults:
    for key, intent in intents.items():
        yield from within(key, _intent(intent))


def _intent(intent: dict[str, Any]) -> Faults:
    reply = next((name for name in ("sheet", "move") if name in intent), "say why")
    yield from field_faults(intent, f"cues {reply}", "then playful rude asks unless")
    then = intent.get("then", "new")
    if then != "new" and then not in _topics() and not script.question(then):
        yield "`then` names nothing"
    for pattern in (*intent.get("cues", ()), *intent.get("unless", ())):
        yield from pattern_faults(pattern)
    for name in intent.keys() & {"say", "why"}:
        yield from within(name, text_faults(intent[name]))
    if "sheet" in intent:
        yield from _own_answer(f"@{intent['sheet']}")
