"""Editors check content against the schema that it names, so the two must agree."""

import json

import pytest
from jsonschema import Draft202012Validator

from tools.project import ROOT

SCHEMA = ROOT / "pylib/idle/content/config.schema.json"
FOLDERS = (SCHEMA.parent, ROOT / "tests/unit/idle/bakery")
FILES = sorted({path for folder in FOLDERS for path in folder.glob("*.json")} - {SCHEMA})


def read(path):
    return json.loads(path.read_text("utf-8"))


def faults_in(content):
    errors = Draft202012Validator(read(SCHEMA)).iter_errors(content)
    return [f"{error.json_path}: {error.message}" for error in errors]


def test_the_schema_is_valid_and_covers_both_configs():
    Draft202012Validator.check_schema(read(SCHEMA))
    assert {path.parent for path in FILES} == set(FOLDERS)


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_idle_content_fits_the_schema_that_it_names(path):
    assert (path.parent / read(path)["$schema"]).resolve() == SCHEMA
    assert faults_in(read(path)) == []


def test_a_misspelt_key_does_not_fit():
    content = read(SCHEMA.with_name("generators.json"))
    content["generators"][0]["upkep"] = {}
    [fault] = faults_in(content)
    assert fault.startswith("$.generators[0]: ") and "upkep" in fault
