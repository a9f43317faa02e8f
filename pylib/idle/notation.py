"""Amounts and times as players read them."""

from decimal import ROUND_DOWN, ROUND_HALF_EVEN, Context, Decimal
from functools import lru_cache
from itertools import pairwise
from math import ceil

from pylib.idle.amounts import LARGEST_EXPONENT

_RANGE = (-LARGEST_EXPONENT, LARGEST_EXPONENT)
# First 2.999…9 becomes 3. Then digits are cut, so that a balance never looks larger than it is.
_TIDY = Context(20, ROUND_HALF_EVEN, *_RANGE, traps=[])
_CUTS = {n: Context(n, ROUND_DOWN, *_RANGE, traps=[]) for n in range(3, 7)}
_UNITS = (("y", 365 * 86_400), ("d", 86_400), ("h", 3_600), ("m", 60), ("s", 1))
_LONGEST_DURATION = 1000 * _UNITS[0][1]


def short(amount: Decimal, suffixes: tuple[str, ...], digits: int = 3) -> str:
    """12.5, 1.23K, 4.56M, and 7.89e36 once the suffixes run out."""
    if not amount:
        return "0"
    tidy, cut = _TIDY.plus(amount), _CUTS[digits]
    return _worded(cut.plus(tidy if tidy.is_finite() else amount), suffixes, digits)


@lru_cache(maxsize=1024)  # a stock changes with every tick, but its first digits seldom do
def _worded(number: Decimal, suffixes: tuple[str, ...], digits: int) -> str:
    exponent, cut = number.adjusted(), _CUTS[digits]
    if -5 < exponent < digits:
        return f"{number.normalize(cut):f}"
    thousands, extra = divmod(exponent, 3)
    if 0 < thousands <= len(suffixes):
        scaled = number.scaleb(-3 * thousands, cut)
        return f"{scaled:.{digits - 1 - extra}f}{suffixes[thousands - 1]}"
    return f"{number.scaleb(-exponent, cut):.{digits - 1}f}e{exponent}"


def duration(seconds: Decimal | int) -> str:
    """The two largest units, rounded up to a whole second: "45s", "3m 20s", "2d 4h"."""
    if seconds > _LONGEST_DURATION:
        return "over 1000y"
    left = ceil(seconds)
    for (unit, size), (smaller, smaller_size) in pairwise(_UNITS):
        if left >= size:
            rest = left % size // smaller_size
            return f"{left // size}{unit}" + (f" {rest}{smaller}" if rest else "")
    return f"{left}s"
