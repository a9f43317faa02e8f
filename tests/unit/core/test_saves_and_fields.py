import pytest

from pylib.core import DataError, Field, SaveFormat, clamped_integer
from pylib.core.entries import entry_problems

FIRST = SaveFormat("tally", lambda count: {"n": count}, lambda state: state["n"].integer())
THIRD = SaveFormat(
    "tally",
    lambda count: {"cents": count},
    lambda state: state["cents"].integer(),
    [lambda old: {"count": old["n"].value}, lambda old: {"cents": old["count"].integer() * 100}],
)


def test_an_old_save_passes_through_each_migration_once():
    assert THIRD.loads(FIRST.dumps(3)) == 300
    assert THIRD.loads('{"format": "tally", "version": 2, "state": {"count": 4}}') == 400
    assert THIRD.loads(THIRD.dumps(5)) == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (THIRD.dumps(1), "newer release"),
        ('{"format": "other", "version": 1, "state": {}}', "not a Pocket Arcade “tally” file"),
        ('{"format": "tally", "version": 0, "state": {}}', "version must be a whole number"),
        ('{"format": "tally", "version": 1, "state": {}}', "state.n is missing"),
    ],
)
def test_an_unusable_save_names_its_cause(text, cause):
    with pytest.raises(DataError, match=cause):
        FIRST.loads(text)


def test_a_field_names_its_path_and_takes_no_boolean_for_a_number():
    rows = Field({"rows": [3.0, True]})["rows"].items(2)
    assert rows[0].integer() == 3
    for read in (rows[1].integer, rows[1].number, lambda: rows[1].one_of([0, 1])):
        with pytest.raises(DataError, match=r"rows\[1\] must be"):
            read()


@pytest.mark.parametrize(
    ("value", "result"),
    [(3.9, 3), (-5, 0), (10**400, 7), (float("inf"), 7), (float("nan"), 2), ("4", 2), (True, 2)],
)
def test_a_patch_value_is_clamped_or_ignored(value, result):
    assert clamped_integer(value, 0, 7, 2) == result


def test_each_entry_of_a_backup_is_judged_by_its_kind():
    good = {
        "tally:a": FIRST.dumps(1),
        "progress": "1",
        "settings:x": "on",
        "set-aside:tally:1": "{",
    }
    bad = {"tally": "{", "settings:long": "x" * 4001, "unknown": "1"}
    assert set(entry_problems(good | bad, [FIRST])) == set(bad)
