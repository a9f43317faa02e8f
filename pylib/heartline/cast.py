"""The eight companions, and the roster's filters."""

from typing import NamedTuple

from pylib.heartline.tables import table


class Companion(NamedTuple):
    id: str
    name: str
    type: str  # girlfriend or boyfriend
    hair: str
    voice: str  # sweet, flirty, funny or chill
    trait: str
    blurb: str
    likes: list[str]
    age: int
    emoji: str


COMPANIONS = {entry["id"]: Companion(**entry) for entry in table("cast")["companions"]}
TYPES = ("girlfriend", "boyfriend")
HAIR_FILTERS: dict[str, str] = table("cast")["hairFilters"]  # each with its label
