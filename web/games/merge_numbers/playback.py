"""Plays a turn's events in order. The rules are already past them, so input never waits."""

from collections.abc import Sequence
from contextlib import suppress

from pylib.merge_numbers import Ended, Event, Merged, Mode, Refused, RowPushed
from web.games.merge_numbers.board import Board
from web.games.merge_numbers.cheers import Cheers
from web.games.merge_numbers.looks import chime_semitones
from web.shell.bridge import JsException, window
from web.shell.host import Host
from web.shell.page.scope import Callback, Cancel
from web.shell.sound.player import Sound

_BEAT_SECONDS = 0.21
_LAST_LOOK_SECONDS = 0.7  # at the full board, before "Game Over" covers it
_WIN_SECONDS = 1.4  # at the winning tile, before its card does
_VIBRATION_MILLISECONDS = 10
_EFFECTS = {Refused: "thud", RowPushed: "woosh", Ended: "womp"}


class Playback:
    """Calls `advanced` after each event, and `finished` after the last."""

    def __init__(
        self, host: Host, board: Board, sound: Sound, advanced: Callback, finished: Callback
    ) -> None:
        self.won = False  # in the latest turn
        self._scope = host.scope
        self._cheers = Cheers(host)
        self._board = board
        self._sound = sound
        self._advanced = advanced
        self._finished = finished
        self._mode = Mode()
        self._chain: list[Merged] = []
        self._waiting: list[Event] = []
        self._cancel: Cancel | None = None

    @property
    def busy(self) -> bool:
        return self._cancel is not None

    @property
    def has_caught_up(self) -> bool:
        return not self._waiting

    @property
    def owed(self) -> list[Merged]:
        """The merges still to be shown, whose points and refunds the panel holds back."""
        return [event for event in self._waiting if isinstance(event, Merged)]

    def start(self, events: Sequence[Event], mode: Mode) -> None:
        self.finish()
        self._mode, self._chain, self._waiting = mode, [], list(events)
        self.won = any(merge.wins for merge in self.owed)
        # All at once, on the audio clock, so that a chain keeps its rhythm whatever the frames do.
        for beat, event in enumerate(events):
            self._sound_out(event, beat * _BEAT_SECONDS)
        if self.owed and hasattr(window.navigator, "vibrate"):
            with suppress(JsException):
                window.navigator.vibrate(_VIBRATION_MILLISECONDS)
        self._advance()

    def finish(self) -> None:
        """Skip to the end."""
        while self._cancel:
            self._cancel()
            self._advance()

    def _advance(self) -> None:
        self._cancel = None
        event = self._waiting.pop(0) if self._waiting else None
        if isinstance(event, Merged):
            self._chain.append(event)
            self._cheers.merged(self._chain, self._mode, self._board.merge(event))
        elif isinstance(event, RowPushed):
            self._board.show(event.columns, rising=True)
        self._advanced()
        if self._waiting:
            self._cancel = self._scope.after(_BEAT_SECONDS, self._advance)
        elif event is not None and (self.won or isinstance(event, Ended)):
            seconds = _WIN_SECONDS if self.won else _LAST_LOOK_SECONDS
            self._cancel = self._scope.after(seconds, self._advance)
        else:
            self._finished()

    def _sound_out(self, event: Event, delay: float) -> None:
        if not isinstance(event, Merged):
            self._sound.play(_EFFECTS[type(event)], delay=delay)
            return
        self._sound.play("chime", chime_semitones(event.grown.value, self._mode.rule), delay)
        if event.is_new_top:
            self._sound.play("fanfare" if event.wins else "flourish", delay=delay)
