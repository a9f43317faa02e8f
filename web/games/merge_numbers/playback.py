"""Plays a turn's events in order. The rules are already past them, so input never waits."""

from contextlib import suppress

from pylib.merge_numbers import ROWS, Ended, Event, Merged, Refused, RowPushed
from pylib.merge_numbers.queries import Rule
from web.games.merge_numbers.board import Board
from web.games.merge_numbers.looks import chime_semitones
from web.shell.bridge import JsException, window
from web.shell.host import Host
from web.shell.page.scope import Callback, Cancel
from web.shell.sound.player import Sound

_BEAT_SECONDS = 0.19
_LAST_LOOK_SECONDS = 0.7  # at the full board, before "Game Over" covers it
_GAIN_SECONDS = 0.8
_VIBRATION_MILLISECONDS = 10


class Playback:
    def __init__(self, host: Host, board: Board, sound: Sound, finished: Callback) -> None:
        self._host = host
        self._board = board
        self._sound = sound
        self._finished = finished
        self._waiting: list[Event] = []
        self._cancel: Cancel | None = None
        self._remove_gain: Callback = lambda: None

    @property
    def busy(self) -> bool:
        return self._cancel is not None

    def start(self, events: list[Event], rule: Rule) -> None:
        self.finish()
        # All at once, on the audio clock, so that a chain keeps its rhythm whatever the frames do.
        for beat, event in enumerate(events):
            self._sound_out(event, rule, beat * _BEAT_SECONDS)
        if isinstance(events[0], Merged) and hasattr(window.navigator, "vibrate"):
            with suppress(JsException):
                window.navigator.vibrate(_VIBRATION_MILLISECONDS)
        self._waiting = list(events)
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
            self._show_gain(event, self._board.merge(event))
        elif isinstance(event, RowPushed):
            self._board.show(event.columns, rising=True)
        if isinstance(event, Ended):
            self._cancel = self._host.scope.after(_LAST_LOOK_SECONDS, self._advance)
        elif self._waiting:
            self._cancel = self._host.scope.after(_BEAT_SECONDS, self._advance)
        else:
            self._finished()

    def _sound_out(self, event: Event, rule: Rule, delay: float) -> None:
        if isinstance(event, Merged):
            self._sound.play("chime", chime_semitones(event.grown.value, rule), delay)
        else:
            effects = {Refused: "thud", RowPushed: "woosh", Ended: "womp"}
            self._sound.play(effects[type(event)], delay=delay)

    def _show_gain(self, event: Merged, x: float) -> None:
        """Above the column, where it hides no tile. A chain's label replaces the one before."""
        if event.link:
            self._remove_gain()
        gain = self._host.root["gain"].instantiate()
        gain["points"].set_text(f"+{event.points:,}")
        gain["chain"].set_text(f"Chain of {event.link + 1}" if event.link else "")
        gain.set_attribute("data-chain", event.link > 0)
        gain.set_style("--x", str(x))
        gain.set_style("--y", str(ROWS - len(event.columns[int(x)])))
        self._host.root["overlay"].node.append(gain.node)
        self._remove_gain = self._host.scope.defer(gain.node.remove)
        self._host.scope.after(_GAIN_SECONDS, self._remove_gain)
