"""Turns taps into Part Forge's actions, and draws the game that comes back."""

from collections.abc import Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any

from pylib import part_forge as rules
from pylib.part_forge import PART_TYPES, Part
from pylib.part_forge.patch import patched
from pylib.part_forge.rules import read_best
from web.shell.bridge import JsObject, fresh_seed, or_none, window
from web.shell.host import Host, View
from web.shell.page.dom import Element, KeyedList, closest
from web.shell.page.scope import Cancel

BEST_KEY = "part-forge-best"
_TOAST_SECONDS = 0.15 + 0.9  # the fade in, then the stay


class PartForgeView:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._root = root = host.root
        self._parts = KeyedList(root["parts"], root["part"], attrgetter("id"), _draw_part)
        self._highlighted: Element | None = None
        self._cancel_toast: Cancel = lambda: None
        self._game = rules.new_game(self._measure(), fresh_seed(), self._stored_best())
        host.on_click(root["add"], lambda: self._play(rules.AddPart()))
        host.on_click(root["reset"], lambda: self._play(rules.Reset()))
        host.scope.listen(root["board"].node, "click", self._on_board_click)
        host.scope.listen(root["board"].node, "keydown", self._on_board_key)
        host.scope.listen(window, "storage", lambda _: self._share_best())
        host.scope.on_resize(root["board"].node, lambda: self._play(rules.Resize(self._measure())))
        self._draw()

    def state(self) -> dict[str, Any]:
        game = self._game
        return {
            "score": game.score,
            "best": game.best,
            "nextLevel": game.next_level,
            "selectedId": game.selected_id,
            "parts": [part._asdict() for part in game.parts],
        }

    def patch(self, changes: Mapping[str, object]) -> None:
        self._game = patched(self._game, changes)
        self._draw()

    def _on_board_click(self, event: JsObject) -> None:
        button = closest(event, "[data-part-id]")
        tapped = button.getAttribute("data-part-id") if button else None
        part_id = next((part.id for part in self._game.parts if str(part.id) == tapped), None)
        outcome = self._play(rules.Tap(part_id))
        # The button that had the focus is gone, so its successor takes it. That forces a layout,
        # which a click with a pointer behind it is spared.
        if isinstance(outcome, rules.Merged) and not event.detail:
            self._parts.rows[outcome.part.id].node.focus(preventScroll=True)

    def _on_board_key(self, event: JsObject) -> None:
        if or_none(event.key) == "Escape":
            self._play(rules.Tap(None))

    def _play(self, action: rules.Action) -> rules.Event | None:
        self._game, event = rules.play(self._game, action)
        self._draw()
        match event:
            case rules.Merged(part):
                self._share_best()
                self._toast(f"{PART_TYPES[part.level].name} created!")
            case rules.Mismatched():
                self._toast("Match two of the same part")
            case rules.WasReset():
                self._toast("Fresh board.")
        return event

    def _stored_best(self) -> int:
        return read_best(self._host.saves.read(BEST_KEY))

    def _share_best(self) -> None:
        """Several tabs may play at once, and the highest BEST wins in all of them."""
        stored = self._stored_best()
        if stored < self._game.best:
            self._host.saves.write(BEST_KEY, str(self._game.best))
            self._host.saves.ask_to_persist()
        elif stored > self._game.best:
            self._game = replace(self._game, best=stored)
            self._draw()

    def _measure(self) -> rules.Board:
        board = self._root["board"].node
        tile = window.getComputedStyle(board).getPropertyValue("--tile")
        return rules.Board(board.clientWidth, board.clientHeight, float(tile.removesuffix("px")))

    def _draw(self) -> None:
        game = self._game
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
