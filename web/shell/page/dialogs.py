"""Asks before something is lost. A native modal <dialog> holds and returns the focus."""

from web.shell.bridge import document
from web.shell.page.dom import Element
from web.shell.page.scope import Callback, Scope


def confirm(
    owner: Scope,
    title: str,
    text: str,
    label: str,
    agreed: Callback,
    declined: Callback | None = None,
) -> None:
    scope = owner.child()
    dialog = Element.with_id("arcade-confirm").instantiate()
    dialog["title"].set_text(title)
    dialog["text"].set_text(text)
    dialog["yes"].set_text(label)

    def finish(outcome: Callback | None) -> None:
        scope.close()
        if outcome:
            outcome()

    document.body.append(dialog.node)
    scope.defer(dialog.node.remove)
    scope.defer(dialog.node.close)
    scope.listen(dialog["yes"].node, "click", lambda _: finish(agreed))
    scope.listen(dialog["no"].node, "click", lambda _: finish(declined))
    scope.listen(dialog.node, "close", lambda _: finish(declined))
    dialog.node.showModal()
