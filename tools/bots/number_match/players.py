"""Three players. None takes a hint or undoes, and each adds rows when it is stuck."""

from collections.abc import Callable

from pylib import number_match as rules
from pylib.core import RandomStream
from pylib.number_match import board
from pylib.number_match.board import Pair
from pylib.number_match.positions import Position
from pylib.number_match.rounds import new_round
from pylib.number_match.solver import Solver

MOST_PRESSES = 10
_CORNERS = {"row": 0, "column": 0, "wrap": 2, "loop": 4}  # as hard to see past as so many gaps
_OPEN_MOVE_POINTS = 8
_ENDGAME_TILES = 24
_ENDGAME_POSITIONS = 100

Player = Callable[[Position, RandomStream], Pair]


def ordinary(position: Position, stream: RandomStream) -> Pair:
    """Takes a near, obvious pair."""

    def effort(pair: Pair) -> float:
        path = board.path_between(position.cells, pair) or "row"
        gaps = board.gaps_crossed(position.cells, pair, path)
        return gaps + _CORNERS[path] + 2 * stream.fraction()

    return min(board.legal_moves(position.cells), key=effort)


def greedy(position: Position, stream: RandomStream) -> Pair:
    """Takes the pair that scores most now."""
    moves = stream.shuffled(board.legal_moves(position.cells))
    return max(moves, key=lambda pair: position.without(pair).score)


def looking_ahead(position: Position, stream: RandomStream) -> Pair:
    """Weighs two moves' points, keeps moves open, and works out the last dozen pairs."""

    def promise(pair: Pair) -> float:
        after = position.without(pair)
        moves = board.legal_moves(after.cells)
        later = max((after.without(move).score for move in moves), default=after.score)
        return (after.score + later) / 2 + _OPEN_MOVE_POINTS * len(moves)

    if position.presses:  # the score is settled
        return ordinary(position, stream)
    ranked = sorted(stream.shuffled(board.legal_moves(position.cells)), key=promise, reverse=True)
    if board.tiles_left(position.cells) > _ENDGAME_TILES:
        return ranked[0]
    return next((pair for pair in ranked if _is_winnable(position.without(pair))), ranked[0])


def _is_winnable(position: Position) -> bool:
    solver = Solver(position.cells)
    for _ in solver.search(_ENDGAME_POSITIONS):
        pass
    return solver.verdict == "winnable"


def played(deal: str, player: Player) -> rules.Game:
    game, stream = rules.Game(new_round(deal)), RandomStream.from_text(f"play {deal}")
    for _ in range(MOST_PRESSES + 1):
        game, _ = rules.play(game, rules.Command.ADD_ROWS)
        while game.status == "playing":
            for cell in player(game.round.position, stream):
                game, _ = rules.play(game, rules.Tap(cell))
    return game


def clears_in_order(deal: str, presses: int) -> bool:
    """The ordinary player's game, if Add rows only ever copied the digits in order."""
    position, stream = new_round(deal).position, RandomStream.from_text(f"play {deal}")
    while position.cells:
        if board.status_of(position.cells) == "playing":
            position = position.without(ordinary(position, stream))
        elif position.presses < presses and (longer := board.with_added_rows(position.cells)):
            position = position.with_rows(longer)
        else:
            return False
    return True


def grade(share: float) -> str:
    """Of a shape, by the share of deals that the ordinary player clears with no added rows."""
    return "easy" if share >= 0.38 else "medium" if share >= 0.25 else "hard"
