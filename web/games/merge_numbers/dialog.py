"""The modal that starts a game: "Game Over" after one, and a question in the middle of one."""

from collections.abc import Callable
from functools import partial

from pylib.merge_numbers import Mode, Session
from web.shell.bridge import DomEvent
from web.shell.host import Host
from web.shell.page.dialogs import Dialog
from web.shell.page.scope import Callback
from web.shell.page.wording import counted


def open_restart_dialog(
    host: Host,
    session: Session,
    restart: Callable[[Mode], None],
    undo: Callback,
    dismissed: Callback | None,
) -> Dialog:
    game, dialog = session.game, Dialog(host.scope, host.root["dialog"])
    form = dialog["form"].node
    dialog["title"].set_text("Game Over" if game.over else "Start a new game?")
    dialog["result"].set_visible(game.over)
    dialog["final"].set_text(f"{game.score:,}")
    dialog["record"].set_text(f"{session.best:,}")
    dialog["note"].set_text(_note(session))
    dialog["note"].set_class("record", game.over and session.is_record)
    dialog["back"].set_visible(game.over and bool(session.past))
    dialog["no"].set_text("See board" if game.over else "Cancel")
    dialog["yes" if game.over else "no"].set_flag("autofocus", True)
    pace, rule = map(form.elements.namedItem, ("pace", "rule"))
    pace.value, rule.value = game.mode

    def submit(event: DomEvent) -> None:
        event.preventDefault()
        dialog.close(partial(restart, Mode._make((pace.value, rule.value))))

    dialog.closes_on("back", undo)
    dialog.closes_on("no", dismissed)
    dialog.scope.listen(form, "submit", submit)
    dialog.open(dismissed)
    return dialog


def _note(session: Session) -> str:
    game = session.game
    if not (game.over or game.score):
        return "Choose a pace and a rule."
    if not game.over:
        return f"This ends the current game, at {counted(game.score, 'point')}."
    summary = f"Top tile {max(game.cells):,}, after {counted(game.rows_pushed, 'row')}."
    return f"New best score!\n{summary}" if session.is_record else summary
