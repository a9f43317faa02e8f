"""Patches the page in place. A write that would change nothing never crosses the bridge."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from itertools import compress
from operator import is_not
from typing import Generic, TypeVar

from web.shell.bridge import DomEvent, Node, Style, TextNode, document, or_none

Item = TypeVar("Item")
_NEVER_WRITTEN = object()


class Element:
    """A DOM element. Text only ever goes in as text."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._parts: dict[str, Element] = {}
        self._text: str | None = None
        self._attributes: dict[str, str | bool | None] = {}
        self._classes: dict[str, bool] = {}
        self._styles: dict[str, str] = {}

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
        if text == self._text:
            return
        if text and self._text:  # a new text node would cost the browser a new box
            self._text_node.data = text
        else:
            self.node.textContent = text
            vars(self).pop("_text_node", None)
        self._text = text

    def set_attribute(self, name: str, value: str | bool | None) -> None:
        """None removes the attribute. Booleans are spelled out, as ARIA wants them."""
        if self._attributes.get(name, _NEVER_WRITTEN) == value:
            return
        self._attributes[name] = value
        if value is None:
            self.node.removeAttribute(name)
        else:
            self.node.setAttribute(name, value)

    def set_flag(self, name: str, present: bool) -> None:
        """For attributes that count by being there, such as `disabled`."""
        self.set_attribute(name, "" if present else None)

    def set_visible(self, visible: bool) -> None:
        self.set_attribute("hidden", None if visible else "")

    def set_class(self, name: str, present: bool) -> None:
        if self._classes.get(name) != present:
            self._classes[name] = present
            self.node.classList.toggle(name, present)

    def set_style(self, name: str, value: str) -> None:
        if self._styles.get(name) != value:
            self._styles[name] = value
            self._style.setProperty(name, value)

    # Each new handle on a JavaScript object costs more than the write that it is for.

    @cached_property
    def _style(self) -> Style:
        return self.node.style

    @cached_property
    def _text_node(self) -> TextNode:
        return self.node.firstChild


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
        wanted, before = list(items), self._items
        if wanted == list(before.values()):
            return
        self._items = now = dict(zip(map(self._key, wanted), wanted, strict=True))
        # Python's own loop meets only the rows that differ, however long the list is.
        for key in compress(now, map(is_not, now.values(), map(before.get, now))):
            if key not in before:
                self.rows[key] = self._template.instantiate()
                self._draw(self.rows[key], now[key])
            elif before[key] != now[key]:
                self._draw(self.rows[key], now[key])
        if list(before) != list(now):
            for key in before.keys() - now.keys():
                del before[key]
                self.rows.pop(key).node.remove()
            self._arrange(list(before), list(now))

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
