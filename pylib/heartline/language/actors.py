"""Who a clause is about, when that is not the player."""

from typing import NamedTuple

from pylib.heartline.language.patterns import find
from pylib.heartline.language.phrases import is_known
from pylib.heartline.language.reflection import turned
from pylib.heartline.language.sentences import Sentence

_OBJECTS = {"he": "him", "she": "her", "they": "them"}
_OWN = "<STOP my|our %adjective|~describes? %person|%animal JOINED*"


class Actor(NamedTuple):
    """Both are empty if it is not plain."""

    who: str = ""  # "your sister", "Declan" or "she"
    whom: str = ""  # the same, or "her"


def actor(clause: Sentence) -> Actor:
    first = clause.words[1]
    if first.text in _OBJECTS:
        return Actor(first.text, _OBJECTS[first.text])
    if hit := find(_OWN, clause.words):
        phrase = turned(clause, hit.start, hit.end)
        return Actor(phrase, phrase)
    is_a_name = clause.typed(1, 2).istitle() and not is_known(first)
    return Actor(clause.typed(1, 2), clause.typed(1, 2)) if is_a_name else Actor()
