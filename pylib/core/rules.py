"""What every game gives the shell, and a bot: one `Rules`, whose states never change."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, get_args

from pylib.core.entries import PROGRESS, Changes, Entries, OnDamage, read_entry
from pylib.core.fields import Field
from pylib.core.saves import SaveFormat

State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")


class Step(NamedTuple, Generic[State, Event]):
    """What an action led to."""

    state: State
    events: tuple[Event, ...] = ()
    accepted: bool = True  # False: the state is as it was, though an event may say why
    saves: bool = True  # False: a mere tick, which can wait for the next save


class Erased(NamedTuple):
    """An event: all that the game has stored goes, even what was set aside."""


class Moment(NamedTuple):
    """The time, as the driver hands it in."""

    clock: int  # milliseconds since 1970, which jump when the device's clock is set
    day: int  # the player's own date, as `date.toordinal()`
    seconds: float  # since the moment before, by a clock that never jumps


class Rules(ABC, Generic[State, Action, Event]):
    """A game needs `actions`, `formats`, `start`, `apply` and `describe`. The rest is optional."""

    actions: ClassVar[Any]  # the union of the action classes
    formats: tuple[SaveFormat[Any], ...] = ()  # the first holds the state

    @abstractmethod
    def start(self, seed: int) -> State:
        """A new player's state."""

    @abstractmethod
    def apply(self, state: State, action: Action) -> Step[State, Event]:
        """`step`, once the action is known to be one."""

    @abstractmethod
    def describe(self, state: State) -> dict[str, Any]:
        """The state as JSON, for `getGameState()`."""

    def step(self, state: State, action: Action) -> Step[State, Event]:
        check_action(action, self.actions)
        return self.apply(state, action)

    def patch(self, state: State, changes: Mapping[str, object]) -> State:
        """For `setGameState(changes)`. Bad values are clamped or ignored."""
        return state

    def dump(self, state: State, before: State | None = None) -> dict[str, str]:
        """The texts that `load` takes, by name. Those that `before` shares may be left out."""
        return {self.formats[0].name: self.formats[0].dumps(state)}

    def load(self, entries: Entries, on_damage: OnDamage | None = None) -> State | None:
        """None if nothing is saved. A damaged entry raises `DataError`, or goes to `on_damage`."""
        state: State | None = read_entry(entries, self.formats[0], on_damage=on_damage)
        return state

    def to_json(self, action: Action) -> dict[str, Any]:
        from pylib.core.records import to_json  # a page that keeps no log never needs it

        check_action(action, self.actions)
        return {"action": type(action).__name__, **to_json(action)}

    def from_json(self, data: object) -> Action:
        """Raises `DataError` unless `data` is what `to_json` gives."""
        from pylib.core.records import from_json

        kinds = {kind.__name__: kind for kind in get_args(self.actions) or (self.actions,)}
        field = Field(data)
        action: Action = from_json(kinds[field["action"].one_of(kinds)], field)
        return action

    # The rest is what the page asks. A bot has no need of it.

    def progress(self, state: State) -> str:
        """The line on the game's card in the hub, or nothing until there is progress."""
        return ""

    def last_daily(self, state: State) -> int:
        """The day of the latest daily that is done, as `date.toordinal()`, or 0."""
        return 0

    def changes(self, state: State, before: State | None, stored: Entries) -> Changes:
        """What to write, given the state that was saved last."""
        return {**self.dump(state, before), PROGRESS: card_of(self, state) or None}

    def settling(self, state: State, stored: Entries) -> Changes:
        """What to write on looking away, if `changes` keeps a save in parts for speed."""
        return {}

    def label(self, name: str) -> str:
        """What a player calls an entry, if it is one of several: "the chat with Luna"."""
        return ""

    def passing(self, state: State, moment: Moment, action: Action | None) -> Action | None:
        """The action that brings the game up to this moment, before `action` or on a tick."""
        return None

    def hiding(self, state: State) -> Action | None:
        """What it means that the player looks away."""
        return None

    def sharing(self, stored: Entries) -> Action | None:
        """What another tab's save means to this one, where several may play at once."""
        return None


def card_of(rules: Rules[State, Any, Any], state: State) -> str:
    """What the hub reads, having no Python: the line of progress, and under it the last daily."""
    line, day = rules.progress(state), rules.last_daily(state)
    return f"{line}\n{day}" if day else line


def check_action(action: object, actions: Any) -> None:
    if not isinstance(action, actions):
        names = ", ".join(kind.__name__ for kind in get_args(actions) or (actions,))
        raise TypeError(f"{action!r:.80} is not an action here: those are {names}")


def replay(
    rules: Rules[State, Action, Any], seed: int, log: Iterable[Action | dict[str, Any]]
) -> State:
    """The state that a seed and some actions lead to. An action may be in its JSON form."""
    state = rules.start(seed)
    for entry in log:
        state = rules.step(
            state, rules.from_json(entry) if isinstance(entry, dict) else entry
        ).state
    return state
