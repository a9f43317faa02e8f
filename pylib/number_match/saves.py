"""The save holds each round's first board and its steps. Loading replays them."""

from datetime import date

from pylib.core import DataError, Field, SaveFormat
from pylib.number_match.board import MOST_CELLS, Cells
from pylib.number_match.deals import HIGHEST_LEVEL, checked_id
from pylib.number_match.rounds import MOST_STEPS, STEP_LENGTH, Round, after_step
from pylib.number_match.state import MOST_DAYS, SHELF_ROUNDS, Game, Record

_DIGITS = "0123456789"
_TO_TEXT = bytes.maketrans(bytes(range(10)), _DIGITS.encode())
_LARGEST_COUNT = 10**9


def _encode(game: Game) -> dict[str, object]:
    return {
        "round": _encode_round(game.round),
        "selected": game.selected,
        "shelf": [_encode_round(shelved) for shelved in game.shelf],
        "record": game.record._asdict(),
    }


def _encode_round(played: Round) -> dict[str, object]:
    return {
        "deal": played.deal,
        "dealt": played.dealt.translate(_TO_TEXT).decode(),
        "start": played.boards[0].translate(_TO_TEXT).decode(),
        "steps": played.steps,
        "turn": played.turn,
        "helped": played.helped,
        "counted": played.counted,
    }


def _decode(state: Field) -> Game:
    played = _decode_round(state["round"])
    selected = None
    if field := state.get("selected"):
        selected = field.integer(0, len(played.cells) - 1)
        if not played.cells[selected]:
            field.fail("must be a tile that is on the board")
    shelf = tuple(map(_decode_round, state["shelf"].items(SHELF_ROUNDS)))
    if len({other.deal for other in (played, *shelf)}) <= len(shelf):
        state["shelf"].fail("holds a deal twice")
    return Game(played, selected, shelf, _decode_record(state["record"]))


def _decode_round(field: Field) -> Round:
    deal = field["deal"].text(20)
    try:
        deal = checked_id(deal)
    except DataError:
        field["deal"].fail("is not a deal ID")
    dealt, boards = _decode_cells(field["dealt"]), [_decode_cells(field["start"])]
    steps = field["steps"].text(MOST_STEPS * STEP_LENGTH)
    if len(steps) % STEP_LENGTH or steps.strip(_DIGITS + "abcdef"):
        field["steps"].fail("must be groups of three hexadecimal digits")
    for place in range(0, len(steps), STEP_LENGTH):
        cells = after_step(boards[-1], steps[place : place + STEP_LENGTH], dealt)
        if cells is None:
            field["steps"].fail(f"cannot be played past step {len(boards) - 1}")
        boards.append(cells)
    turn = field["turn"].integer(0, len(boards) - 1)
    helped, counted = field["helped"].boolean(), field["counted"].boolean()
    return Round(deal, dealt, tuple(boards), steps, turn, helped, counted)


def _decode_cells(field: Field) -> Cells:
    text = field.text(MOST_CELLS)
    if text.strip(_DIGITS):
        field.fail("must be digits")
    return bytes(map(int, text))


def _decode_record(field: Field) -> Record:
    # Clamped below what loading accepts, so that one more win can never make a save unreadable.
    cleared, unaided, dailies = (
        min(field[name].integer(), _LARGEST_COUNT) for name in ("cleared", "unaided", "dailies")
    )
    days = tuple(day.integer(1, date.max.toordinal()) for day in field["days"].items(MOST_DAYS))
    return Record(field["level"].integer(1, HIGHEST_LEVEL), cleared, unaided, dailies, days)


SAVE_FORMAT = SaveFormat("numbers", _encode, _decode)
