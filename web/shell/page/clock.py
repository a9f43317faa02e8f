"""The device's clocks, read for the driver."""

from pylib.core.rules import Moment
from web.shell.bridge import window

_FIRST_DAY_OF_1970 = 719_163  # as `date.toordinal()` counts
_DAY_MINUTES = 24 * 60


class Clock:
    def __init__(self) -> None:
        self._performance = window.performance
        self._last = self._performance.now()

    def __call__(self) -> Moment:
        before, self._last = self._last, self._performance.now()
        date = window.Date.new()
        clock = int(date.getTime())
        day = (clock // 60_000 - int(date.getTimezoneOffset())) // _DAY_MINUTES
        return Moment(clock, day + _FIRST_DAY_OF_1970, (self._last - before) / 1000)
