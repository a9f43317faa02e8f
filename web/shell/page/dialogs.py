"""Native modal <dialog>s, which hold the focus and give it back. Back and Escape close them."""

from web.shell.bridge import document
from web.shell.page.dom import Element
from web.shell.page.scope import Callback, Scope


class Dialog:
    """A copy of a <template> that holds a <dialog>. Fill it in, then `open` it."""

    def __init__(self, owner: Scope, template: Element) -> None:
        self.scope = owner.child()
        self.element = template.instantiate()
        self._was_opened = False
        self._parent = template.node.parentNode  # whose styles it then has

    def __getitem__(self, name: str) -> Element:
        return self.element[name]

    @property
    def is_open(self) -> bool:
        return self._was_opened and not self.scope.closed

    def closes_on(self, name: str, outcome: Callback | None = None) -> None:
        """A tap on this `data-ref` closes the dialog, and then does `outcome`."""
        self.scope.listen(self[name].node, "click", lambda _: self.close(outcome))

    def open(self, dismissed: Callback | None = None) -> None:
        if self._was_opened:
            raise RuntimeError("a Dialog opens once: make a new one for each showing")
        self._was_opened, node = True, self.element.node
        self._parent.append(node)
        self.scope.defer(node.remove)
        self.scope.defer(node.close)
        self.scope.listen(node, "close", lambda _: self.close(dismissed))
        node.showModal()

    def close(self, outcome: Callback | None = None) -> None:
        self.scope.close()
        if outcome:
            outcome()


def confirm(
    owner: Scope,
    title: str,
    text: str,
    label: str,
    agreed: Callback,
    declined: Callback | None = None,
) -> None:
    """Ask before something is lost."""
    dialog = Dialog(owner, Element.with_id("arcade-confirm"))
    dialog["title"].set_text(title)
    dialog["text"].set_text(text)
    dialog["yes"].set_text(label)
    dialog.closes_on("yes", agreed)
    dialog.closes_on("no", declined)
    dialog.open(declined)


def close_all() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()
