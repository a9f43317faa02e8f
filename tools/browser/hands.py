"""A player's hands on an open game, the same whichever driver moves them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

Point = Sequence[float]


class Hands(ABC):
    @abstractmethod
    def evaluate(self, expression: str) -> Any: ...

    @abstractmethod
    def wait_for(self, expression: str) -> None: ...

    @abstractmethod
    def tap(self, selector: str) -> None:
        """Tap the first element that matches a plain CSS selector."""

    @abstractmethod
    def tap_point(self, point: Point) -> None: ...

    @abstractmethod
    def drag(self, start: Point, end: Point) -> None: ...

    @abstractmethod
    def write(self, selector: str, text: str) -> None:
        """Type into a text box and press Enter."""

    def state(self) -> Any:
        return self.evaluate("getGameState()")

    def until(self, condition: str) -> Any:
        """Wait until a JavaScript condition on `state` holds, and return that state."""
        self.wait_for(f"window.getGameState && ((state) => {condition})(getGameState())")
        return self.state()

    def wait_until_ready(self, route: str) -> None:
        self.wait_for(f"document.documentElement?.dataset.ready === '{route}'")
