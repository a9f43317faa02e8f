"""Parses JSON that a player brings, as editors and other systems re-save it."""

import json
import math
import re
from itertools import accumulate
from typing import NoReturn

from pylib.core.fields import DataError

DEFAULT_SIZE_LIMIT = 2_000_000
DEEPEST_NESTING = 32

_PADDING = " \t\r\n\ufeff\u00a0\u200b\x00\x1a"  # what editors and clipboards leave at the ends
_ALL_BUT_BRACKETS = r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++'
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise DataError(f"it is too large: the limit is {limit / 1_000_000:g} MB")


def parse_json(data: str | bytes, size_limit: int = DEFAULT_SIZE_LIMIT) -> object:
    """Parse text or a file's bytes (UTF-8 or UTF-16), or raise `DataError` with the cause."""
    check_size(len(data), size_limit)
    text = (data if isinstance(data, str) else _decode(data)).strip(_PADDING)
    if not text:
        raise DataError("it is empty")
    # Checked before parsing, because deep recursion can take the browser's Python down.
    brackets = re.sub(_ALL_BUT_BRACKETS, "", text, flags=re.DOTALL)
    depths = accumulate(map(_DEPTH_CHANGE.__getitem__, brackets))
    if any(depth > DEEPEST_NESTING for depth in depths):
        raise DataError(f"it is nested more than {DEEPEST_NESTING} levels deep")
    try:
        return json.loads(text, parse_constant=_refuse_number, parse_float=_finite_float)
    except json.JSONDecodeError as error:
        raise DataError(_diagnose(text, brackets, error)) from None
    except DataError:
        raise
    except ValueError:
        raise DataError("it holds a number with too many digits") from None


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.end == len(data) and error.reason != "invalid start byte":
            raise DataError("it is cut off (truncated) before its end") from None
        raise DataError("it is not text in UTF-8 or UTF-16") from None
    except LookupError:
        raise DataError("it is not text in UTF-8 or UTF-16") from None


def _finite_float(digits: str) -> float:
    number = float(digits)
    return number if math.isfinite(number) else _refuse_number(digits)


def _refuse_number(spelling: str) -> NoReturn:
    raise DataError(f"it holds {spelling[:20]}, which is not a finite number")


def _diagnose(text: str, brackets: str, error: json.JSONDecodeError) -> str:
    rest = text[error.pos :]
    if rest[:1] and rest[0] in "“”„‘’":
        return "it has curly quotes, as a word processor makes them, in place of straight ones"
    if text[0] not in "{[":
        return "it is not JSON"
    if error.msg == "Extra data":
        if rest.lstrip(_PADDING).startswith(text[0]):
            return "it is doubled: a second copy follows the first"
        return "other text follows its end"
    if sum(map(_DEPTH_CHANGE.__getitem__, brackets)) > 0:
        return "it is cut off (truncated) before its end"
    return f"it is damaged at line {error.lineno}, column {error.colno}"
