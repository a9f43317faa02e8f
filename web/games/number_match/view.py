"""Turns taps and keys into the actions of Numbers, and shows the game that comes back."""

from collections.abc import Iterator
from functools import partial
from time import perf_counter
from typing import Any

from pylib import number_match as rules
from pylib.core import DataError, Step
from pylib.number_match import Command, Event, Game, Hint
from web.games.number_match import words
from web.games.number_match.board_view import BoardView
from web.games.number_match.menu import Menu
from web.games.number_match.panels import draw_message, draw_panels
from web.shell.bridge import DomEvent, document, fresh_seed
from web.shell.host import Host, View
from web.shell.page.keys import add_shortcuts, is_for_the_game, key_of
from web.shell.page.scope import Cancel
from web.shell.sound.player import Sound

_SLICE_SECONDS = 0.005  # of searching for a hint, before the page gets a turn
_BUTTONS = {
    "undo": Command.UNDO,
    "redo": Command.REDO,
    "add": Command.ADD_ROWS,
    "reset": Command.RESET,
}
_SOUNDS = {"matched": "chime"} | dict.fromkeys(("mismatched", "blocked", "full"), "thud")


class NumbersView(View):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._root = root = host.root
        self._driver = host.drive(rules.RULES, self._show)
        self._play = play = self._driver.play
        self._adviser = rules.Adviser()
        self._hint: Hint | None = None
        self._stop_thinking: Cancel | None = None
        self._sound = Sound(host, "web.games.number_match")
        root["lesson"].set_visible(not self._game.record.cleared and not self._knows_rules())
        self._board = BoardView(host, self._game, lambda cell: play(rules.Tap(cell)))
        for name, command in _BUTTONS.items():
            host.on_click(root[name], partial(play, command))
        host.on_click(root["hint"], self._ask_for_hint)
        host.on_click(root["rewind"], self._rewind)
        host.on_click(root["new"], lambda: play(rules.NewGame(fresh_seed())))
        host.on_click(root["next"], self._play_next_level)
        host.on_click(root["got-it"], self._close_lesson)
        host.on_click(root["open"], lambda: Menu(host, self._game, play, self._open_lesson))
        host.scope.listen(document, "keydown", self._on_key)
        add_shortcuts(host.scope, root, {"y": "redo", "h": "hint", "a": "add"})
        self._draw(None)
        if "deal" in host.query:
            self._follow_link(host.query["deal"])

    def describe(self) -> dict[str, Any]:
        hint = self._hint
        return self._board.state() | {
            "hint": hint.pair if hint else None,
            "verdict": "thinking" if self._stop_thinking else hint and hint.verdict,
            "sound": self._sound.state(),
        }

    @property
    def _game(self) -> Game:
        return self._driver.state

    def _follow_link(self, deal: str) -> None:
        self._host.replace_query()  # or a reload would leave whatever is played next
        try:
            self._play(rules.OpenDeal(deal))
        except DataError as error:
            self._host.notices.show(f"That link names no deal: {error}. Your game is as it was.")

    def _show(self, before: Game, step: Step[Game, Event]) -> None:
        game, event = step.state, next(iter(step.events), None)
        if not (event or step.accepted):
            return
        if game.round.boards is not before.round.boards or game.round.turn != before.round.turn:
            self._drop_hint()
        if event:
            self._sound.play(_SOUNDS.get(event.kind, "clack"))
        elif game.cells != before.cells:  # by setGameState
            event = Event("dealt")
        self._board.show(game, event, self._hint.pair if self._hint else None)
        message = self._draw(event)
        if event:
            self._host.notices.announce(f"{words.spoken(game, event)} {message}".strip())
        if game.status == "won" != before.status:
            self._celebrate(event)
        elif before.status == "won":
            self._rescue_focus()

    def _celebrate(self, event: Event | None) -> None:
        if event and event.kind == "matched":
            self._sound.play("flourish", delay=0.25)
        self._root["lesson"].set_visible(False)
        self._root["next"].node.focus(preventScroll=True)

    def _draw(self, event: Event | None) -> str:
        """Returns the message that it shows."""
        game, hint = self._game, self._hint
        message, steps_back = words.message_for(game, event), 0
        if hint and not (event and event.pair):
            message = words.message_for_hint(game, hint) if hint.pair else message
            steps_back = 0 if hint.rewind is None else game.round.turn - hint.rewind
        draw_panels(self._root, game)
        draw_message(self._root, message, steps_back)
        return message

    def _ask_for_hint(self) -> None:
        if self._game.status != "won" and not self._stop_thinking:
            self._play(Command.TAKE_HINT)
            self._think(iter([self._hint]) if self._hint else self._adviser.think(self._game))

    def _think(self, thoughts: Iterator[Hint | None]) -> None:
        deadline = perf_counter() + _SLICE_SECONDS
        while (hint := next(thoughts)) is None:
            if perf_counter() > deadline:
                draw_message(self._root, words.THINKING)
                self._stop_thinking = self._host.scope.after(0, lambda: self._think(thoughts))
                return
        self._hint, self._stop_thinking = hint, None
        self._board.show(self._game, None, hint.pair)
        if hint.pair:
            self._board.grid.move_cursor(hint.pair[0], focus=self._board.grid.has_focus())
            self._board.reveal(*reversed(hint.pair))
        self._sound.play("clack", semitones=5)
        self._host.notices.announce(f"{self._draw(None)} {words.spoken_places(hint)}".strip())

    def _drop_hint(self) -> None:
        if self._stop_thinking:
            self._stop_thinking()
        self._hint = self._stop_thinking = None

    def _rewind(self) -> None:
        if self._hint and self._hint.rewind is not None:
            self._play(rules.Rewind(self._hint.rewind))
            self._rescue_focus()

    def _play_next_level(self) -> None:
        self._play(rules.PlayLevel(self._game.next_level, fresh_seed()))

    def _rescue_focus(self) -> None:
        """The board takes the focus from a button that has just been hidden."""
        focused = document.activeElement
        if focused == document.body or not focused.getClientRects().length:
            self._board.grid.move_cursor(self._board.grid.cursor, focus=True)

    def _knows_rules(self) -> bool:
        return self._host.saves.setting("lesson") == "seen"

    def _open_lesson(self) -> None:
        self._root["lesson"].set_visible(True)
        self._root["got-it"].node.focus()

    def _close_lesson(self) -> None:
        self._host.saves.set_setting("lesson", "seen")
        self._root["lesson"].set_visible(False)
        self._rescue_focus()

    def _on_key(self, event: DomEvent) -> None:
        if key_of(event) == "escape" and is_for_the_game(event):
            self._play(rules.Tap(None))


def mount(host: Host) -> View:
    return NumbersView(host)
