"""What a deal is called."""

from datetime import date

from pylib.number_match.ids import day_of, puzzle_of
from pylib.number_match.shapes import SHAPES

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def title_of(deal: str, today: date) -> str:
    """For a deal's ID or its puzzle. Only a day of this year that has come is called a daily."""
    puzzle = puzzle_of(deal)
    if day := day_of(puzzle):
        name = f"{day.day} {MONTHS[day.month - 1][:3]}"
        return f"Daily, {name}" if day <= today and day.year == today.year else f"{name} {day.year}"
    return SHAPES[puzzle].name if puzzle in SHAPES else f"Level {puzzle}"
