"""The figures that set the difficulty. `build.py merge-bots` measures what they do."""

from typing import NamedTuple

from pylib.core import load_content


class Pressure(NamedTuple):
    """The pressure, from a number of pushed rows on."""

    from_row: int
    seconds: float  # between rows, when Timed
    refund: float  # the seconds that each link of a chain gives back
    moves: int  # between rows, when Relaxed
    weights: tuple[int, ...]  # how often Double deals each of its lowest values


_tuning = load_content("pylib.merge_numbers", "tuning")
STARTING_ROWS: int = _tuning["startingRows"]
CHAIN_BONUS: int = _tuning["chainBonus"]
MERGE_REFUND: float = _tuning["mergeRefund"]
THIN_TILES: int = _tuning["thinBoard"]["tiles"]
THIN_SECONDS: float = _tuning["thinBoard"]["seconds"]
GOALS: dict[str, int] = _tuning["goals"]
DEALT_BELOW_TOP: int = _tuning["plusOne"]["belowTop"]
DEALT_AT_LEAST_UP_TO: int = _tuning["plusOne"]["atLeastUpTo"]
PRESSURES = tuple(
    Pressure(entry.pop("fromRow"), weights=tuple(entry.pop("weights")), **entry)
    for entry in _tuning["pressures"]
)
