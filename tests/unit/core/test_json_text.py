import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.core import DataError, parse_json

VALUE = {"name": "Zoë “Z” [🚀", "list": [1, 2.5, None], "quote": '\\"'}
TEXT = json.dumps(VALUE, ensure_ascii=False, indent=2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [TEXT, TEXT.replace("\n", "\r\n"), f" \n{TEXT}\u00a0\n\x1a"])
def test_re_saved_files_read_the_same(text, encoding):
    assert parse_json(text.encode(encoding)) == VALUE


def test_a_pasted_byte_order_mark_is_ignored():
    assert parse_json("\ufeff" + TEXT) == VALUE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (" \n", "empty"),
        (TEXT + TEXT, "doubled"),
        (TEXT + " thanks", "follows its end"),
        ("{“a”: 1}", "curly quotes"),
        ("hello", "not JSON"),
        ('{"a" 1}', "line 1, column 6"),
        ("[NaN]", "finite"),
        ("[-Infinity]", "finite"),
        ("[1e999]", "finite"),
        (f"[{'9' * 5000}]", "too many digits"),
        ("[" * 33 + "]" * 33, "nested"),
        (" " * 2_000_001, "2 MB"),
        (b"\x89PNG\r\n", "not text"),
    ],
    ids=lambda value: repr(value[:16]),
)
def test_bad_input_names_its_cause(data, cause):
    with pytest.raises(DataError, match=cause):
        parse_json(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_called_cut_off(encoding):
    whole = TEXT.encode(encoding)
    for length in range(4, len(whole)):
        with pytest.raises(DataError, match="cut off"):
            parse_json(whole[:length])


@given(st.binary(max_size=30) | st.text('[]{}",:\\1e-a ', max_size=30))
def test_anything_gives_finite_json_or_is_refused(data):
    try:
        value = parse_json(data)
    except DataError as error:
        assert str(error).startswith(("it ", "other text"))
    else:
        assert json.loads(json.dumps(value, allow_nan=False)) == value
