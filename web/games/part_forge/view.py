"""Turns taps into Part Forge's actions, and draws the game that comes back."""

from operator import attrgetter

from pylib import part_forge as rules
from pylib.core import Step
from pylib.part_forge import PART_TYPES, Event, Game, Part
from web.shell.bridge import DomEvent, fresh_seed, window
from web.shell.host import Host, View
from web.shell.page.dom import Element, KeyedList, closest
from web.shell.page.keys import key_of
from web.shell.page.scope import Cancel

_TOAST_SECONDS = 0.15 + 0.9  # the fade in, then the stay


class PartForgeView(View):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._root = root = host.root
        self._parts = KeyedList(root["parts"], root["part"], attrgetter("id"), _draw_part)
        self._highlighted: Element | None = None
        self._cancel_toast: Cancel = lambda: None
        self._driver = driver = host.drive(rules.RULES, self._show)
        host.on_click(root["add"], lambda: driver.play(rules.AddPart()))
        host.on_click(root["reset"], lambda: driver.play(rules.Reset()))
        host.scope.listen(root["board"].node, "click", self._on_board_click)
        host.scope.listen(root["board"].node, "keydown", self._on_board_key)
        host.scope.on_resize(root["board"].node, lambda: driver.play(rules.Resize(self._measure())))
        driver.play(rules.Deal(self._measure(), fresh_seed()))

    def _on_board_click(self, event: DomEvent) -> None:
        button = closest(event, "[data-part-id]")
        tapped = button.dataset.partId if button else None
        parts = self._driver.state.parts
        step = self._driver.play(
            rules.Tap(next((p.id for p in parts if str(p.id) == tapped), None))
        )
        # The button that had the focus is gone, so its successor takes it. That forces a layout,
        # which a click with a pointer behind it is spared.
        match step.events:
            case [rules.Merged(part)] if not event.detail:
                self._parts.rows[part.id].node.focus(preventScroll=True)

    def _on_board_key(self, event: DomEvent) -> None:
        if key_of(event) == "escape":
            self._driver.play(rules.Tap(None))

    def _show(self, before: Game, step: Step[Game, Event]) -> None:
        self._draw(step.state)
        match step.events:
            case [rules.Merged(part)]:
                self._toast(f"{PART_TYPES[part.level].name} created!")
            case [rules.Mismatched()]:
                self._toast("Match two of the same part")
            case [rules.WasReset()]:
                self._toast("Fresh board.")

    def _measure(self) -> rules.Board:
        board = self._root["board"].node
        tile = window.getComputedStyle(board).getPropertyValue("--tile")
        return rules.Board(board.clientWidth, board.clientHeight, float(tile.removesuffix("px")))

    def _draw(self, game: Game) -> None:
        self._root["score"].set_text(str(game.score))
        self._root["best"].set_text(str(game.best))
        _draw_type(self._root["preview"], self._root["preview"], game.next_level)
        self._parts.update(game.parts)
        selected = self._parts.rows.get(game.selected_id)
        for button in filter(None, (self._highlighted, selected)):
            button.set_attribute("aria-pressed", button is selected)
        self._highlighted = selected

    def _toast(self, text: str) -> None:
        toast = self._root["toast"]
        toast.node.replaceChildren(text)  # a new node, so that a repeat is announced again
        toast.set_class("shown", True)
        self._cancel_toast()
        self._cancel_toast = self._host.scope.after(
            _TOAST_SECONDS, lambda: toast.set_class("shown", False)
        )


def _draw_part(button: Element, part: Part) -> None:
    _draw_type(button, button["emoji"], part.level)
    button["level"].set_text(str(part.level + 1))
    button.set_attribute("data-part-id", str(part.id))
    button.set_attribute("aria-pressed", False)
    button.set_style("left", f"{part.x}px")
    button.set_style("top", f"{part.y}px")


def _draw_type(tile: Element, face: Element, level: int) -> None:
    part_type = PART_TYPES[level]
    face.set_text(part_type.emoji)
    tile.set_style("--colour", part_type.colour)
    tile.set_attribute("aria-label", f"{part_type.name}, level {level + 1}")


def mount(host: Host) -> View:
    return PartForgeView(host)
