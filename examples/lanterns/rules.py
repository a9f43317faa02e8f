"""Lanterns: a tap switches a lantern and its four neighbours. Light them all."""

from typing import Any, NamedTuple

from pylib.core import Field, RandomStream, Rules, SaveFormat, Step

SIDE = 4
CELLS = range(SIDE * SIDE)


class Game(NamedTuple):
    dark: frozenset[int]
    level: int
    random_state: int


class Tap(NamedTuple):
    cell: int


class NextLevel(NamedTuple):
    """Refused while any lantern is dark."""


class Solved(NamedTuple):
    level: int


def _switched_by(cell: int) -> set[int]:
    row, column = divmod(cell, SIDE)
    return {other for other in CELLS if abs(other // SIDE - row) + abs(other % SIDE - column) <= 1}


def _dealt(level: int, stream: RandomStream) -> Game:
    """Random taps on a lit board, so that the same taps light it again."""
    dark: frozenset[int] = frozenset()
    while not dark:
        for cell in stream.shuffled(CELLS)[: min(level + 1, 7)]:
            dark ^= _switched_by(cell)
    return Game(dark, level, stream.state)


def _encode(game: Game) -> dict[str, Any]:
    return {"dark": sorted(game.dark), "level": game.level, "random": game.random_state}


def _decode(saved: Field) -> Game:
    dark = frozenset(cell.integer(0, CELLS[-1]) for cell in saved["dark"].items(len(CELLS)))
    return Game(dark, saved["level"].integer(1, 10**9), saved["random"].integer(0, 2**32 - 1))


class GameRules(Rules[Game, Tap | NextLevel, Solved]):
    actions = Tap | NextLevel
    formats = (SaveFormat("lanterns", _encode, _decode),)

    def start(self, seed: int) -> Game:
        return _dealt(1, RandomStream(seed))

    def apply(self, state: Game, action: Tap | NextLevel) -> Step[Game, Solved]:
        match action:
            case Tap(cell) if state.dark and cell in CELLS:
                game = state._replace(dark=state.dark ^ _switched_by(cell))
                return Step(game, () if game.dark else (Solved(game.level),))
            case NextLevel() if not state.dark:
                return Step(_dealt(state.level + 1, RandomStream(state.random_state)))
        return Step(state, accepted=False)

    def describe(self, state: Game) -> dict[str, Any]:
        return _encode(state)

    def progress(self, state: Game) -> str:
        return f"Level {state.level}" if state.level > 1 else ""


RULES = GameRules()
