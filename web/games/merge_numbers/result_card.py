"""The story of a run: "Game Over" at its end, and the same card when it is won."""

from pylib.merge_numbers import Session
from pylib.merge_numbers.queries import challenge_code, highest_dealt
from web.games.merge_numbers import wording
from web.games.merge_numbers.looks import paint_chip
from web.shell.bridge import window
from web.shell.host import Host
from web.shell.page import clipboard
from web.shell.page.dialogs import Dialog
from web.shell.page.wording import counted

_SHARE_LABELS = {"copied": "Copied", "shared": "Shared", "cancelled": "Share", "refused": "Share"}


def result_card(host: Host, session: Session) -> Dialog:
    """Its title takes the focus, so that a key meant for the board presses no button."""
    game, card = session.game, Dialog(host.scope, host.root["result-card"])
    verdict, is_triumph = _verdict(session)
    card.element.set_class("won", game.top >= game.goal)
    card["title"].set_text("Game Over" if game.over else "You win!")
    paint_chip(card["tile"], game.top, game.mode.rule)
    card["final"].set_text(f"{game.score:,}")
    card["verdict"].set_text(verdict)
    card["verdict"].set_class("triumph", is_triumph)
    card["top"].set_text(f"{game.top:,}")
    card["best-top"].set_text(_beside_the_top(session))
    card["longest"].set_text(str(game.longest_chain or "–"))
    card["chain-unit"].set_text("in a chain" if game.longest_chain else "no chain")
    card["rows"].set_text(f"{game.rows_pushed:,}")
    card["row-unit"].set_text("row" if game.rows_pushed == 1 else "rows")
    card["line"].set_text(_boast(session))
    card.scope.listen(card["share"].node, "click", lambda _: _share(host, card, session))
    return card


def _beside_the_top(session: Session) -> str:
    """A tile that any row might have brought is nobody's best."""
    game = session.game
    best = session.records.tops.get(game.mode, 0)
    if best > game.top:
        return f"best {best:,}"
    return "your best" if game.top > highest_dealt(game) else f"goal {game.goal:,}"


def _verdict(session: Session) -> tuple[str, bool]:
    """How the score stands against the one that it was played against."""
    score, challenge = session.game.score, session.run.challenge
    if challenge and challenge.to_beat:
        mark, name = challenge.to_beat, "the mark"
    elif session.is_record:
        return "New best score!", True
    else:
        mark, name = session.best, "your best"
    if score > mark:
        return f"You beat {mark:,}!", True
    if score == mark:
        return f"Level with {name}", False
    return f"{mark - score:,} short of {name}, {mark:,}", False


def _boast(session: Session) -> str:
    game, challenge, daily = session.game, session.run.challenge, session.records.daily
    name = wording.run_name(session.run, dated=True).replace(" · ", ", ")
    facts = [counted(game.score, "point"), f"top tile {game.top:,}"]
    facts += [f"chain of {game.longest_chain}"] if game.longest_chain else []
    if challenge and challenge.day == daily.day and daily.streak > 1:
        facts.append(f"{daily.streak}-day streak")
    return f"Merge the Numbers ({name}): {', '.join(facts)}."


def _share(host: Host, card: Dialog, session: Session) -> None:
    text, code = _boast(session), challenge_code(session.game)
    if code and window.location.protocol != "file:":  # a file's address opens nowhere else
        text += f" Can you beat it? {host.link(challenge=code)}"

    def done(outcome: clipboard.Outcome) -> None:
        card["share"].set_text(_SHARE_LABELS[outcome])
        card["by-hand"].set_visible(outcome == "refused")
        if outcome == "refused":
            card["line"].set_text(text)

    clipboard.share(card.scope, text, done)
