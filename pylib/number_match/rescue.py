"""Add rows: the remaining digits again, in an order that can be cleared."""

from functools import lru_cache
from itertools import islice

from pylib.core import RandomStream
from pylib.number_match import board
from pylib.number_match.board import COLUMNS, FAMILY, Cells, Pair
from pylib.number_match.deals import Deal, lucky_lines
from pylib.number_match.sight_lines import SightLines

_PLAY_OUTS = 4
_CHOICES = 40  # pairs that are weighed at a time, so that a huge board is quick too
_BLUR = 3  # of a pair's distance, in cells
_DECOY = 5  # a false partner beside a pair counts as so many cells of distance


@lru_cache(maxsize=4)
def rescued(cells: Cells) -> Deal | None:
    """The board with its rows added, and a line that clears it. None if they would not fit."""
    if (in_order := board.with_added_rows(cells)) is None:
        return None
    stream = RandomStream.from_text(cells.hex())
    if line := next(lucky_lines(in_order, stream, _PLAY_OUTS), None):
        return Deal(in_order, line)
    return _Redeal(cells, stream).deal()


class _Redeal:
    """Add blanks, and clear the whole board pair by pair, filling the blanks as they are taken.

    Two blanks pair only with the copies that two old tiles have left spare. So blanks never run
    short, the last old tile can always take the first blank, and this cannot get stuck.
    """

    def __init__(self, cells: Cells, stream: RandomStream) -> None:
        self._stream = stream
        self._old = cells.rstrip(b"\0")
        self._cells = bytearray(self._old) + bytes(board.tiles_left(cells))
        self._spare: list[int] = []  # a family for each pair of copies that no old tile needs
        self._copies: dict[int, list[int]] = {}  # by family
        for digit in stream.shuffled(cells.replace(b"\0", b"")):
            self._copies.setdefault(FAMILY[digit], []).append(digit)

    def deal(self) -> Deal:
        old = self._old
        sight = SightLines([int(digit > 0) for digit in old.ljust(len(self._cells), b"\1")])
        connected, line = sight.opening, []
        while connected:
            pair = min(islice(filter(self._family, connected), _CHOICES), key=self._obscurity)
            family = self._family(pair)
            if pair[1] < len(old):
                self._spare.append(family)
            elif pair[0] >= len(old):
                self._spare.pop()
            for index in pair:
                self._cells[index] = self._cells[index] or self._copies[family].pop()
            line.append(pair)
            connected = sight.take(pair, connected)
        return Deal(bytes(self._cells), tuple(line))

    def _family(self, pair: Pair) -> int:
        """What the pair's digits would be, or 0 if they cannot match."""
        first, second = FAMILY[self._cells[pair[0]]], FAMILY[self._cells[pair[1]]]
        if not first:
            return self._spare[-1] if self._spare else 0
        return first if second in {0, first} else 0

    def _obscurity(self, pair: Pair) -> float:
        """People take near pairs, so a line of those, with few decoys, is one that they find."""
        cells, family, apart = self._cells, self._family(pair), pair[1] - pair[0]
        blanks = (index for index in pair if not cells[index])
        beside = (index + step for index in blanks for step in (-COLUMNS, -1, 1, COLUMNS))
        decoys = sum(
            FAMILY[cells[index]] == family
            for index in beside
            if 0 <= index < len(cells) and index not in pair
        )
        distance = apart if apart % COLUMNS else apart // COLUMNS
        return distance + _DECOY * decoys + _BLUR * self._stream.fraction()
