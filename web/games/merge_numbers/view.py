"""Turns drops and buttons into actions, and shows the steps that come back."""

from math import ceil
from typing import Any

from pylib import merge_numbers as rules
from pylib.core import Step
from pylib.merge_numbers import COLUMNS, ROWS, Event, Game, Mode, Session, Tile
from web.games.merge_numbers import wording
from web.games.merge_numbers.dialog import open_restart_dialog
from web.games.merge_numbers.hand import Hand
from web.games.merge_numbers.panel import URGENT_SECONDS, Panel
from web.games.merge_numbers.playback import Playback
from web.shell.bridge import fresh_seed
from web.shell.host import Host, View
from web.shell.page.dialogs import Dialog
from web.shell.page.keys import add_shortcuts
from web.shell.page.scope import Callback
from web.shell.sound.player import Sound

_OFF_THE_BOARD = -1
_FIRST_CELL = COLUMNS * (ROWS - 1)
_TICK_SECONDS = 0.2  # the meter's CSS transition takes as long


class MergeView(View):
    def __init__(self, host: Host) -> None:
        self._host = host
        root = host.root
        self._driver = driver = host.drive(rules.RULES, self._show)
        self._sound = Sound(host, "web.games.merge_numbers")
        self._panel = Panel(root)
        self._hand = Hand(host, self)
        self._board = self._hand.board
        self._playback = Playback(host, self._board, self._sound, self._on_played_out)
        self._dialog: Dialog | None = None
        host.on_click(root["next"], lambda: driver.play(rules.NextRow()))
        host.on_click(root["undo"], self._undo)
        host.on_click(root["pause"], self._pause)
        host.on_click(root["resume"], self._resume)
        host.on_click(root["restart"], self._ask_to_restart)
        host.on_click(root["mode"], self._ask_to_restart)
        host.on_visibility(lambda _: self._hand.empty())
        add_shortcuts(host.scope, root, {})
        self._draw(driver.state)
        self._jump_to(driver.state)
        self._hand.grid.move_cursor(_FIRST_CELL)

    def describe(self) -> dict[str, Any]:
        board = self._board
        return self._hand.state() | {
            "points": board.camera.points(COLUMNS * ROWS),
            "drawn": board.drawn(),
            "atRest": not (board.stage.is_awake or self._playback.busy),
            "drawCalls": board.stage.draw_calls,
            "framesDrawn": board.stage.frames_drawn,
            "sound": self._sound.state(),
        }

    def reach(self) -> bool:
        if playing := self._driver.state.status == "playing":
            self._playback.finish()
        return playing

    def picked_up(self, tile: Tile) -> None:
        self._sound.play("pop")

    def dropped(self, tile: Tile, onto: Tile | None) -> None:
        self._driver.tick()  # a row may be due, so the tiles' cells are looked up after it
        source, target = (self._hand.cell_of(each) for each in (tile, onto))
        if source is not None:
            self._driver.play(rules.Drop(source, _OFF_THE_BOARD if target is None else target))

    def _undo(self) -> None:
        if (step := self._driver.play(rules.Undo())).accepted:
            self._host.notices.announce(f"Undone. Score {step.state.game.score:,}.")

    def _ask_to_restart(self) -> None:
        was_paused = self._driver.state.paused
        self._driver.play(rules.Pause())
        self._open_dialog(lambda: self._driver.play(rules.Pause(was_paused)))

    def _restart(self, mode: Mode) -> None:
        self._board.show(())  # or the old tiles would fly to the new ones' places
        self._driver.play(rules.Restart(fresh_seed(), *mode))
        self._hand.grid.move_cursor(_FIRST_CELL, focus=True)
        self._host.notices.announce(f"New game: {wording.mode_name(mode)}.")

    def _pause(self) -> None:
        self._driver.play(rules.Pause())
        self._host.root["resume"].node.focus()

    def _resume(self) -> None:
        self._driver.play(rules.Pause(False))
        self._hand.grid.move_cursor(self._hand.grid.cursor, focus=True)

    def _show(self, before: Session, step: Step[Session, Event]) -> None:
        session, game = step.state, step.state.game
        if _is_mere_tick(before, step):
            self._count_down(before.game, game)
            return
        self._draw(session)
        if step.events:
            self._playback.start(list(step.events), game.mode.rule)
            self._host.notices.announce(wording.announcement(game, list(step.events)))
        elif _without_clock(game) != _without_clock(before.game):
            if self._dialog and before.game.over and not game.over:
                self._dialog.close()
            self._jump_to(session)

    def _count_down(self, before: Game, game: Game) -> None:
        self._panel.draw_countdown(game)
        left = ceil(game.seconds_left)
        if game.room == 0 and 0 < left < min(ceil(before.seconds_left), URGENT_SECONDS + 1):
            self._sound.play("tick")

    def _draw(self, session: Session) -> None:
        self._host.set_ticking(_TICK_SECONDS if session.is_on_the_clock else None)
        self._hand.follow(session.game)
        if session.status != "playing":
            self._hand.empty()
        self._panel.draw(session)

    def _jump_to(self, session: Session) -> None:
        """Show a board that no events lead to."""
        self._playback.finish()
        self._board.show(session.game.columns)
        self._on_played_out()

    def _on_played_out(self) -> None:
        self._panel.draw_outlook(self._driver.state)
        if self._driver.state.game.over and not (self._dialog and self._dialog.is_open):
            self._open_dialog()

    def _open_dialog(self, dismissed: Callback | None = None) -> None:
        session = self._driver.state
        self._dialog = open_restart_dialog(
            self._host, session, self._restart, self._undo, dismissed
        )


def _is_mere_tick(before: Session, step: Step[Session, Event]) -> bool:
    after = step.state
    is_same_board = _without_clock(before.game) == _without_clock(after.game)
    return not step.events and is_same_board and before.paused == after.paused


def _without_clock(game: Game) -> Game:
    return game._replace(seconds_left=0)


def mount(host: Host) -> View:
    return MergeView(host)
