"""One turn: `play(game, action)` gives the next game and what happened, if anything did."""

from dataclasses import dataclass, replace

from pylib.core import RandomStream
from pylib.core.rules import check_action
from pylib.part_forge.placement import kept_inside, random_layout, random_spot
from pylib.part_forge.state import (
    POINTS_PER_LEVEL,
    STARTING_PARTS,
    TOP_LEVEL,
    Board,
    Game,
    Part,
    PartId,
)


@dataclass(frozen=True)
class Tap:
    part_id: PartId | None  # None is empty board


@dataclass(frozen=True)
class AddPart:
    pass


@dataclass(frozen=True)
class Reset:
    pass


@dataclass(frozen=True)
class Resize:
    board: Board


@dataclass(frozen=True)
class Deal:
    """A fresh board of this size, as at the start of a visit. BEST stays."""

    board: Board
    seed: int


@dataclass(frozen=True)
class SetBest:
    """BEST is now this, by another tab's play or a restored backup."""

    best: int


@dataclass(frozen=True)
class Merged:
    part: Part


@dataclass(frozen=True)
class Mismatched:
    pass


@dataclass(frozen=True)
class WasReset:
    pass


Action = Tap | AddPart | Reset | Resize | Deal | SetBest
Event = Merged | Mismatched | WasReset


def new_game(board: Board, seed: int, best: int = 1) -> Game:
    return _fresh_board(Game(board, seed, best=best))


def play(game: Game, action: Action) -> tuple[Game, Event | None]:
    check_action(action, Action)
    match action:
        case Tap(part_id):
            return _tap(game, part_id)
        case AddPart():
            return _add_part(game), None
        case Reset():
            return _fresh_board(game), WasReset()
        case Resize(board):
            parts = tuple(kept_inside(part, board) for part in game.parts)
            return replace(game, board=board, parts=parts), None
        case Deal(board, seed):
            return new_game(board, seed, game.best), None
        case SetBest(best):
            return replace(game, best=max(1, min(best, TOP_LEVEL + 1))), None


def read_best(stored: str | None) -> int:
    """A stored BEST. Anything but a plain level reads as 1."""
    levels = {str(level + 1): level + 1 for level in range(TOP_LEVEL + 1)}
    return levels.get((stored or "").strip(), 1)


def _tap(game: Game, part_id: PartId | None) -> tuple[Game, Event | None]:
    tapped, selected = _find(game, part_id), _find(game, game.selected_id)
    if tapped is None or tapped is selected:
        return replace(game, selected_id=None), None
    if selected and selected.level == tapped.level:
        return _merge(game, selected, tapped)
    return replace(game, selected_id=tapped.id), Mismatched() if selected else None


def _merge(game: Game, first: Part, second: Part) -> tuple[Game, Event]:
    level = min(first.level + 1, TOP_LEVEL)
    made = Part(game.next_id, level, (first.x + second.x) / 2, (first.y + second.y) / 2)
    others = (part for part in game.parts if part is not first and part is not second)
    merged = replace(
        game,
        parts=(*others, made),
        selected_id=None,
        score=game.score + (level + 1) * POINTS_PER_LEVEL,
        best=max(game.best, level + 1),
        next_level=level,
        next_id=game.next_id + 1,
    )
    return merged, Merged(made)


def _add_part(game: Game) -> Game:
    stream = RandomStream(game.random_state)
    spot = random_spot(game.board, [(part.x, part.y) for part in game.parts], stream)
    parts = (*game.parts, Part(game.next_id, game.next_level, *spot))
    return replace(game, parts=parts, next_id=game.next_id + 1, random_state=stream.state)


def _fresh_board(game: Game) -> Game:
    stream = RandomStream(game.random_state)
    spots = random_layout(game.board, STARTING_PARTS, stream)
    parts = tuple(Part(number, 0, *spot) for number, spot in enumerate(spots, game.next_id))
    return Game(game.board, stream.state, parts, best=game.best, next_id=game.next_id + len(parts))


def _find(game: Game, part_id: PartId | None) -> Part | None:
    return next((part for part in game.parts if part.id == part_id), None)
