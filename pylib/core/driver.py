"""Runs every turn of every game: let time pass, step, save, show. Its devices are handed in."""

from collections.abc import Callable, Mapping
from typing import Generic, Literal, Protocol

from pylib.core.entries import Changes, Entries
from pylib.core.fields import DataError
from pylib.core.rules import Action, Erased, Event, Moment, Rules, State, Step

# "held" is in memory only, for want of room. "refused" is lost to another tab's newer save.
Written = Literal["stored", "held", "refused"]


class Store(Protocol):
    """One game's corner of storage."""

    @property
    def entries(self) -> Entries: ...
    def change(self, changes: Changes) -> Written: ...
    def set_aside(self, name: str, error: DataError) -> None: ...


class Driver(Generic[State, Action, Event]):
    def __init__(
        self,
        rules: Rules[State, Action, Event],
        store: Store,
        clock: Callable[[], Moment],
        show: Callable[[State, Step[State, Event]], object],
        seed: int,
    ) -> None:
        self.rules = rules
        self._store = store
        self._clock = clock
        self._show = show
        self.damaged: list[str] = []  # the entries that could not be opened
        loaded = rules.load(dict(store.entries), self._set_aside)
        self.state = rules.start(seed) if loaded is None else loaded
        self._saved = None if self.damaged else loaded

    def play(self, action: Action | None) -> Step[State, Event]:
        """One turn, shown as one step. It returns the action's own part of that."""
        before = self.state
        passed = self._take(self.rules.passing(before, self._clock(), action))
        step = self._take(action)
        accepted = passed.accepted or step.accepted
        self._show(before, Step(self.state, passed.events + step.events, accepted))
        return step

    def tick(self) -> None:
        """A turn in which only time passes."""
        self.play(None)

    def hide(self) -> None:
        """The player looks away, and may never come back."""
        self.play(self.rules.hiding(self.state))
        self.save()
        if changes := self.rules.settling(self.state, self._store.entries):
            self._write(changes)

    def patch(self, changes: Mapping[str, object]) -> None:
        self.tick()
        self.replace(self.rules.patch(self.state, changes))

    def replace(self, state: State) -> None:
        """Go on from a state that no action leads to, such as an imported one."""
        before, self.state = self.state, state
        self.save()
        self._show(before, Step(state, accepted=state is not before))

    def save(self) -> None:
        if self.state is not self._saved:
            self._write(self.rules.changes(self.state, self._saved, self._store.entries))

    def _take(self, action: Action | None) -> Step[State, Event]:
        if action is None:
            return Step(self.state, accepted=False)
        step = self.rules.step(self.state, action)
        self.state = step.state
        if any(isinstance(event, Erased) for event in step.events):
            self._write(dict.fromkeys(self._store.entries))
        elif step.accepted and step.saves:
            self.save()
        return step

    def _write(self, changes: Changes) -> None:
        if self._store.change(changes) != "refused":
            self._saved = self.state

    def _set_aside(self, name: str, error: DataError) -> None:
        self.damaged.append(name)
        self._store.set_aside(name, error)
