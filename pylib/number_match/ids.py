"""Deal IDs: `7-K3F9Q` for a level, `CAT-K3F9Q` for a shape and `2027-03-14` for a day."""

from datetime import date

from pylib.core import DataError, RandomStream
from pylib.number_match.shapes import SHAPES, Shape

HIGHEST_LEVEL = 9999
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L, O or U, which are misread
_CODE_LENGTH = 5


def level_deal(level: int, seed: int) -> str:
    """The ID of one of a level's deals, such as `7-K3F9Q`."""
    return deal_of(str(level), seed)


def daily_deal(day: date) -> str:
    """The ID of a calendar day's deal. No clock is involved, so daylight saving cannot move it."""
    return day.isoformat()


def deal_of(puzzle: str, seed: int) -> str:
    """The ID of one of a puzzle's deals. A day has only one."""
    stream = RandomStream(seed)
    code = "".join(stream.choice(_ALPHABET) for _ in range(_CODE_LENGTH))
    return puzzle if day_of(puzzle) else checked_id(f"{puzzle}-{code}")


def checked_id(text: str) -> str:
    """The usual spelling of a deal ID. Raises `DataError` if it is not one."""
    deal_id = text.strip().upper()
    if not (deal_id.isascii() and (level_of(deal_id) or shape_of(deal_id) or day_of(deal_id))):
        raise DataError("a deal ID looks like 7-K3F9Q or CAT-K3F9Q, or is a date like 2027-03-14")
    return deal_id


def puzzle_of(deal_id: str) -> str:
    """The level, shape or day that it is a deal of: the ID without its code."""
    puzzle, _, code = deal_id.partition("-")
    return puzzle if len(code) == _CODE_LENGTH and set(code) <= set(_ALPHABET) else deal_id


def level_of(deal_id: str) -> int | None:
    level = puzzle_of(deal_id)
    is_level = level.isdecimal() and len(level) <= len(str(HIGHEST_LEVEL)) and level[0] != "0"
    return int(level) if is_level and level != deal_id else None


def shape_of(deal_id: str) -> Shape | None:
    return None if deal_id in SHAPES else SHAPES.get(puzzle_of(deal_id))


def day_of(deal_id: str) -> date | None:
    try:
        day = date.fromisoformat(deal_id)
    except ValueError:
        return None
    return day if day.isoformat() == deal_id else None
