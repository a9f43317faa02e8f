"""Deals and their IDs. An ID must give the same board in every release: tests pin them."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from pylib.core import DataError, RandomStream, load_content
from pylib.number_match.board import COLUMNS, FAMILY, Cells, Pair
from pylib.number_match.sight_lines import SightLines

HIGHEST_LEVEL = 9999
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L, O or U, which are misread
_CODE_LENGTH = 5
_CONTENT = load_content("pylib.number_match", "deals")


class Deal(NamedTuple):
    cells: Cells
    line: tuple[Pair, ...]  # one way to clear it, by the indexes of `cells`


def level_deal(level: int, seed: int) -> str:
    """The ID of one of a level's deals, such as `7-K3F9Q`."""
    stream = RandomStream(seed)
    return checked_id(f"{level}-" + "".join(stream.choice(_ALPHABET) for _ in range(_CODE_LENGTH)))


def daily_deal(day: date) -> str:
    """The ID of a calendar day's deal. No clock is involved, so daylight saving cannot move it."""
    return day.isoformat()


def checked_id(text: str) -> str:
    """The usual spelling of a deal ID. Raises `DataError` if it is not one."""
    deal_id = text.strip().upper()
    if not (deal_id.isascii() and (level_of(deal_id) or day_of(deal_id))):
        raise DataError("a deal ID looks like 7-K3F9Q, or is a date such as 2027-03-14")
    return deal_id


def level_of(deal_id: str) -> int | None:
    level, _, code = deal_id.partition("-")
    is_level = level.isdecimal() and len(level) <= len(str(HIGHEST_LEVEL)) and level[0] != "0"
    is_code = len(code) == _CODE_LENGTH and not code.strip(_ALPHABET)
    return int(level) if is_level and is_code else None


def day_of(deal_id: str) -> date | None:
    try:
        day = date.fromisoformat(deal_id)
    except ValueError:
        return None
    return day if day.isoformat() == deal_id else None


@lru_cache(maxsize=4)
def dealt(deal_id: str) -> Deal:
    """Of the level's number of draws, the one that a random player clears most often."""
    level, levels = level_of(deal_id), _CONTENT["levels"]
    recipe = levels[min(level, len(levels)) - 1] if level else _CONTENT["daily"]
    stream = RandomStream.from_text(deal_id)
    drawn = [draw_deal(stream, recipe["tiles"], recipe["cunning"]) for _ in range(recipe["draws"])]
    if len(drawn) == 1:
        return drawn[0]
    return max(drawn, key=lambda deal: random_wins(deal.cells, stream, _CONTENT["trials"]))


def draw_deal(stream: RandomStream, tiles: int, cunning: int) -> Deal:
    """Clear a blank board at random, then give each pair matching digits.

    `cunning` times in ten, the next pair is one that earlier pairs had to uncover, and as often
    its digits may happen to match a neighbour's, which tempts a wrong move. The two offset each
    other, so that at any cunning about as many neighbours match as on a random board.
    """
    sight = SightLines([1] * tiles)
    moves, neighbours = sight.opening, set(sight.opening)
    line = []
    while moves:
        uncovered = [move for move in moves if move not in neighbours]
        is_buried = uncovered and stream.below(10) < cunning
        line.append(stream.choice(uncovered if is_buried else moves))
        moves = sight.take(line[-1], moves)
    cells = bytearray(tiles)
    bag: list[int] = []
    for pair in stream.shuffled(line):
        bag = bag or stream.shuffled(range(1, 10))  # emptied in turn, so that all nine appear
        avoided = _families_beside(cells, pair) if stream.below(10) >= cunning else set()
        digit = next((digit for digit in bag if FAMILY[digit] not in avoided), bag[0])
        bag.remove(digit)
        one, other = stream.shuffled(pair)
        cells[one], cells[other] = digit, stream.choice((digit, 10 - digit))
    return Deal(bytes(cells), tuple(line))


def _families_beside(cells: bytearray, pair: Pair) -> set[int]:
    beside = (index + step for index in pair for step in (-COLUMNS, -1, 1, COLUMNS))
    return {FAMILY[cells[index]] for index in beside if 0 <= index < len(cells)}


def random_wins(cells: Cells, stream: RandomStream, games: int) -> int:
    """How many games a player of random legal moves clears, with no added rows."""
    sight = SightLines([FAMILY[digit] for digit in cells])
    wins = 0
    for _ in range(games):
        moves, taken = sight.opening, []
        while moves:
            taken.append(stream.choice(moves))
            moves = sight.take(taken[-1], moves)
        wins += 2 * len(taken) == len(cells)
        for pair in reversed(taken):
            sight.put_back(pair)
    return wins
