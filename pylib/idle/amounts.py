"""Amounts: decimals that are the same on every platform and saturate instead of overflowing."""

import math
from collections.abc import Callable
from decimal import (
    ROUND_DOWN,
    Context,
    Decimal,
    DivisionByZero,
    InvalidOperation,
    getcontext,
    setcontext,
)
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

LARGEST_EXPONENT = 425_000_000  # the most that a 32-bit Python, such as Pyodide, allows
# Rounding down also turns an overflow into the largest finite amount.
_CONTEXT = Context(
    prec=40,
    rounding=ROUND_DOWN,
    Emin=-LARGEST_EXPONENT,
    Emax=LARGEST_EXPONENT,
    traps=[InvalidOperation, DivisionByZero],
)
_BRIEF = Context(20, ROUND_DOWN, -LARGEST_EXPONENT, LARGEST_EXPONENT, traps=[])
_ROUGH = Context(9, ROUND_DOWN, -LARGEST_EXPONENT, LARGEST_EXPONENT, traps=[])  # quick to a float
ZERO, ONE, TEN = Decimal(0), Decimal(1), Decimal(10)
TOP = _CONTEXT.next_minus(Decimal("Infinity"))
MOST_COUNT = 10**12  # of one generator, item or artifact
_LONGEST_SPELLING = 100


def exact(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Run a function under the game's arithmetic, whatever the caller's decimal context is."""

    @wraps(function)
    def run(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        outer = getcontext()
        if outer is _CONTEXT:
            return function(*arguments, **keywords)
        setcontext(_CONTEXT)
        try:
            return function(*arguments, **keywords)
        finally:
            setcontext(outer)

    return run


def to_decimal(value: object) -> Decimal | None:
    """A JSON number or its spelling, of either sign. None unless it is a finite number."""
    if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
        return None
    if isinstance(value, str) and (len(value) > _LONGEST_SPELLING or not value.isascii()):
        return None
    try:
        number = _CONTEXT.create_decimal(repr(value) if isinstance(value, float) else value)
    except InvalidOperation:
        return None
    return (number or ZERO) if number.is_finite() else None


def spelled(amount: Decimal) -> str:
    """An amount in full, as saves hold it: "1250.5" or "1.5e30"."""
    trimmed = amount.normalize(_CONTEXT)
    return f"{trimmed:f}" if -7 < trimmed.adjusted() < 21 else f"{trimmed:e}".replace("+", "")


def brief(amount: Decimal) -> Decimal:
    """With only as many digits as a price has, which keeps saves small."""
    return _BRIEF.plus(amount)


def power(base: Decimal, exponent: int) -> Decimal:
    return min(_CONTEXT.power(base, exponent), TOP)


def rough_log10(amount: Decimal) -> float:
    """For estimates and plots: quick, and free of a float's range."""
    digits = amount.adjusted()
    return digits + math.log10(amount.scaleb(-digits, _CONTEXT))


def whole(amount: Decimal) -> int:
    return int(amount) if amount < MOST_COUNT else MOST_COUNT


def share(part: Decimal, total: Decimal) -> float:
    """From 0 to 1, for a progress bar."""
    return float(_ROUGH.divide(part, total)) if part < total else 1.0
