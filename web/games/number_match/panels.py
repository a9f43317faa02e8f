"""Everything around the board: the heading, the message, the buttons and the card for a win."""

from datetime import date

from pylib.number_match import Game
from pylib.number_match.queries import day_of, tiles_left, title_of
from web.games.number_match import words
from web.shell.bridge import window
from web.shell.page.dom import Element
from web.shell.page.wording import counted


def today() -> date:
    """By the player's own calendar."""
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def draw_panels(root: Element, game: Game) -> None:
    status, left = game.status, tiles_left(game.cells)
    root["game"].set_attribute("data-status", status)
    root["title"].set_text(title_of(game.deal))
    root["left"].set_text(f"{left} left")
    done = 1 - left / max(len(game.round.dealt), left, 1)
    root["progress"].set_style("--done", f"{done:.3f}")
    # Not `disabled`, which would drop the focus of a button that has just been used up.
    root["undo"].set_attribute("aria-disabled", not game.can_undo)
    root["redo"].set_attribute("aria-disabled", not game.can_redo)
    root["hint"].set_attribute("aria-disabled", status == "won")
    root["add"].set_attribute("aria-disabled", status != "stuck")
    root["won"].set_visible(status == "won")
    if status == "won":
        _draw_win(root, game)


def draw_message(root: Element, text: str, steps_back: int = 0) -> None:
    root["message"].set_text(text or words.IDLE)
    root["message"].set_class("news", bool(text))
    root["rewind"].set_visible(steps_back > 0)
    root["rewind-steps"].set_text(counted(steps_back, "move"))


def _draw_win(root: Element, game: Game) -> None:
    record, is_daily = game.record, day_of(game.deal) is not None
    facts = [] if game.round.helped else ["No hints, no added rows."]
    if is_daily and (streak := record.streak(today())) > 1:
        facts.append(f"{streak} days in a row.")
    is_first = record.cleared <= 1
    facts.append("Your first board!" if is_first else f"That makes {record.cleared:,} boards.")
    root["won-title"].set_text(f"{'Daily deal' if is_daily else title_of(game.deal)} cleared")
    root["won-text"].set_text("\n".join(facts))
    root["next"].set_text(f"Play level {game.next_level}")
