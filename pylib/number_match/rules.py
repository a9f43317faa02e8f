"""Actions in, a new game and an event out."""

from enum import Enum
from typing import Literal, NamedTuple

from pylib.core.rules import check_action
from pylib.number_match import board, deals, rounds
from pylib.number_match.board import Pair, Path
from pylib.number_match.state import Game


class Tap(NamedTuple):
    cell: int | None  # None is a tap beside the board


class Rewind(NamedTuple):
    """Undo many steps at once. They can be redone."""

    turn: int


class OpenDeal(NamedTuple):
    """Play a deal by its ID, from where it was left if it is on the shelf."""

    deal: str


class PlayLevel(NamedTuple):
    """Resume the latest unfinished deal of an unlocked level, or deal one from `seed`."""

    level: int
    seed: int


class NewGame(NamedTuple):
    """Another deal of this level."""

    seed: int


class Command(Enum):
    ADD_ROWS = "add rows"
    UNDO = "undo"
    REDO = "redo"
    RESET = "reset"
    TAKE_HINT = "take hint"  # only notes it: `Adviser` finds the hint


Action = Tap | Rewind | OpenDeal | PlayLevel | NewGame | Command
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
    "dealt",
]


class Event(NamedTuple):
    """For a match, or its undoing, the places are those of the board that holds the pair."""

    kind: Kind
    pair: Pair | None = None
    path: Path | None = None
    rows: tuple[int, ...] = ()  # that collapsed, or came back


Outcome = tuple[Game, Event | None]


def new_game(seed: int) -> Game:
    """A new player's game, on level 1."""
    return Game(rounds.new_round(deals.level_deal(1, seed)))


def play(game: Game, action: Action) -> Outcome:
    """The event is None if the board is as it was. A bad deal ID raises `DataError`."""
    check_action(action, Action)
    match action:
        case Tap(cell):
            return _tap(game, cell)
        case Rewind(turn):
            is_earlier = 0 <= turn < game.round.turn
            return (_at_turn(game, turn), Event("rewound")) if is_earlier else (game, None)
        case OpenDeal(deal):
            return _open(game, deals.checked_id(deal))
        case PlayLevel(level, seed):
            return _play_level(game, max(1, min(level, game.record.level)), seed)
        case NewGame(seed):
            level = min(deals.level_of(game.deal) or game.record.level, game.record.level)
            return _open(game, deals.level_deal(level, seed), keep_untouched=False)
    return _COMMANDS[action](game)


def _tap(game: Game, cell: int | None) -> Outcome:
    cells, selected = game.cells, game.selected
    unselected = game._replace(selected=None)
    if cell is None or cell == selected or not (0 <= cell < len(cells) and cells[cell]):
        return unselected, None if selected is None else Event("deselected")
    if selected is None:
        return game._replace(selected=cell), Event("selected")
    pair = board.ordered(selected, cell)
    if not board.digits_match(cells[selected], cells[cell]):
        return unselected, Event("mismatched", pair)
    if not (path := board.path_between(cells, pair)):
        return unselected, Event("blocked", pair)
    rest, emptied = board.without(cells, pair)
    game = _stepped(game, rounds.step_for(cells, pair), rest)
    return game, Event("matched", pair, path, emptied)


def _add_rows(game: Game) -> Outcome:
    if game.status != "stuck":
        return game, Event("not-stuck") if game.status == "playing" else None
    if (longer := board.with_added_rows(game.cells)) is None:
        return game, Event("full")
    return _stepped(_helped(game), rounds.ADD_ROWS, longer), Event("added")


def _reset(game: Game) -> Outcome:
    if game.cells == game.round.dealt:
        return _tap(game, None)
    return _stepped(game, rounds.RESET, game.round.dealt), Event("reset")


def _undo(game: Game) -> Outcome:
    if not game.can_undo:
        return game, None
    turn = game.round.turn - 1
    return _at_turn(game, turn), _pair_event(game, turn, "unmatched") or Event("rewound")


def _redo(game: Game) -> Outcome:
    if not game.can_redo:
        return game, None
    turn = game.round.turn
    other = Event("reset" if game.round.step(turn) == rounds.RESET else "added")
    return _at_turn(game, turn + 1), _pair_event(game, turn, "matched") or other


def _take_hint(game: Game) -> Outcome:
    return _tap(_helped(game) if game.status == "playing" else game, None)


_COMMANDS = {
    Command.ADD_ROWS: _add_rows,
    Command.RESET: _reset,
    Command.UNDO: _undo,
    Command.REDO: _redo,
    Command.TAKE_HINT: _take_hint,
}


def _pair_event(game: Game, turn: int, kind: Kind) -> Event | None:
    cells, pair = game.round.boards[turn], game.round.pair(turn)
    if pair is None:
        return None
    return Event(kind, pair, board.path_between(cells, pair), board.without(cells, pair)[1])


def _helped(game: Game) -> Game:
    return game._replace(round=game.round._replace(helped=True))


def _at_turn(game: Game, turn: int) -> Game:
    return game._replace(round=game.round._replace(turn=turn), selected=None)


def _stepped(game: Game, step: str, cells: board.Cells) -> Game:
    game = game._replace(round=game.round.extended(step, cells), selected=None)
    if game.status != "won" or game.round.counted:
        return game
    won = game.round._replace(counted=True)
    return game._replace(round=won, record=game.record.with_win(won))


def _play_level(game: Game, level: int, seed: int) -> Outcome:
    unfinished = game.shelf if game.status == "won" else (game.round, *game.shelf)
    begun = (other.deal for other in unfinished if deals.level_of(other.deal) == level)
    return _open(game, next(begun, None) or deals.level_deal(level, seed))


def _open(game: Game, deal: str, *, keep_untouched: bool = True) -> Outcome:
    if deal == game.deal and game.status != "won":
        return game, None
    shelved = next((other for other in game.shelf if other.deal == deal), None)
    wanted = shelved or rounds.new_round(deal)
    return game.switched_to(wanted, keep_untouched=keep_untouched), Event("dealt")
