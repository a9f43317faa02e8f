"""Add rows: the remaining digits again, in an order that can be cleared."""

from functools import lru_cache
from itertools import islice

from pylib.core import RandomStream
from pylib.number_match import board
from pylib.number_match.board import COLUMNS, FAMILY, Cells, Pair
from pylib.number_match.deals import Deal, lucky_lines
from pylib.number_match.sight_lines import SightLines

_PLAY_OUTS = 4
_CHOICES = 40  # pairs that are weighed at a time
_MOST_WEIGHED = 4000  # in all, so that a huge board is quick too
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
        self._choices = min(_CHOICES, _MOST_WEIGHED // board.tiles_left(cells))
        self._connected: dict[Pair, None] = {}  # the pairs in sight, oldest first
        self._pairs_of: list[list[Pair]] = [[] for _ in self._cells]
        self._spare: list[int] = []  # a family for each pair of copies that no old tile needs
        self._copies: dict[int, list[int]] = {}  # by family
        for digit in stream.shuffled(cells.replace(b"\0", b"")):
            self._copies.setdefault(FAMILY[digit], []).append(digit)

    def deal(self) -> Deal:
        old = len(self._old)
        sight = SightLines([int(digit > 0) for digit in self._old.ljust(len(self._cells), b"\1")])
        self._connect(sight.opening)
        line = []
        while self._connected:
            ready = (pair for pair in self._connected if self._spare or pair[0] < old)
            pair = min(islice(ready, self._choices), key=self._obscurity)
            family = self._family(pair)
            if pair[1] < old:
                self._spare.append(family)
            elif pair[0] >= old:
                self._spare.pop()
            for index in pair:
                self._cells[index] = self._cells[index] or self._copies[family].pop()
                for gone in self._pairs_of[index]:
                    self._connected.pop(gone, None)
            line.append(pair)
            self._connect(sight.take(pair, []))
        return Deal(bytes(self._cells), tuple(line))

    def _connect(self, pairs: list[Pair]) -> None:
        """Note those that could match: a blank can be given any digit."""
        for pair in pairs:
            first, second = pair
            if FAMILY[self._cells[second]] in {0, FAMILY[self._cells[first]]}:
                self._connected[pair] = None
                self._pairs_of[first].append(pair)
                self._pairs_of[second].append(pair)

    def _family(self, pair: Pair) -> int:
        """What the pair's digits would be."""
        return FAMILY[self._cells[pair[0]]] or self._spare[-1]

    def _obscurity(self, pair: Pair) -> float:
        """People take near pairs, so a line of those, with few decoys, is one that they find."""
        cells, family, apart, decoys = self._cells, self._family(pair), pair[1] - pair[0], 0
        for blank in pair:
            if not cells[blank]:
                for index in (blank - COLUMNS, blank - 1, blank + 1, blank + COLUMNS):
                    if 0 <= index < len(cells) and FAMILY[cells[index]] == family:
                        decoys += index not in pair
        distance = apart if apart % COLUMNS else apart // COLUMNS
        return distance + _DECOY * decoys + _BLUR * self._stream.fraction()
