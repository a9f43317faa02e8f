"""Lenient readers for debug patches, where a bad value is clamped or ignored, never an error."""

import math


def clamped_number(value: object, low: float, high: float, fallback: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return fallback
    if isinstance(value, float) and math.isnan(value):
        return fallback
    return max(low, min(high, value))


def clamped_integer(value: object, low: int, high: int, fallback: int) -> int:
    return int(clamped_number(value, low, high, fallback))
