"""The sentences that the game shows and announces."""

from pylib.merge_numbers import Ended, Event, Game, Merged, Mode, Refused, RowPushed, Session

_NAMES = {"timed": "Timed", "relaxed": "Relaxed", "double": "Double", "plus-one": "Plus one"}
_WARNINGS = {0: "Full column! The next row ends the game", 1: "Room for only one more row"}
_TIPS = (  # each lasts until this many rows have been pushed
    (2, "Any two equal tiles merge, near or far"),
    (5, "A tile that lands on its equal chains"),
)


def mode_name(mode: Mode) -> str:
    return f"{_NAMES[mode.pace]} · {_NAMES[mode.rule]}"


def caption(session: Session) -> str:
    """The line over the board: a warning, or a tip during a mode's first game."""
    game = session.game
    if game.over:
        return "The tiles reached the top"
    if game.room in _WARNINGS:
        return _WARNINGS[game.room]
    if session.best_before:
        return "New best score!" if session.is_record else ""
    if not game.score:
        return "Drag a tile onto an equal one"
    return next((tip for until, tip in _TIPS if game.rows_pushed < until), "")


def announcement(game: Game, events: list[Event]) -> str:
    words = [_describe(event) for event in events]
    if isinstance(events[0], Merged):
        words.append(f"Score {game.score:,}.")
    if not game.over and game.room in _WARNINGS:
        words.append(f"{_WARNINGS[game.room]}.")
    return " ".join(words)


def _describe(event: Event) -> str:
    match event:
        case Merged(grown=grown, link=link):
            return f"Chained into {grown.value}." if link else f"Merged into {grown.value}."
        case RowPushed(columns):
            return f"New row: {', '.join(str(column[0].value) for column in columns)}."
        case Refused():
            return "No merge: drop a tile on an equal one."
        case Ended():
            return "Game over."
