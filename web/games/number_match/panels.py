"""What surrounds the board: the heading, the score and its terms, the advice and the buttons."""

from pylib.number_match import Game, Hint
from pylib.number_match.queries import goals_of, is_visiting, puzzle_of, tiles_left, title_of
from web.games.number_match import words
from web.shell.host import Host
from web.shell.page.dialogs import Dialog
from web.shell.page.dom import Element
from web.shell.page.wording import counted


def draw_panels(root: Element, game: Game) -> None:
    status, left = game.status, tiles_left(game.cells)
    kind = "Preview" if words.is_preview(game) else "Shared" * (game.round.origin == "link")
    root["game"].set_attribute("data-status", status)
    root["title"].set_text(title_of(game.deal, game.today))
    root["left"].set_text(" · ".join(filter(None, (kind, f"{left} left" if left else "Cleared"))))
    root["score"].set_text(f"{game.score:,}")
    root["new"].set_text("My level" if is_visiting(game) else "New game")
    done = 1 - left / max(tiles_left(game.round.dealt), left, 1)
    root["progress"].set_style("--done", f"{done:.3f}")
    # Not `disabled`, which would drop the focus of a button that has just been used up.
    root["undo"].set_attribute("aria-disabled", not game.can_undo)
    root["redo"].set_attribute("aria-disabled", not game.can_redo)
    root["hint"].set_attribute("aria-disabled", status == "won")
    root["add"].set_attribute("aria-disabled", status != "stuck")


def draw_advice(root: Element, game: Game, news: str, hint: Hint | None = None) -> None:
    """With no news it shows the stars' terms or, before a player's very first pair, the rule."""
    advice, has_begun = root["advice"], game.record.cleared or game.round.steps
    advice["message"].set_text(news or ("" if has_begun else words.IDLE))
    advice["message"].set_class("news", bool(news))
    draw_terms(advice, game)
    moves = game.round.turn - hint.rewind if hint and hint.rewind is not None else 0
    root["rewind"].set_visible(bool(moves) if hint else game.status == "stuck" and game.can_undo)
    root["return"].set_visible(False)
    steps = counted(moves, "move") if moves else "to a sure win"
    # How far back the win lies is help too, so it is kept from a player who has taken none.
    root["rewind-steps"].set_text(steps if game.round.helped else "counts as a hint")


def draw_terms(panel: Element, game: Game) -> None:
    goals, is_won = goals_of(game.round), game.status == "won"
    terms = zip(words.terms(goals), goals.met, goals.lost, strict=True)
    for number, (term, met, lost) in enumerate(terms, 1):
        is_earned = met and (is_won or number < 3)  # the third holds until it is lost
        state = "missed" if lost else "met" if is_earned else "open"
        panel[f"term-{number}"].set_text(term)
        panel[f"term-{number}"].set_attribute("data-state", state)


def open_scoring(host: Host, game: Game) -> None:
    dialog = Dialog(host.scope, host.root["scoring-dialog"])
    best = game.record.best(puzzle_of(game.deal))
    draw_terms(dialog.element, game)
    dialog["best"].set_text(f"Your best here: {words.best_of(best)}")
    dialog["best"].set_visible(best.stars > 0)
    dialog.closes_on("close")
    dialog.open()
