"""The sentences that the game shows and announces."""

from collections.abc import Sequence

from pylib.merge_numbers import Ended, Event, Game, Merged, Refused, RowPushed, Session
from pylib.merge_numbers.queries import Pace, Run
from web.shell.page.wording import counted

_NAMES = {"timed": "Timed", "relaxed": "Relaxed", "double": "Double", "plus-one": "Plus one"}
_WARNINGS = {0: "Full column! The next row ends the game", 1: "Room for only one more row"}
_EARNINGS = {"timed": "time", "relaxed": "moves"}
_TIPS = (  # each lasts until this many rows have been pushed
    (2, "Every link of a chain buys you {earnings}"),
    (4, "Any two equal tiles merge, near or far"),
    (6, "Make the {goal:,} tile to win"),
)


def run_name(run: Run, *, dated: bool = False) -> str:
    pace, rule = map(_NAMES.get, run.game.mode)
    if not run.challenge:
        return f"{pace} · {rule}"
    if not run.challenge.day:
        return f"Challenge · {pace}"
    return f"Daily {day_name(run.challenge.day)} · {pace}" if dated else f"Daily · {pace}"


def day_name(day: int) -> str:
    from datetime import date  # slow to import, and most visits never need it

    _, month, number, *_ = date.fromordinal(day).ctime().split()
    return f"{number} {month}"


def chain_name(merges: int) -> str:
    return f"Chain of {merges}"


def refund(pace: Pace, chain: list[Merged]) -> str:
    """What a chain's links give back."""
    total = sum(merge.refund for merge in chain if merge.link)
    return f"+{round(total, 1):g} s" if pace == "timed" else f"+{counted(int(total), 'move')}"


def milestone(merge: Merged) -> str:
    return "You win!" if merge.wins else f"New top tile: {merge.grown.value:,}!"


def short_number(value: int) -> str:
    """At most four characters, for any tile that can be played to."""
    return (
        str(value) if value < 10_000 else f"{value >> 10}K" if value < 10**6 else f"{value >> 20}M"
    )


def mark_to_beat(session: Session) -> tuple[str, int]:
    challenge = session.run.challenge
    if challenge and challenge.to_beat:
        return "To beat" if session.game.score <= challenge.to_beat else "Beaten", challenge.to_beat
    return "Best", session.best


def caption(session: Session) -> str:
    """The line over the board: a warning, a record, or a tip during a mode's first game."""
    game, challenge = session.game, session.run.challenge
    if game.over:
        return "The tiles reached the top"
    if game.room in _WARNINGS:
        return _WARNINGS[game.room]
    if not game.started:
        return _invitation(session)
    if not session.records.has_chained:
        return "Land a tile on its equal for a chain"
    if challenge and 0 < challenge.to_beat < game.score:
        return f"You have beaten {challenge.to_beat:,}!"
    if session.run.best_before:
        return "New best score!" if session.is_record else ""
    tip = next((tip for until, tip in _TIPS if game.rows_pushed < until), "")
    return tip.format(earnings=_EARNINGS[game.mode.pace], goal=game.goal)


def _invitation(session: Session) -> str:
    game, challenge = session.game, session.run.challenge
    if challenge and challenge.day:
        return f"{day_name(challenge.day)}: the same rows for everyone"
    if challenge:
        kept = "Your own game is kept" if session.waiting else "Same start, your turn"
        return f"Beat {challenge.to_beat:,}! {kept}"
    if not session.records.has_chained:
        return "Drag a tile onto an equal one"
    if game.mode.rule == "plus-one":
        return f"Rows follow your top tile. Reach {game.goal}!"
    if game.mode.pace == "timed":
        return "The clock starts with your first move"
    return f"Make the {game.goal:,} tile to win"


def forecast(game: Game, chain: list[Merged]) -> str:
    return f"{chain_name(len(chain))}, {refund(game.mode.pace, chain)}."


def announcement(game: Game, events: Sequence[Event]) -> str:
    words = [_describe(event) for event in events]
    if chain := [event for event in events if isinstance(event, Merged)]:
        words += [forecast(game, chain)] if chain[-1].link else []
        words.append(f"Score {game.score:,}.")
    if not game.over and game.room in _WARNINGS:
        words.append(f"{_WARNINGS[game.room]}.")
    return " ".join(words)


def _describe(event: Event) -> str:
    match event:
        case Merged(grown=grown, link=link, is_new_top=is_new_top):
            note = ", a new top tile" if is_new_top else ""
            return f"{'Chained' if link else 'Merged'} into {grown.value}{note}."
        case RowPushed(columns):
            return f"New row: {', '.join(str(column[0].value) for column in columns)}."
        case Refused():
            return "No merge: drop a tile on an equal one."
        case Ended():
            return "Game over."
