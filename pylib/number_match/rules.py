"""Actions in, a new game and an event out."""

from datetime import date

from pylib.core import DataError
from pylib.core.rules import check_action
from pylib.number_match import board, ids, rounds, shelf
from pylib.number_match.actions import (
    Action,
    Command,
    Event,
    Kind,
    NewGame,
    OpenDeal,
    PlayLevel,
    PlayShape,
    Rewind,
    SetDay,
    Tap,
)
from pylib.number_match.positions import Position
from pylib.number_match.rescue import rescued
from pylib.number_match.shapes import SHAPES
from pylib.number_match.shelf import Outcome
from pylib.number_match.state import Game

_LAST_DAY = date.max.toordinal()


def new_game(seed: int) -> Game:
    """A new player's game, on level 1."""
    return Game(rounds.new_round(ids.level_deal(1, seed)))


def play(game: Game, action: Action) -> Outcome:
    """The event is None if the board is as it was. A bad deal ID or shape raises `DataError`."""
    check_action(action, Action)
    match action:
        case Tap(cell):
            return _tap(game, cell)
        case Rewind(turn):
            return _rewind(game, turn)
        case OpenDeal(deal):
            return shelf.open_deal(game, ids.checked_id(deal))
        case PlayLevel(level, seed):
            return shelf.play_puzzle(game, str(max(1, min(level, game.record.level))), seed)
        case PlayShape(shape, seed):
            if shape not in SHAPES:
                raise DataError(f"no shape is called {shape!r:.40}")
            return shelf.play_puzzle(game, shape, seed)
        case NewGame(seed):
            return shelf.deal_again(game, seed)
        case SetDay(day):
            return game._replace(today=date.fromordinal(min(max(day, 1), _LAST_DAY))), None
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
    if not board.path_between(cells, pair):
        return unselected, Event("blocked", pair)
    return _stepped(game, rounds.pair_step(cells, pair), game.round.position.without(pair))


def _add_rows(game: Game) -> Outcome:
    if game.status != "stuck":
        return game, Event("not-stuck") if game.status == "playing" else None
    if (longer := rescued(game.cells)) is None:
        return game, Event("full")
    step = rounds.rows_step(game.cells, longer.cells)
    return _stepped(game, step, game.round.position.with_rows(longer.cells))


def _reset(game: Game) -> Outcome:
    if game.cells == game.round.dealt:
        return _tap(game, None)
    return _stepped(game, rounds.RESET, rounds.as_dealt(game.deal, game.round.dealt))


def _rewind(game: Game, turn: int) -> Outcome:
    if not 0 <= turn < game.round.turn:
        return game, None
    return _at_turn(_helped(game), turn), Event("rewound")


def _undo(game: Game) -> Outcome:
    if not game.can_undo:
        return game, None
    turn = game.round.turn - 1
    return _at_turn(game, turn), _pair_event(game, turn, "unmatched") or Event("rewound")


def _redo(game: Game) -> Outcome:
    if not game.can_redo:
        return game, None
    turn = game.round.turn
    step = game.round.steps[turn]
    other = Event("reset" if step == rounds.RESET else "added", reordered=step[0] == "(")
    return _settled(_at_turn(game, turn + 1)), _pair_event(game, turn, "matched") or other


def _redo_all(game: Game) -> Outcome:
    if not game.can_redo:
        return game, None
    return _settled(_at_turn(game, len(game.round.steps))), Event("redone")


def _take_hint(game: Game) -> Outcome:
    """With no pair to show it is free. A rewind that follows counts for itself."""
    return _tap(_helped(game) if game.status == "playing" else game, None)


_COMMANDS = {
    Command.ADD_ROWS: _add_rows,
    Command.RESET: _reset,
    Command.UNDO: _undo,
    Command.REDO: _redo,
    Command.REDO_ALL: _redo_all,
    Command.TAKE_HINT: _take_hint,
}


def _pair_event(game: Game, turn: int, kind: Kind) -> Event | None:
    if (pair := game.round.pair(turn)) is None:
        return None
    before, after = game.round.positions[turn : turn + 2]
    path, emptied = board.path_between(before.cells, pair), board.without(before.cells, pair)[1]
    return Event(kind, pair, path, emptied, after.score - before.score)


def _helped(game: Game) -> Game:
    return game._replace(round=game.round._replace(helped=True))


def _at_turn(game: Game, turn: int) -> Game:
    return game._replace(round=game.round._replace(turn=turn), selected=None)


def _stepped(game: Game, step: str, position: Position) -> Outcome:
    """A new step is written into the history, and then taken as Redo would take it."""
    played = game.round.extended(step, position)
    return _redo(game._replace(round=played._replace(turn=played.turn - 1)))


def _settled(game: Game) -> Game:
    if game.status != "won":
        return game
    played, record = game.round, game.record
    win = rounds.Win(record.best(ids.puzzle_of(game.deal)).score, is_first=not record.cleared)
    return game._replace(round=played._replace(win=win), record=record.with_win(played, game.today))
