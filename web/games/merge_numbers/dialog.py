"""The modal that starts a game: "Game Over" after one, and a question in the middle of one."""

from collections.abc import Callable

from pylib.merge_numbers import Mode, Session
from web.shell.bridge import DomEvent
from web.shell.host import Host
from web.shell.page.scope import Callback, Scope
from web.shell.page.wording import counted


class RestartDialog:
    def __init__(self, host: Host, restart: Callable[[Mode], None], undo: Callback) -> None:
        self._host = host
        self._restart = restart
        self._undo = undo
        self._scope: Scope | None = None

    @property
    def is_open(self) -> bool:
        return self._scope is not None

    def open(self, session: Session, dismissed: Callback) -> None:
        self.close()
        host, game = self._host, session.game
        scope = self._scope = host.scope.child()
        dialog = host.root["dialog"].instantiate()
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

        def finish(outcome: Callback) -> None:
            self.close()
            outcome()

        def submit(event: DomEvent) -> None:
            event.preventDefault()
            mode = Mode._make((pace.value, rule.value))
            finish(lambda: self._restart(mode))

        host.root["game"].node.append(dialog.node)
        scope.defer(dialog.node.remove)
        scope.defer(dialog.node.close)
        scope.listen(dialog["back"].node, "click", lambda _: finish(self._undo))
        scope.listen(dialog["no"].node, "click", lambda _: finish(dismissed))
        scope.listen(dialog.node, "close", lambda _: finish(dismissed))
        scope.listen(form, "submit", submit)
        dialog.node.showModal()

    def close(self) -> None:
        scope, self._scope = self._scope, None
        if scope:
            scope.close()


def _note(session: Session) -> str:
    game = session.game
    if not (game.over or game.score):
        return "Choose a pace and a rule."
    if not game.over:
        return f"This ends the current game, at {counted(game.score, 'point')}."
    summary = f"Top tile {max(game.cells):,}, after {counted(game.rows_pushed, 'row')}."
    return f"New best score!\n{summary}" if session.is_record else summary
