"""The card for a win, and the result as a line of text."""

from pylib.number_match import SHAPES, Game
from pylib.number_match.queries import Win, day_of, goals_of, next_puzzle, puzzle_of, title_of
from web.games.number_match import words
from web.games.number_match.panels import draw_terms
from web.games.number_match.pictures import draw_picture
from web.shell.host import Host
from web.shell.page.clipboard import Outcome, share
from web.shell.page.dom import Element


def draw_win(card: Element, game: Game) -> None:
    card.set_visible(game.status == "won")
    if game.status != "won":
        card["result"].set_visible(False)
        card["share"].set_text("Share")
        return
    score, win = game.score, game.round.win or Win(0, False)  # setGameState makes no real win
    shape = SHAPES.get(puzzle_of(game.deal))
    card.set_attribute("data-stars", str(game.stars))
    draw_terms(card, game)
    draw_picture(card["picture"], shape.tints if shape else b"")
    card["won-title"].set_text(f"{title_of(game.deal, game.today)} cleared")
    card["won-score"].set_text(f"{score:,}")
    mark = win.best or goals_of(game.round).target
    card["meter"].set_style("--score", f"{score / max(score, mark):.3f}")
    card["meter"].set_style("--mark", f"{mark / max(score, mark):.3f}")
    is_record = score > win.best > 0
    card["mark"].set_text(f"{'Was' if is_record else 'Best' if win.best else 'Target'} {mark:,}")
    card["record"].set_visible(is_record)
    card["facts"].set_text(" · ".join(_facts(game, win)))
    card["next"].set_text(f"Next: {title_of(next_puzzle(game), game.today)}")


def _facts(game: Game, win: Win) -> list[str]:
    facts = ["Your first board!"] if win.is_first else []
    if bonus := goals_of(game.round).bonus:
        facts.append(f"Clean finish +{bonus}")
    if words.is_preview(game):
        facts.append("A preview, so not a daily")
    elif day_of(game.deal) and (streak := game.record.streak(game.today)) > 1:
        facts.append(f"{streak} days in a row")
    return facts


def share_result(host: Host, game: Game) -> None:
    card, stars = host.root["won"], ("★" * game.stars).ljust(3, "☆")
    title, link = title_of(game.deal, game.today), host.link(deal=game.deal)
    text = f"Numbers · {title} · {stars} {game.score:,} points · {link}"

    def done(outcome: Outcome) -> None:
        if outcome == "copied":
            card["share"].set_text("Copied")
            host.notices.announce("Your result is copied.")
        elif outcome == "refused":
            card["result"].set_visible(True)
            card["result-text"].node.value = text
            card["result-text"].node.select()

    share(host.scope, text, done)
