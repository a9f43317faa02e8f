"""Looks for a hint a slice at a time, so that the page stays alive meanwhile."""

from collections.abc import Callable, Iterator
from time import perf_counter

from pylib.number_match import Adviser, Game, Hint
from pylib.number_match.queries import Pair
from web.shell.page.scope import Cancel, Scope

_SLICE_SECONDS = 0.004


class Hints:
    def __init__(self, scope: Scope) -> None:
        self.latest: Hint | None = None
        self._scope = scope
        self._adviser = Adviser()
        self._stop: Cancel | None = None

    @property
    def pair(self) -> Pair | None:
        return self.latest.pair if self.latest else None

    @property
    def is_thinking(self) -> bool:
        return self._stop is not None

    def ask(self, game: Game, answered: Callable[[Hint], object]) -> None:
        self._think(iter([self.latest]) if self.latest else self._adviser.think(game), answered)

    def forget(self) -> None:
        """The board has changed."""
        if self._stop:
            self._stop()
        self.latest = self._stop = None

    def _think(self, thoughts: Iterator[Hint | None], answered: Callable[[Hint], object]) -> None:
        deadline = perf_counter() + _SLICE_SECONDS
        while (hint := next(thoughts)) is None:
            if perf_counter() > deadline:
                self._stop = self._scope.after(0, lambda: self._think(thoughts, answered))
                return
        self.latest, self._stop = hint, None
        answered(hint)
