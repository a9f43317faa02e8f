"""The JSON fits the code that reads it, and keeps the app's promises."""

import json
import re
from collections import Counter

import pytest

from pylib.heartline import COMPANIONS, understand
from pylib.heartline.dialogue import script
from pylib.heartline.language import lexicon
from pylib.heartline.state import SCENES
from pylib.heartline.tables import table
from tools.heartline import check
from tools.heartline.check_text import pattern_faults

VOICES = ("sweet", "flirty", "funny", "chill")
VOICE_BANKS = ("greeting", "affection", "comfort", "teasing", "date", "music", "gist.neutral")
BANK_FILES = [*(f"voices/{voice}" for voice in VOICES), "shared_lines"]
SPOKEN = [
    path.relative_to(check.CONTENT).with_suffix("").as_posix()
    for path in sorted(check.CONTENT.rglob("*.json"))
    if "words" not in path.parts
    and path.stem not in {"tuning", "steering", "memory", "presets", "notices"}
]
CUE_FILES = ["care", "categories", "names", "news", "life", "topics", "moves", "questions"]
HOOKS = (
    r"jealous|don’t (go|leave)\b|where (were|have) you|come back soon|missed you|streak|need you"
)
NOT_SAID = {"cues", "unless", "names", "takes", "boundary", "loves", "hates", "personal"}


def lines_in(value):
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in NOT_SAID or "name" in each]
    if isinstance(value, list):
        return [line for each in value for line in lines_in(each)]
    return [value] if isinstance(value, str) else []


def test_the_dialogue_passes_the_builds_check():
    assert list(check.faults()) == []


@pytest.mark.parametrize(
    ("file", "path", "fault"),
    [
        ("companions/luna", ["sheet", "pet", "why"], "pet: has no `why`"),
        ("companions/luna", ["sheet", "pet", "details", "?age"], "a he or a she needs"),
        ("companions/luna", ["sheet", "dream"], "sheet has no dream"),
        ("companions/luna", ["dates", "cafe"], "no first date at the cafe"),
        ("topics/table", ["tea", "questions", "opener", "unsure"], "opener: has no `unsure`"),
        ("topics/table", ["tea", "say", "chill"], "say: has no `chill`"),
    ],
)
def test_the_check_finds_what_is_left_out(file, path, fault):
    content = place = json.loads((check.CONTENT / f"{file}.json").read_text("utf-8"))
    for key in path[:-1]:
        place = place[key]
    del place[path[-1]]
    assert fault in "\n".join(check.content_faults(f"{file}.json", content))


def test_there_are_sixty_topics_and_thousands_of_nouns_that_lead_to_them():
    nouns = lexicon.classes("topics")
    assert len(script.topics()) >= 60
    assert nouns.keys() == script.topics().keys()
    assert sum(map(len, nouns.values())) >= 3000


@pytest.mark.parametrize("voice", VOICES)
def test_each_voice_has_its_own_banks_and_every_scene(voice):
    for bank in (*VOICE_BANKS, *(f"scene.{scene}" for scene in SCENES)):
        assert len(table(f"voices/{voice}")[bank]) >= 5


def test_no_voice_borrows_a_line():
    banks = (bank for name in BANK_FILES for bank in table(name).values())
    counts = Counter(line for bank in banks for line in bank if "{it}" not in line)
    assert [line for line, count in counts.items() if count > 1] == []


def test_no_two_companions_tell_the_same_thing():
    sheets = (script.own(companion)["sheet"] for companion in COMPANIONS)
    counts = Counter(
        entry["say"] for sheet in sheets for key, entry in sheet.items() if key != "age"
    )
    assert [line for line, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("companion", COMPANIONS)
def test_every_bank_that_the_code_names_exists(companion):
    code = "".join(path.read_text("utf-8") for path in check.CONTENT.parent.glob("dialogue/*.py"))
    wanted = set(re.findall(r"""bank\(["']([\w. ]+)["']""", code))
    assert len(wanted) > 30
    assert wanted - script.banks(companion).keys() == set()


@pytest.mark.parametrize("name", SPOKEN)
def test_no_line_is_explicit_or_holds_on_to_the_player(name):
    lines = lines_in(table(name))
    assert [line for line in lines if re.search(HOOKS, line, re.IGNORECASE)] == []
    assert [line for line in lines if understand(line).explicit] == []


@pytest.mark.parametrize("name", CUE_FILES)
def test_every_pattern_can_match(name):
    cues = (lines for cue, lines in table(f"words/{name}").items() if not cue.startswith("~"))
    assert [fault for lines in cues for line in lines for fault in pattern_faults(line)] == []


def test_no_word_list_is_defined_twice():
    names = [cue[1:] for file in CUE_FILES for cue in table(f"words/{file}") if cue.startswith("~")]
    assert [
        name for name, count in Counter([*names, *table("words/sets")]).items() if count > 1
    ] == []
