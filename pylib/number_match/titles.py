"""What a deal is called."""

from pylib.number_match.deals import day_of, level_of

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def title_of(deal: str) -> str:
    if day := day_of(deal):
        return f"Daily, {day.day} {_MONTHS[day.month - 1]}"
    return f"Level {level_of(deal)}"
