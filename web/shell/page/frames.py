"""An animation loop that asks for frames only while something moves."""

from collections.abc import Callable

from web.shell.bridge import window
from web.shell.page.scope import Scope

_FIRST_STEP = 1 / 60
_LONGEST_STEP = 0.1  # after a stall, motion resumes rather than leaps


class FrameLoop:
    """Calls `step(seconds since the last frame)` until it returns False; `wake` restarts it."""

    def __init__(self, scope: Scope, step: Callable[[float], bool]) -> None:
        self._scope = scope
        self._step = step
        self._callback = scope.proxy(self._on_frame)
        self._request: int | None = None
        self._last_time: float | None = None
        scope.defer(self.stop)

    @property
    def is_awake(self) -> bool:
        return self._request is not None

    def wake(self) -> None:
        if self._request is None and not self._scope.closed:
            self._request = window.requestAnimationFrame(self._callback)

    def stop(self) -> None:
        if self._request is not None:
            window.cancelAnimationFrame(self._request)
        self._request = self._last_time = None

    def _on_frame(self, milliseconds: float) -> None:
        now = milliseconds / 1000
        elapsed = _FIRST_STEP if self._last_time is None else now - self._last_time
        self._request = self._last_time = None
        if self._step(min(max(elapsed, 0.0), _LONGEST_STEP)):
            self._last_time = now
            self.wake()
