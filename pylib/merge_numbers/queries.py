"""What the view may ask beyond the public names. None of it changes a game, or is a promise."""

from pylib.merge_numbers.rules import are_pair
from pylib.merge_numbers.state import Columns, Rule, placed

__all__ = ["Columns", "Rule", "are_pair", "placed"]
