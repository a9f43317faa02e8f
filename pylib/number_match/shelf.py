"""Going from one deal to another. Unfinished ones wait on a shelf."""

from pylib.number_match import ids
from pylib.number_match.actions import Event
from pylib.number_match.rounds import LONGEST_HISTORY, Origin, Round, new_round
from pylib.number_match.shapes import SHAPES
from pylib.number_match.state import Game

SHELF_ROUNDS = 12

Outcome = tuple[Game, Event | None]


def open_deal(game: Game, deal: str) -> Outcome:
    """A deal that the player has not had is someone else's, unless it is a day's."""
    if deal == game.deal:
        return _open(game, deal, game.round.origin)
    return _open(game, deal, "own" if ids.day_of(deal) else "link")


def play_puzzle(game: Game, puzzle: str, seed: int) -> Outcome:
    own = _own_round(game, puzzle)
    return _open(game, own.deal if own else ids.deal_of(puzzle, seed), "own")


def deal_again(game: Game, seed: int) -> Outcome:
    reached = game.record.level
    level = min(ids.level_of(game.deal) or reached, reached)
    deal = ids.deal_of(ids.puzzle_of(game.deal) if ids.shape_of(game.deal) else str(level), seed)
    if deal == game.deal:
        return _open(game, deal, "own")
    left = game.round._replace(origin="given up")
    game, event = _open(game._replace(round=left), deal, "own")
    return game, event._replace(given_up=left.deal) if event and left in game.shelf else event


def is_visiting(game: Game) -> bool:
    """A day's deal or someone else's. Dealing again from one would bury the player's own level."""
    is_ahead = (ids.level_of(game.deal) or 0) > game.record.level
    return is_ahead or game.round.origin == "link" or bool(ids.day_of(game.deal))


def begun_round(game: Game, puzzle: str) -> Round | None:
    """The round that choosing that level, shape or day resumes, if it has been played on."""
    own = _own_round(game, puzzle)
    return own if own and own.steps else None


def next_puzzle(game: Game) -> str:
    """After a shape, the next without a star. After an old daily, the next open day. Or a level."""
    record, puzzle, later = game.record, ids.puzzle_of(game.deal), []
    if puzzle in SHAPES:
        shapes = [*SHAPES]
        place = shapes.index(puzzle)
        later = shapes[place + 1 :] + shapes[:place]
    elif day := ids.day_of(puzzle):
        days = range(day.toordinal() + 1, game.today.toordinal() + 1)[:31]
        later = [ids.daily_deal(day.fromordinal(ordinal)) for ordinal in days]
    return next((other for other in later if not record.best(other).stars), str(game.next_level))


def _own_round(game: Game, puzzle: str) -> Round | None:
    unfinished = game.shelf if game.status == "won" else (game.round, *game.shelf)
    return next((other for other in unfinished if _is_own(other, puzzle)), None)


def _is_own(played: Round, puzzle: str) -> bool:
    return played.origin == "own" and ids.puzzle_of(played.deal) == puzzle


def _open(game: Game, deal: str, origin: Origin) -> Outcome:
    if deal == game.deal and game.status != "won":
        return game, None
    wanted = next((other for other in game.shelf if other.deal == deal), None)
    wanted = wanted or new_round(deal, origin)
    if wanted.origin == "given up":
        wanted = wanted._replace(origin="own")
    reached = str(game.record.level)
    is_spare = _is_own(wanted, reached) and _is_own(game.round, reached) and not game.round.steps
    is_kept = _is_worth_keeping(game.round, reached) and not is_spare
    rounds = (game.round, *game.shelf) if is_kept else game.shelf
    shelf = [other for other in rounds if other.deal != deal]
    dropped = _make_room(shelf, reached)
    game = game._replace(round=wanted, selected=None, shelf=tuple(shelf))
    return game, Event("dealt", dropped=dropped)


def _is_worth_keeping(played: Round, reached: str) -> bool:
    """A mere look at a shape, a day or an old level leaves nothing behind."""
    is_awaited = played.origin == "link" or _is_own(played, reached)
    return any(played.cells) and (is_awaited or bool(played.steps))


def _make_room(shelf: list[Round], reached: str) -> str | None:
    """Boards given up go first, then untouched ones, then the oldest. The level reached stays."""

    def worth(played: Round) -> tuple[bool, bool, bool]:
        return played.origin != "given up", _is_own(played, reached), bool(played.steps)

    dropped = None
    while len(shelf) > SHELF_ROUNDS or sum(other.size for other in shelf) > LONGEST_HISTORY:
        shelf.remove(gone := min(reversed(shelf), key=worth))
        dropped = gone.deal if gone.steps else dropped
    return dropped
