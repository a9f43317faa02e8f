"""What a game of Merge the Numbers is made of."""

from typing import Literal, NamedTuple

from pylib.merge_numbers.tuning import GOALS, PRESSURES, Pressure

COLUMNS = 6
ROWS = 7
CELLS = COLUMNS * ROWS
# No game comes near these. They keep every number exact in JavaScript, whatever a patch sets.
LARGEST_VALUE = 2**49
LARGEST_COUNT = 2**53 - 1
LONGEST_WAIT = 1000  # for the next row, in seconds or moves
LAST_DAY = 3_652_059  # `date.max.toordinal()`

Pace = Literal["timed", "relaxed"]
Rule = Literal["double", "plus-one"]
PACES: tuple[Pace, ...] = ("timed", "relaxed")
RULES: tuple[Rule, ...] = ("double", "plus-one")


class Mode(NamedTuple):
    pace: Pace = "timed"
    rule: Rule = "double"


class Tile(NamedTuple):
    id: int  # stays with the tile as it moves and grows
    value: int


Columns = tuple[tuple[Tile, ...], ...]  # each from the bottom up, so no tile can float


class Game(NamedTuple):
    mode: Mode
    columns: Columns
    coming: tuple[int, ...]  # the next row, which the player can see
    random_state: int
    next_id: int
    seconds_left: float  # until the next row, when Timed
    moves_left: int  # until the next row, when Relaxed
    score: int = 0
    rows_pushed: int = 0
    over: bool = False
    started: bool = False  # a page's clock waits for this
    longest_chain: int = 0  # in merges, the player's own included
    seed: int | None = None  # None if it deals other rows now than when the game began

    @property
    def cells(self) -> list[int]:
        return cells_of(self.columns)

    @property
    def values(self) -> list[int]:
        return [tile.value for column in self.columns for tile in column]

    @property
    def top(self) -> int:
        return max(self.values, default=0)

    @property
    def goal(self) -> int:
        """The tile that wins."""
        return GOALS[self.mode.rule]

    @property
    def pressure(self) -> Pressure:
        return next(
            pressure for pressure in reversed(PRESSURES) if pressure.from_row <= self.rows_pushed
        )

    @property
    def room(self) -> int:
        """How many more rows fit. At 0, the next one ends the game."""
        return ROWS - max(map(len, self.columns))

    def tile_at(self, cell: int) -> Tile | None:
        column, height = self.columns[cell % COLUMNS], ROWS - 1 - cell // COLUMNS
        return column[height] if cell >= 0 and 0 <= height < len(column) else None


def cells_of(columns: Columns) -> list[int]:
    """The values in reading order, top row first, with 0 for an empty cell."""
    return [
        column[height].value if height < len(column) else 0
        for height in reversed(range(ROWS))
        for column in columns
    ]


def placed(columns: Columns) -> dict[int, Tile]:
    """Every tile, by its cell."""
    return {
        (ROWS - 1 - height) * COLUMNS + place: tile
        for place, column in enumerate(columns)
        for height, tile in enumerate(column)
    }


def stacked(cells: list[int], first_id: int) -> Columns:
    """Columns from values in reading order, with the gaps closed. Ids run on from `first_id`."""
    return tuple(
        tuple(
            Tile(first_id + cell, cells[cell])
            for cell in reversed(range(place, CELLS, COLUMNS))
            if cells[cell]
        )
        for place in range(COLUMNS)
    )


def rank_of(value: int, rule: Rule) -> int:
    """A value's place in its rule's series, from 1."""
    return value.bit_length() if rule == "double" else value


def value_at(rank: int, rule: Rule) -> int:
    return 1 << rank - 1 if rule == "double" else rank
