"""A board as a DOM grid: for the keyboard and screen readers, and for everyone without WebGL."""

from collections.abc import Callable, Sequence
from operator import eq
from typing import NamedTuple

from web.shell.bridge import DomEvent, Node, document, window
from web.shell.host import Host
from web.shell.page.dom import Element, closest
from web.shell.page.keys import is_for_the_game, key_of

_PAGE_ROWS = 6


class Cell(NamedTuple):
    text: str  # what it shows without WebGL
    label: str  # what a screen reader says; the grid itself gives the row and the column
    look: str = ""  # its `data-look`, for the game's CSS
    selected: bool = False


class _Row:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.cells: list[Element] = []
        self.shown: Sequence[Cell] = ()


class GridMirror:
    """Fills the `grid` of board.html. Enter, Space or a click on a cell calls `activate(index)`.

    The grid is one stop for Tab, or any arrow key. Arrows, Home, End, Page Up and Page Down
    move `cursor`.
    """

    def __init__(
        self, host: Host, label: str, columns: int, activate: Callable[[int], object]
    ) -> None:
        self.element = host.root["grid"]
        self.cursor = 0
        self._root = host.root
        self._columns = columns
        self._activate = activate
        self._rows: list[_Row] = []
        self._models: dict[Cell, Node] = {}
        self._count = 0
        self._tab_stop: Element | None = None
        self.element.set_attribute("aria-label", label)
        self.element.set_style("--columns", str(columns))
        host.scope.listen(self.element.node, "keydown", self._on_key)
        host.scope.listen(self.element.node, "click", self._on_click)
        host.scope.listen(self.element.node, "focusin", self._follow)
        host.scope.listen(document, "keydown", self._on_key_elsewhere)

    def update(self, cells: Sequence[Cell]) -> None:
        """Show these cells, in reading order. Only what has changed is written."""
        had_focus = self.has_focus()
        columns = self._columns
        rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
        if len(rows) != len(self._rows):
            self._match_rows(rows)
        for row, wanted in zip(self._rows, rows, strict=True):
            if row.shown != wanted:
                self._draw_row(row, wanted)
        self._count = len(cells)
        self.element.set_attribute("role", "grid" if cells else "group")
        self.move_cursor(self.cursor, focus=had_focus)

    def has_focus(self) -> bool:
        return self.element.node.contains(document.activeElement)

    def cell(self, index: int) -> Element:
        row, column = divmod(index, self._columns)
        return self._rows[row].cells[column]

    def move_cursor(self, index: int, *, focus: bool = False) -> None:
        self.cursor = max(0, min(index, self._count - 1))
        stop = self.cell(self.cursor) if self._count else None
        for cell in filter(None, (self._tab_stop, stop)):
            cell.set_attribute("tabindex", "0" if cell is stop else "-1")
        self._tab_stop = stop
        if stop and focus:
            stop.node.focus(preventScroll=True)

    def reveal(self, index: int) -> None:
        """Scroll a cell into view."""
        self.cell(index).node.scrollIntoView(block="nearest")

    def _match_rows(self, wanted: list[Sequence[Cell]]) -> None:
        """Add or remove rows where that leaves the others with the least to rewrite."""
        rows = self._rows
        for place, cells in enumerate(wanted):
            while len(rows) > len(wanted) and _fits_later(
                cells, [row.shown for row in rows[place : place + 3]]
            ):
                rows.pop(place).element.node.remove()
            if place == len(rows):
                rows.append(_Row(self._root["grid-row"].instantiate()))
                self.element.node.append(rows[place].element.node)
            elif len(rows) < len(wanted) and _fits_later(
                rows[place].shown, wanted[place : place + 3]
            ):
                rows.insert(place, _Row(self._root["grid-row"].instantiate()))
                rows[place + 1].element.node.before(rows[place].element.node)
        while len(rows) > len(wanted):
            rows.pop().element.node.remove()

    def _draw_row(self, row: _Row, wanted: Sequence[Cell]) -> None:
        for element, shown, cell in zip(row.cells, row.shown, wanted, strict=False):
            if shown != cell:
                _write(element.node, cell, shown)
        while len(row.cells) > len(wanted):
            row.cells.pop().node.remove()
        if added := [self._model(cell).cloneNode(True) for cell in wanted[len(row.cells) :]]:
            row.cells += map(Element, added)
            row.element.node.append(*added)
        row.shown = wanted

    def _model(self, cell: Cell) -> Node:
        """Copying a finished cell crosses the bridge once; writing a new one does so five times."""
        if cell not in self._models:
            self._models[cell] = self._root["grid-cell"].instantiate().node
            _write(self._models[cell], cell, None)
        return self._models[cell]

    def _follow(self, event: DomEvent) -> bool:
        """Move the cursor to the cell of an event, if it has one."""
        node = closest(event, "[role=gridcell]")
        if node is None:
            return False
        position = window.Array.prototype.indexOf.call
        row = node.parentNode
        place = position(row.parentNode.children, row) * self._columns
        self.move_cursor(place + position(row.children, node))
        return True

    def _on_click(self, event: DomEvent) -> None:
        if self._follow(event):
            self._activate(self.cursor)

    def _on_key(self, event: DomEvent) -> None:
        if event.altKey or event.metaKey or not self._count:
            return
        if event.key in {"Enter", " "}:
            event.preventDefault()
            if not event.repeat:
                self._activate(self.cursor)
        elif (index := self._destination(event.key, far=event.ctrlKey)) is not None:
            event.preventDefault()
            self.move_cursor(index, focus=True)
            self.reveal(self.cursor)

    def _on_key_elsewhere(self, event: DomEvent) -> None:
        """An arrow brings the focus to the board, and shows where the cursor is."""
        if key_of(event).startswith("arrow") and is_for_the_game(event) and self._count:
            self.move_cursor(self.cursor, focus=True)
            if self.has_focus():  # not while the board is inert
                event.preventDefault()
                self.reveal(self.cursor)

    def _destination(self, key: str, *, far: bool) -> int | None:
        here, columns, last = self.cursor, self._columns, self._count - 1
        row, column = divmod(here, columns)
        rows_by_key = {"ArrowUp": -1, "ArrowDown": 1, "PageUp": -_PAGE_ROWS, "PageDown": _PAGE_ROWS}
        if key in rows_by_key:
            return max(0, min(row + rows_by_key[key], last // columns)) * columns + column
        return {
            "ArrowLeft": here - 1,
            "ArrowRight": here + 1,
            "Home": 0 if far else here - column,
            "End": last if far else here - column + columns - 1,
        }.get(key)


def _write(node: Node, cell: Cell, shown: Cell | None) -> None:
    if shown is None or shown.text != cell.text:
        node.textContent = cell.text
    for field, attribute in enumerate(("aria-label", "data-look", "aria-selected"), start=1):
        if shown is None or shown[field] != cell[field]:
            node.setAttribute(attribute, cell[field])


def _fits_later(cells: Sequence[Cell], rows: Sequence[Sequence[Cell]]) -> bool:
    """Whether `cells` are more like one of the later rows than like the first."""
    first, *later = (sum(map(eq, cells, row)) for row in rows)
    return max(later, default=0) > first
