"""Heartline's JSON, each file read when it is first needed."""

from functools import cache
from typing import Any

from pylib.core import load_content


@cache
def table(name: str) -> Any:
    return load_content("pylib.heartline", name)


@cache
def word_set(name: str) -> frozenset[str]:
    """A named list from words/sets.json, where it is lines of space-separated words."""
    return frozenset(" ".join(table("words/sets")[name]).split())
