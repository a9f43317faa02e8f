"""Versioned saves: `{"format": NAME, "version": N, "state": …}`."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from pylib.core.fields import DataError, Field
from pylib.core.json_text import DEFAULT_SIZE_LIMIT, parse_json

State = TypeVar("State")
Migration = Callable[[Field], object]

_ENCODER = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, allow_nan=False, separators=(",", ":")
)


class NewerSaveError(DataError):
    """Nothing need be wrong with the save: it is this code that is out of date."""


class SaveFormat(Generic[State]):
    """Turns one kind of state into text and back.

    `migrations[0]` takes the raw state of version 1 to version 2, and so on, so the current
    version is one more than their number. `decode` only ever sees the current version.
    """

    def __init__(
        self,
        name: str,
        encode: Callable[[State], Any],
        decode: Callable[[Field], State],
        migrations: Sequence[Migration] = (),
        size_limit: int = DEFAULT_SIZE_LIMIT,
    ) -> None:
        self.name = name
        self.version = len(migrations) + 1
        self.size_limit = size_limit
        self._encode = encode
        self._decode = decode
        self._migrations = migrations

    def dumps(self, state: State) -> str:
        envelope = {"format": self.name, "version": self.version, "state": self._encode(state)}
        return _ENCODER.encode(envelope)

    def loads(self, data: str | bytes) -> State:
        """Any input gives a valid state or raises `DataError`."""
        envelope = parse_json(data, self.size_limit)
        if not isinstance(envelope, dict) or envelope.get("format") != self.name:
            raise DataError(f"it is not a Pocket Arcade “{self.name}” file")
        fields = Field(envelope)
        version = fields["version"].integer(1)
        if version > self.version:
            raise NewerSaveError("it comes from a newer release of Pocket Arcade")
        state = fields["state"]
        for migrate in self._migrations[version - 1 :]:
            state = Field(migrate(state), state.path)
        return self._decode(state)
