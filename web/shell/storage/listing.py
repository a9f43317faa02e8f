"""A game as the shell knows it, and where its entries live. docs/saves.md has the table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

PREFIX = "pocket-arcade:"


class Listing(NamedTuple):
    """The parts of a game.json that the shell needs."""

    route: str
    package: str
    title: str
    tabs: str
    keys: Sequence[str]
    lasting: Sequence[str]
    progress: dict[str, Any]

    @property
    def claim_key(self) -> str:
        return f"{PREFIX}tabs:{self.route}"

    def key_for(self, name: str) -> str:
        return name if name in self.keys else f"{PREFIX}{self.route}:{name}"

    def name_for(self, key: str) -> str | None:
        """None if the key is not this game's."""
        name = key.removeprefix(self.key_for(""))
        return name if name != key or key in self.keys else None
