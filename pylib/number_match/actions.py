"""What a player can do, and what can come of it."""

from enum import Enum
from typing import Literal, NamedTuple

from pylib.number_match.board import Pair, Path


class Tap(NamedTuple):
    cell: int | None  # None is a tap beside the board


class Rewind(NamedTuple):
    """Undo many steps at once. They can be redone. It counts as help, as a hint does."""

    turn: int


class OpenDeal(NamedTuple):
    """Play a deal by its ID, from where it was left if it is on the shelf."""

    deal: str


class PlayLevel(NamedTuple):
    """Resume the player's own unfinished deal of an unlocked level, or deal one from `seed`."""

    level: int
    seed: int


class PlayShape(NamedTuple):
    """The same for one of `SHAPES`."""

    shape: str
    seed: int


class NewGame(NamedTuple):
    """Give this deal up for another of its level or shape."""

    seed: int


class SetDay(NamedTuple):
    """Today, as `date.toordinal()`. A later day's deal can be played, but is no daily yet."""

    day: int


class Command(Enum):
    ADD_ROWS = "add rows"
    UNDO = "undo"
    REDO = "redo"
    REDO_ALL = "redo all"
    RESET = "reset"
    TAKE_HINT = "take hint"  # only notes it: `Adviser` finds the hint


Action = Tap | Rewind | OpenDeal | PlayLevel | PlayShape | NewGame | SetDay | Command
Kind = Literal[
    "selected",
    "deselected",
    "matched",
    "mismatched",  # the digits do not match
    "blocked",  # they do, but cannot see each other
    "unmatched",  # a match was undone
    "added",
    "not-stuck",  # rows were asked for while a move exists
    "full",  # or when there is no room for them
    "reset",
    "rewound",
    "redone",  # every step that could be
    "dealt",
]


class Event(NamedTuple):
    """For a match, or its undoing, the places are those of the board that holds the pair."""

    kind: Kind
    pair: Pair | None = None
    path: Path | None = None
    rows: tuple[int, ...] = ()  # that collapsed, or came back
    points: int = 0  # that a match earned
    reordered: bool = False  # the added digits, which could not readily be cleared in order
    dropped: str | None = None  # a begun deal that a full shelf has let go
    given_up: str | None = None  # a begun deal that `NewGame` has put on the shelf
