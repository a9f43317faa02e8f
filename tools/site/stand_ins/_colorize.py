"""No colours. `traceback` imports this, and the original builds large themes as it loads."""

from typing import Self


class _Plain(str):
    """Every section of a theme, and every colour in it."""

    def __getattr__(self, name: str) -> Self:
        return self


def can_colorize(**options: object) -> bool:
    return False


def get_theme(**options: object) -> _Plain:
    return _Plain()
