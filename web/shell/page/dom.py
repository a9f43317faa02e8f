"""Patches the page in place. A write that would change nothing never crosses the bridge."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from web.shell.bridge import DomEvent, Node, document, or_none

Item = TypeVar("Item")
_NEVER_WRITTEN = object()


class Element:
    """A DOM element. Text only ever goes in as text."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._parts: dict[str, Element] = {}
        self._written: dict[tuple[str, str], object] = {}

    @classmethod
    def with_id(cls, identifier: str) -> "Element":
        if node := document.getElementById(identifier):
            return cls(node)
        raise LookupError(f'no element has id="{identifier}"')

    def __getitem__(self, name: str) -> "Element":
        """The descendant marked `data-ref="name"`."""
        if name not in self._parts:
            node = or_none(self.node.querySelector(f'[data-ref="{name}"]'))
            if node is None:
                raise LookupError(f'no element has data-ref="{name}"')
            self._parts[name] = Element(node)
        return self._parts[name]

    def all(self, selector: str) -> list["Element"]:
        return [Element(node) for node in self.node.querySelectorAll(selector)]

    def instantiate(self) -> "Element":
        """A new copy of this <template>'s element."""
        return Element(document.importNode(self.node.content.firstElementChild, True))

    def set_text(self, text: str) -> None:
        if self._changes("text", "", text):
            self.node.textContent = text

    def set_attribute(self, name: str, value: str | bool | None) -> None:
        """None removes the attribute. Booleans are spelled out, as ARIA wants them."""
        if not self._changes("attribute", name, value):
            return
        if value is None:
            self.node.removeAttribute(name)
        else:
            self.node.setAttribute(name, value)

    def set_flag(self, name: str, present: bool) -> None:
        """For attributes that count by being there, such as `disabled`."""
        self.set_attribute(name, "" if present else None)

    def set_visible(self, visible: bool) -> None:
        self.set_flag("hidden", not visible)

    def set_class(self, name: str, present: bool) -> None:
        if self._changes("class", name, present):
            self.node.classList.toggle(name, present)

    def set_style(self, name: str, value: str) -> None:
        if self._changes("style", name, value):
            self.node.style.setProperty(name, value)

    def _changes(self, kind: str, name: str, value: object) -> bool:
        changes = self._written.get((kind, name), _NEVER_WRITTEN) != value
        self._written[kind, name] = value
        return changes


class KeyedList(Generic[Item]):
    """One copy of a template for each item, redrawn only when its item is no longer equal."""

    def __init__(
        self,
        container: Element,
        template: Element,
        key: Callable[[Item], Hashable],
        draw: Callable[[Element, Item], None],
    ) -> None:
        self.rows: dict[Hashable, Element] = {}
        self._container = container
        self._template = template
        self._key = key
        self._draw = draw
        self._items: dict[Hashable, Item] = {}

    def update(self, items: Iterable[Item]) -> None:
        wanted = list(items)
        if wanted == list(self._items.values()):
            return
        before, self._items = self._items, dict(zip(map(self._key, wanted), wanted, strict=True))
        for key, item in self._items.items():
            if key not in before:
                self.rows[key] = self._template.instantiate()
                self._draw(self.rows[key], item)
            elif before[key] is not item and before[key] != item:
                self._draw(self.rows[key], item)
        for key in before.keys() - self._items.keys():
            del before[key]
            self.rows.pop(key).node.remove()
        self._arrange(list(before), list(self._items))

    def _arrange(self, placed: list[Hashable], wanted: list[Hashable]) -> None:
        """Rows that are already in order stay untouched, and so keep their focus."""
        if wanted[: len(placed)] == placed:  # as a rule, rows only go, or come at the end
            placed, wanted = [], wanted[len(placed) :]
        ahead = placed[::-1]
        moved: set[Hashable] = set()
        for key in wanted:
            while ahead and ahead[-1] in moved:
                ahead.pop()
            if ahead and ahead[-1] == key:
                ahead.pop()
                continue
            moved.add(key)
            if ahead:
                self.rows[ahead[-1]].node.before(self.rows[key].node)
            else:
                self._container.node.append(self.rows[key].node)


def closest(event: DomEvent, selector: str) -> Node | None:
    """The node at or above an event's target that matches, or None."""
    return or_none(event.target.closest(selector))
