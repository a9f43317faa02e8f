"""Turns drops, buttons and passing time into actions, then saves and shows what comes back."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from pylib.merge_numbers import COLUMNS, ROWS, Action, Drop, NextRow, Tile, Wait, new_game
from pylib.merge_numbers.patch import patched
from pylib.merge_numbers.saves import SAVE_FORMAT
from pylib.merge_numbers.session import Session
from pylib.merge_numbers.state import Mode
from web.games.merge_numbers import wording
from web.games.merge_numbers.clock import Clock
from web.games.merge_numbers.dialog import RestartDialog
from web.games.merge_numbers.hand import Hand
from web.games.merge_numbers.panel import URGENT_SECONDS, Panel
from web.games.merge_numbers.playback import Playback
from web.shell.bridge import document, fresh_seed
from web.shell.host import Host, View
from web.shell.sound.player import Sound

_OFF_THE_BOARD = -1


class MergeView:
    def __init__(self, host: Host) -> None:
        self._host = host
        root = host.root
        self._slot = host.saves.slot(SAVE_FORMAT)
        self._session = self._slot.load() or Session(new_game(fresh_seed()), {})
        self._sound = Sound(host, "web.games.merge_numbers")
        self._panel = Panel(root)
        self._hand = Hand(host, self)
        self._board = self._hand.board
        self._playback = Playback(host, self._board, self._sound, self._on_played_out)
        self._dialog = RestartDialog(host, self._restart, self._undo)
        self._clock = Clock(host.scope, self._catch_up)
        host.on_click(root["next"], self._call_next_row)
        host.on_click(root["undo"], self._undo)
        host.on_click(root["pause"], self._pause)
        host.on_click(root["resume"], self._resume)
        host.on_click(root["restart"], self._ask_to_restart)
        host.on_click(root["mode"], self._ask_to_restart)
        host.on_visibility(lambda visible: None if visible else self._stop_clock())
        host.before_leaving(self._leave)
        self._jump_to(self._session)
        self._hand.grid.move_cursor(COLUMNS * (ROWS - 1))
        if document.hidden:
            self._stop_clock()

    def state(self) -> dict[str, Any]:
        session, game, board = self._session, self._session.game, self._board
        timed = game.mode.pace == "timed"
        return {
            "columns": COLUMNS,
            "rows": ROWS,
            "cells": game.cells,
            "score": game.score,
            "best": session.best,
            "status": session.status,
            **game.mode._asdict(),
            "secondsToNextRow": max(game.seconds_left - self._clock.peek(), 0) if timed else None,
            "movesToNextRow": None if timed else game.moves_left,
            "nextRow": game.coming,
            "rowsPushed": game.rows_pushed,
            **self._hand.state(),
            "points": board.camera.points(COLUMNS * ROWS),
            "drawn": board.drawn(),
            "atRest": not (board.stage.is_awake or self._playback.busy),
            "drawCalls": board.stage.draw_calls,
            "framesDrawn": board.stage.frames_drawn,
            "sound": self._sound.state(),
        }

    def patch(self, changes: Mapping[str, object]) -> None:
        self._catch_up()
        session = patched(self._session, changes)
        if self._session.game.over and not session.game.over:
            self._dialog.close()
        self._jump_to(session)

    def reach(self) -> bool:
        if playing := self._session.status == "playing":
            self._playback.finish()
        return playing

    def picked_up(self, tile: Tile) -> None:
        self._sound.play("pop")

    def dropped(self, tile: Tile, onto: Tile | None) -> None:
        self._catch_up()  # a row may be due, so the tiles' cells are looked up after it
        source, target = (self._hand.cell_of(each) for each in (tile, onto))
        if source is not None:
            self._play(Drop(source, _OFF_THE_BOARD if target is None else target))

    def _call_next_row(self) -> None:
        self._clock.take()
        self._play(NextRow())

    def _catch_up(self) -> None:
        before = self._session.game.seconds_left
        self._play(Wait(self._clock.take()))
        game = self._session.game
        if game.room == 0 and 0 < ceil(game.seconds_left) < min(ceil(before), URGENT_SECONDS + 1):
            self._sound.play("tick")

    def _play(self, action: Action) -> None:
        self._session, events = self._session.played(action)
        game = self._session.game
        if not events:
            self._panel.draw_countdown(game)
            return
        self._save()
        self._draw()
        self._playback.start(events, game.mode.rule)
        self._host.notices.announce(wording.announcement(game, events))

    def _on_played_out(self) -> None:
        self._panel.draw_outlook(self._session)
        if self._session.game.over and not self._dialog.is_open:
            self._dialog.open(self._session, dismissed=lambda: None)

    def _jump_to(self, session: Session) -> None:
        """Show a session that no events lead to."""
        self._session = session
        self._save()
        self._playback.finish()
        self._board.show(session.game.columns)
        self._draw()
        self._on_played_out()

    def _undo(self) -> None:
        if self._session.past:
            self._jump_to(self._session.undone())
            self._host.notices.announce(f"Undone. Score {self._session.game.score:,}.")

    def _ask_to_restart(self) -> None:
        was_playing = self._session.status == "playing"
        self._set_paused(True)
        self._dialog.open(self._session, lambda: self._set_paused(not was_playing))

    def _restart(self, mode: Mode) -> None:
        self._session = self._session.restarted(new_game(fresh_seed(), *mode))
        self._playback.finish()
        self._board.show(())  # or the old tiles would fly to the new ones' places
        self._jump_to(self._session)
        self._hand.grid.move_cursor(COLUMNS * (ROWS - 1), focus=True)
        self._host.notices.announce(f"New game: {wording.mode_name(mode)}.")

    def _pause(self) -> None:
        self._set_paused(True)
        self._host.root["resume"].node.focus()

    def _resume(self) -> None:
        self._set_paused(False)
        self._hand.grid.move_cursor(self._hand.grid.cursor, focus=True)

    def _stop_clock(self) -> None:
        self._hand.empty()
        if self._session.game.mode.pace == "timed":
            self._set_paused(True)

    def _leave(self) -> None:
        self._stop_clock()
        self._save()

    def _set_paused(self, paused: bool) -> None:
        self._catch_up()
        self._session = self._session.with_pause(paused)
        self._save()
        self._draw()

    def _save(self) -> None:
        self._slot.save(self._session)
        if best := max(self._session.bests.values(), default=0):
            self._host.saves.set_progress(f"Best score: {best:,}")

    def _draw(self) -> None:
        session = self._session
        playing = session.status == "playing"
        self._clock.set_running(playing and session.game.mode.pace == "timed")
        self._hand.follow(session.game)
        if not playing:
            self._hand.empty()
        self._panel.draw(session)


def mount(host: Host) -> View:
    return MergeView(host)
