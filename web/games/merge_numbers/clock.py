"""Measures the time that passes while a Timed game is being played."""

from web.shell.bridge import window
from web.shell.page.scope import Callback, Cancel, Scope

_TICK_SECONDS = 0.2  # the meter's CSS transition takes as long


class Clock:
    def __init__(self, scope: Scope, tick: Callback) -> None:
        self._scope = scope
        self._tick = tick
        self._stop: Cancel | None = None
        self._since = 0.0

    def set_running(self, running: bool) -> None:
        if running and not self._stop:
            self._since = _now()
            self._stop = self._scope.every(_TICK_SECONDS, self._tick)
        elif self._stop and not running:
            self._stop()
            self._stop = None

    def peek(self) -> float:
        return _now() - self._since if self._stop else 0.0

    def take(self) -> float:
        """The seconds since they were last taken."""
        seconds = self.peek()
        self._since += seconds
        return seconds


def _now() -> float:
    return float(window.performance.now()) / 1000
