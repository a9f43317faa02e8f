"""Heartline's JSON, each file read when it is first needed."""

from functools import cache
from typing import Any

from pylib.core import load_content

# The files of words/ that map cues to patterns. Each may define word lists too, as "~name".
CUE_FILES = ("care", "categories", "names", "news", "life", "topics")


@cache
def table(name: str) -> Any:
    return load_content("pylib.heartline", name)


@cache
def word_set(name: str) -> frozenset[str]:
    """A named list of words, from words/sets.json or a cue file."""
    homes = (table(f"words/{file}").get(f"~{name}") for file in (*CUE_FILES, "moves"))
    lines = table("words/sets").get(name) or next(filter(None, homes), None)
    if lines is None:
        raise KeyError(f"there is no word list ~{name}")
    return words_in(lines)


@cache
def word_sets(*names: str) -> frozenset[str]:
    return frozenset().union(*map(word_set, names))


def words_in(lines: list[str]) -> frozenset[str]:
    """The JSON keeps long lists as lines of space-separated words."""
    return frozenset(" ".join(lines).split())
