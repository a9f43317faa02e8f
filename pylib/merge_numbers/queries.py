"""What the view may ask beyond the public names. None of it changes a game, or is a promise."""

from pylib.merge_numbers.dealing import highest_dealt
from pylib.merge_numbers.engine import Switch
from pylib.merge_numbers.guidance import milestones, next_milestone, plainest_chain
from pylib.merge_numbers.links import challenge_code
from pylib.merge_numbers.merging import are_pair, chain_of
from pylib.merge_numbers.session import Run
from pylib.merge_numbers.state import CELLS, Columns, Pace, Rule, placed, rank_of
from pylib.merge_numbers.tuning import GOALS

__all__ = [
    "CELLS",
    "GOALS",
    "Columns",
    "Pace",
    "Rule",
    "Run",
    "Switch",
    "are_pair",
    "chain_of",
    "challenge_code",
    "highest_dealt",
    "milestones",
    "next_milestone",
    "placed",
    "plainest_chain",
    "rank_of",
]
