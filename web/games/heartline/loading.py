"""Fetches and warms the dialogue, and then each companion's own part as it is wanted."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from time import perf_counter

from pylib.heartline import COMPANIONS
from pylib.heartline.queries import warming_steps
from web.shell.bridge import window
from web.shell.host import Host
from web.shell.page.notices import Offer

_SHARED = "dialogue"  # the other packs are named by companion
_HEAD_START = 0.05  # seconds for the roster to paint
_SLICE = 0.006  # of work, before taps and keys get their turn
_TOPIC = "loading"

_warm: set[str] = set()  # outlives a visit, as the imports and tables do


class Loader:
    def __init__(
        self, host: Host, ready: Callable[[str], None], changed: Callable[[], None]
    ) -> None:
        self._host = host
        self._ready = ready
        self._changed = changed
        self._wanted: Collection[str] = ()
        self._asked: set[str] = set()
        self._failed: set[str] = set()
        self._is_told = False
        self._work: dict[str, Iterator[object]] = {}
        self._is_working = False
        host.scope.after(_HEAD_START, partial(self._fetch, _SHARED))
        host.scope.listen(window, "online", lambda _: self._retry())

    def missing(self) -> tuple[str, ...]:
        """The companions who cannot answer yet."""
        return tuple(key for key in COMPANIONS if key not in _warm)

    def has_failed(self, companion_id: str) -> bool:
        return not self._failed.isdisjoint({_SHARED, companion_id})

    def want(self, companion_ids: Collection[str]) -> None:
        """These, and no longer any others. One that failed while unwanted is tried again."""
        new, self._wanted = set(companion_ids).difference(self._wanted), companion_ids
        for companion_id in new:
            self._fetch(_SHARED)
            self._fetch(companion_id)
        self._tell()

    def _fetch(self, name: str) -> None:
        if name not in _warm and name not in self._asked:
            self._asked.add(name)
            self._failed.discard(name)
            self._host.load_pack(name, partial(self._arrive, name), partial(self._fail, name))

    def _arrive(self, name: str) -> None:
        self._work[name] = warming_steps(None if name == _SHARED else name)
        if not self._is_working:
            self._go_on()

    def _go_on(self) -> None:
        name = next((name for name in self._work if name == _SHARED or _SHARED in _warm), None)
        self._is_working = name is not None
        if name:
            self._host.scope.after(0, partial(self._do_a_slice, name))

    def _do_a_slice(self, name: str) -> None:
        end = perf_counter() + _SLICE
        if not any(perf_counter() > end for _ in self._work[name]):
            del self._work[name]
            _warm.add(name)
            if name != _SHARED:
                self._ready(name)
        self._go_on()

    def _fail(self, name: str) -> None:
        self._asked.discard(name)
        self._failed.add(name)
        self._is_told = False
        self._changed()

    def _retry(self) -> None:
        for name in tuple(self._failed):
            self._fetch(name)
        self._changed()

    def _tell(self) -> None:
        is_stuck = any(map(self.has_failed, self._wanted))
        if not is_stuck:
            self._host.notices.dismiss(_TOPIC)
        elif not self._is_told:
            self._host.notices.show(
                "The replies could not be downloaded. Check your connection, then try again or "
                "reload. What you have sent is saved.",
                Offer("Try again", self._retry),
                topic=_TOPIC,
            )
        self._is_told = is_stuck
