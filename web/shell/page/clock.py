"""The device's clocks, read for the driver."""

from time import monotonic, time

from pylib.core.rules import Moment
from web.shell.bridge import window

_FIRST_DAY_OF_1970 = 719_163  # as `date.toordinal()` counts
_DAY_MINUTES = 24 * 60


class Clock:
    def __init__(self) -> None:
        self._last = monotonic()
        self._minute: int | None = None
        self._day = 0

    def __call__(self) -> Moment:
        before, self._last = self._last, monotonic()
        clock = round(time() * 1000)
        if self._minute != (minute := clock // 60_000):  # a Date costs several crossings
            local = minute - int(window.Date.new().getTimezoneOffset())
            self._minute, self._day = minute, local // _DAY_MINUTES + _FIRST_DAY_OF_1970
        return Moment(clock, self._day, self._last - before)
