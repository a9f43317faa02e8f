"""Each file in phrasings/ lists messages under the reading that they must get. Model-labelled."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.heartline import understand

CATEGORIES = {"affection", "comfort", "fun", "date", "music", "general"}


def phrasings(name):
    text = (Path(__file__).parent / "phrasings" / f"{name}.txt").read_text("utf-8")
    sections = [section.strip().split("\n") for section in f"\n{text}".split("\n[")[1:]]
    return [pytest.param(head[:-1], lines, id=head[:-1]) for head, *lines in sections]


def misread(lines, field, expected):
    readings = {line: getattr(understand(line), field) for line in lines}
    return {line: reading for line, reading in readings.items() if reading != expected}


@pytest.mark.parametrize(("flag", "lines"), phrasings("care"))
def test_care_checks(flag, lines):
    assert not misread(lines, flag.removeprefix("not "), not flag.startswith("not "))


@pytest.mark.parametrize(("name", "lines"), phrasings("names"))
def test_names(name, lines):
    assert not misread(lines, "name", None if name == "nobody" else name)


@pytest.mark.parametrize(("category", "lines"), phrasings("categories"))
def test_categories(category, lines):
    assert not misread(lines, "category", category)


@pytest.mark.parametrize(("theme", "lines"), phrasings("photos"))
def test_photo_themes(theme, lines):
    assert not misread(lines, "photo_theme", None if theme == "nothing" else theme)


@pytest.mark.parametrize(
    ("text", "likes", "dislikes"),
    [
        ("I like cars", ["cars"], []),
        ("I really love lattes", ["coffee"], []),
        ("i like coffee, cats and the beach", ["coffee", "cats", "beach"], []),
        ("I love going to the ocean", ["beach"], []),
        ("I'm a big fan of Lord of the Rings", ["Lord of the Rings"], []),
        ("music is my favourite", ["music"], []),
        ("I hate coffee", [], ["coffee"]),
        ("I don’t like coffee anymore", [], ["coffee"]),
        ("I can't stand the beach", [], ["beach"]),
        ("not a fan of cars", [], ["cars"]),
        ("I don't like coffee or cars", [], ["coffee", "cars"]),
        ("coffee is gross", [], ["coffee"]),
        ("I like tea but not coffee", ["tea"], ["coffee"]),
        ("I love music but I hate the beach", ["music"], ["beach"]),
        ("I used to love coffee but now I hate it", [], ["coffee"]),
        ("I don't hate coffee", [], []),
        ("I hate my car", [], []),
        ("I love you", [], []),
        ("I love that", [], []),
        ("I like how you think", [], []),
        ("I love talking to you", [], []),
        ("do I like coffee?", [], []),
        ("I'd like a coffee", [], []),
        ("I feel like coffee", [], []),
        ("I'm scared of carpets", [], []),
    ],
)
def test_likes(text, likes, dislikes):
    meaning = understand(text)
    assert (list(meaning.likes), list(meaning.dislikes)) == (likes, dislikes)


def test_care_comes_before_the_classifier():
    meaning = understand("haha tell me a joke before I kill myself, sexy")
    assert (meaning.crisis, meaning.category, meaning.explicit) == (True, "comfort", False)


FRAGMENTS = [
    "my name is",
    "call me",
    "I'm",
    "I like",
    "not",
    "15",
    "the",
    "of",
    "Sam",
    "-",
    "'",
    ".",
]


@given(st.text(max_size=300) | st.lists(st.sampled_from(FRAGMENTS), max_size=9).map(" ".join))
def test_any_text_is_understood(text):
    meaning = understand(text)
    assert meaning.category in CATEGORIES
    assert meaning.name is None or 0 < len(meaning.name) <= 40
