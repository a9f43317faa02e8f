"""Which saves are kept. Labels count up, so their order survives a clock that is set back."""

from collections.abc import Iterable
from typing import NamedTuple

from pylib.idle.amounts import exact
from pylib.idle.config.definitions import Settings
from pylib.idle.rules import Report
from pylib.idle.state import Game

LATEST = "latest"
SAFETY_KINDS = ("prestige", "import", "load")  # taken just before these, and kept as one group
_KINDS = ("scheduled", "manual", *SAFETY_KINDS)


class Entry(NamedTuple):
    number: int
    kind: str

    @property
    def label(self) -> str:
        return f"{self.kind}-{self.number}"


def read_labels(labels: Iterable[str]) -> list[Entry]:
    """The numbered saves among `labels`, newest first."""
    entries = []
    for label in labels:
        kind, _, digits = label.partition("-")
        if kind in _KINDS and digits.isdecimal() and len(digits) < 16:
            entries.append(Entry(int(digits), kind))
    return sorted(entries, reverse=True)


def next_entry(entries: list[Entry], kind: str) -> Entry:
    return Entry(entries[0].number + 1 if entries else 1, kind)


def expired(settings: Settings, entries: list[Entry]) -> list[Entry]:
    """Automatic saves beyond their limits. Manual ones go only when the player says so."""
    scheduled = [entry for entry in entries if entry.kind == "scheduled"]
    safety = [entry for entry in entries if entry.kind in SAFETY_KINDS]
    return scheduled[settings.scheduled_saves :] + safety[settings.safety_saves :]


def has_manual_room(settings: Settings, entries: list[Entry]) -> bool:
    return sum(entry.kind == "manual" for entry in entries) < settings.manual_saves


@exact
def is_scheduled_save_due(game: Game, report: Report) -> bool:
    """By the game's own time, so that visits shorter than the period get their saves too."""
    period = game.config.settings.scheduled_save_seconds
    now, before = game.played / period, (game.played - report.seconds) / period
    return now.to_integral_value() > before.to_integral_value()
