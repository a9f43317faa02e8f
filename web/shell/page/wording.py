"""Phrases that several games build."""


def counted(number: int, noun: str) -> str:
    """Such as "1 point" or "1,200 points"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
