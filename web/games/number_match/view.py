"""Turns taps and keys into the actions of Numbers, and shows the game that comes back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pylib import number_match as rules
from pylib.core import DataError, Step
from pylib.number_match import Command, Event, Game, Hint
from pylib.number_match.queries import goals_of, is_visiting, next_puzzle
from web.games.number_match import words
from web.games.number_match.board_view import BoardView
from web.games.number_match.hints import Hints
from web.games.number_match.menu import Menu, opening
from web.games.number_match.panels import draw_advice, draw_panels, open_scoring
from web.games.number_match.win import draw_win, share_result
from web.shell.bridge import DomEvent, document, fresh_seed
from web.shell.host import Host, View
from web.shell.page.keys import add_shortcuts, is_for_the_game, key_of
from web.shell.sound.player import Sound

_STAR_SEMITONES = (0, 4, 7)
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
        self._hints = Hints(host.scope)
        self._way_back: rules.Action = Command.REDO_ALL
        self._sound = Sound(host, "web.games.number_match")
        root["lesson"].set_visible(not self._game.record.cleared and not self._knows_rules())
        self._board = BoardView(host, self._game, lambda cell: play(rules.Tap(cell)))
        for name, command in _BUTTONS.items():
            host.on_click(root[name], partial(play, command))
        host.on_click(root["hint"], lambda: self._ask(self._show_hint))
        host.on_click(root["rewind"], lambda: self._ask(self._rewind))
        host.on_click(root["new"], self._move_on)
        host.on_click(root["return"], lambda: play(self._way_back))
        host.on_click(root["next"], lambda: play(opening(next_puzzle(self._game))))
        host.on_click(root["again"], lambda: play(rules.OpenDeal(self._game.deal)))
        host.on_click(root["share"], lambda: share_result(host, self._game))
        host.on_click(root["boards"], self._open_menu)
        host.on_click(root["scoring"], lambda: open_scoring(host, self._game))
        host.on_click(root["got-it"], self._close_lesson)
        host.on_click(root["open"], self._open_menu)
        host.scope.listen(document, "keydown", self._on_key)
        add_shortcuts(host.scope, root, {"y": "redo", "h": "hint", "a": "add", "w": "rewind"})
        self._draw(None)
        if "deal" in host.query:
            self._follow_link(host.query["deal"])

    def describe(self) -> dict[str, Any]:
        hint = self._hints.latest
        return self._board.state() | {
            "hint": self._hints.pair,
            "verdict": "thinking" if self._hints.is_thinking else hint and hint.verdict,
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
        played, earlier = game.round, before.round
        if played.positions is not earlier.positions or played.turn != earlier.turn:
            self._hints.forget()
        if event:
            self._sound.play(_SOUNDS.get(event.kind, "clack"))
        elif game.cells != before.cells:  # by setGameState
            event = Event("dealt")
        self._board.show(game, event, self._hints.pair)
        was_on_return = self._root["return"].node == document.activeElement
        message = self._draw(event)
        if event and event.given_up:
            self._offer_return(rules.OpenDeal(event.given_up))
        if event:
            self._host.notices.announce(f"{words.spoken(game, event)} {message}".strip())
        if game.status == "won" != before.status:
            self._celebrate(event)
        elif game.status != before.status != "playing" or was_on_return:
            self._rescue_focus()  # from the card, Rewind or Return

    def _celebrate(self, event: Event | None) -> None:
        if event and event.kind == "matched":
            self._sound.play("flourish", delay=0.25)
            for number, met in enumerate(goals_of(self._game.round).met):
                if met:  # as each lands on the card
                    self._sound.play("star", _STAR_SEMITONES[number], 1.15 + 0.3 * number)
        self._root["lesson"].set_visible(False)
        self._root["next"].node.focus(preventScroll=True)

    def _draw(self, event: Event | None) -> str:
        """Returns the message that it shows."""
        game, hint = self._game, self._hints.latest
        message = words.message_for(game, event)
        if hint and not (event and event.pair):
            message = words.message_for_hint(game, hint)
        draw_panels(self._root, game)
        draw_advice(self._root, game, message, hint)
        draw_win(self._root["won"], game)
        return message

    def _show_hint(self, hint: Hint) -> None:
        self._board.show(self._game, None, hint.pair)
        if hint.pair:
            self._board.grid.move_cursor(hint.pair[0], focus=self._board.grid.has_focus())
            self._board.reveal(*reversed(hint.pair))
        self._sound.play("clack", semitones=5)
        self._host.notices.announce(f"{self._draw(None)} {words.spoken_places(hint)}".strip())

    def _rewind(self, hint: Hint) -> None:
        if hint.rewind is None:
            self._show_hint(hint)
            return
        message = words.message_for_rewind(self._game.round.turn - hint.rewind)
        self._play(rules.Rewind(hint.rewind))
        draw_advice(self._root, self._game, message)
        self._offer_return(Command.REDO_ALL)  # it may have gone further back than was wished
        self._host.notices.announce(message)
        self._rescue_focus()

    def _offer_return(self, way_back: rules.Action) -> None:
        self._way_back = way_back
        self._root["return"].set_visible(True)

    def _move_on(self) -> None:
        level, seed = self._game.record.level, fresh_seed()
        self._play(rules.PlayLevel(level, seed) if is_visiting(self._game) else rules.NewGame(seed))

    def _ask(self, answered: Callable[[Hint], object]) -> None:
        if self._game.status != "won" and not self._hints.is_thinking:
            self._play(Command.TAKE_HINT)
            self._hints.ask(self._game, answered)
            if self._hints.is_thinking:
                draw_advice(self._root, self._game, words.THINKING)

    def _open_menu(self) -> None:
        self._driver.tick()  # the day may have changed
        Menu(self._host, self._game, self._play, self._open_lesson)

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
