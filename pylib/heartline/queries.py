"""What the view may ask beyond the public names. None of it changes a game, or is a promise."""

from collections.abc import Iterator

from pylib.core.rules import Erased
from pylib.heartline.cast import HAIR_FILTERS
from pylib.heartline.engine import Loading
from pylib.heartline.history import dropped_count, is_nearly_full
from pylib.heartline.rules import typing_seconds
from pylib.heartline.state import LONGEST_QUEUE, POINT, Keepsake

__all__ = [
    "HAIR_FILTERS",
    "LONGEST_QUEUE",
    "POINT",
    "Erased",
    "Keepsake",
    "Loading",
    "dropped_count",
    "is_nearly_full",
    "typing_seconds",
    "warming_steps",
]


def warming_steps(companion_id: str | None) -> Iterator[object]:
    """For one companion or, first, for what all of them share. It needs the dialogue pack."""
    from pylib.heartline import warming

    yield from warming.own_steps(companion_id) if companion_id else warming.shared_steps()
