"""What the game says, on the page and to screen readers."""

from pylib.core import load_content
from pylib.number_match import COLUMNS, Best, Event, Game, Hint
from pylib.number_match.queries import (
    MOST_CELLS,
    Goals,
    Pair,
    day_of,
    path_between,
    tiles_left,
    title_of,
    with_added_rows,
)
from web.shell.page.wording import counted

_WORDS = load_content("web.games.number_match", "words")
_SPOKEN = _WORDS["spoken"]
THINKING: str = _WORDS["thinking"]
IDLE: str = _WORDS["idle"]


def message_for(game: Game, event: Event | None) -> str:
    """The line under the board, or nothing when there is no news."""
    if event and event.dropped:
        return str(_WORDS["dropped"]).format(title_of(event.dropped, game.today))
    if event and event.given_up:
        return str(_WORDS["given-up"])
    if game.status == "stuck":
        key = "stuck" if with_added_rows(game.cells) else "full"
        return str(_WORDS[key]).format(MOST_CELLS)
    if event and event.reordered:
        return str(_WORDS["reordered"])
    if event and event.kind == "dealt" and is_preview(game):
        return str(_WORDS["preview"])
    return _message_for_event(game, event) if event else ""


def _message_for_event(game: Game, event: Event) -> str:
    if not (event.pair and event.kind in {"mismatched", "blocked"}):
        return str(_WORDS.get(event.kind, ""))
    key = "diagonal" if event.kind == "blocked" and _is_diagonal(event.pair) else event.kind
    return str(_WORDS[key]).format(*(game.cells[index] for index in event.pair))


def _is_diagonal(pair: Pair) -> bool:
    """Other games of this kind allow it, so their players try it first."""
    (row, column), (other_row, other_column) = (divmod(index, COLUMNS) for index in pair)
    return other_row - row == abs(other_column - column)


def message_for_hint(game: Game, hint: Hint) -> str:
    if not hint.pair:
        return str(_WORDS["no-hint"]) if with_added_rows(game.cells) else message_for(game, None)
    path = _WORDS["paths"][path_between(game.cells, hint.pair)]
    move = path.format(*(game.cells[index] for index in hint.pair))
    return str(_WORDS[hint.verdict][hint.rewind is not None]).format(move)


def message_for_rewind(moves: int) -> str:
    return str(_WORDS["back"]).format(counted(moves, "move"))


def is_preview(game: Game) -> bool:
    return (day_of(game.deal) or game.today) > game.today


def terms(goals: Goals) -> tuple[str, str, str]:
    """What each star asks for."""
    clear, score, unaided = _WORDS["terms"]
    return clear, score.format(goals.target), unaided[min(goals.presses, 2)]


def best_of(best: Best) -> str:
    stars = counted(best.stars, "star")
    return f"{counted(best.score, 'point')}, {stars}" if best.score else stars


def spoken(game: Game, event: Event) -> str:
    """What sighted players can see for themselves."""
    if game.selected is not None and event.kind == "selected":
        return str(_SPOKEN["selected"]).format(game.cells[game.selected])
    key = "collapsed" if event.kind == "matched" and event.rows else event.kind
    return str(_SPOKEN.get(key, "")).format(
        tiles_left(game.cells), title_of(game.deal, game.today), event.points
    )


def spoken_places(hint: Hint) -> str:
    places = (divmod(index, COLUMNS) for index in hint.pair or ())
    return " ".join(_SPOKEN["place"].format(row + 1, column + 1) for row, column in places)
