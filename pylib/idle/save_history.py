"""Which saves are kept. Labels count up, so their order survives a clock that is set back."""

from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from pylib.core import DataError, SaveFormat
from pylib.core.entries import Changes, Entries, entry_name, labels_of
from pylib.idle.amounts import exact
from pylib.idle.config.definitions import Settings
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


def stored(names: Entries, save_format: SaveFormat[Game]) -> list[Entry]:
    """The numbered saves, newest first."""
    entries = []
    for label in labels_of(names, save_format):
        kind, _, digits = label.partition("-")
        if kind in _KINDS and digits.isdecimal() and len(digits) < 16:
            entries.append(Entry(int(digits), kind))
    return sorted(entries, reverse=True)


def added(names: Entries, save_format: SaveFormat[Game], kind: str, game: Game) -> Changes:
    """One more save, and then the removal of those that it pushes out."""
    entries = stored(names, save_format)
    entry = Entry(entries[0].number + 1 if entries else 1, kind)
    spared = _furthest(names, save_format, entries, game) if kind in SAFETY_KINDS else None
    gone = _expired(game.config.settings, [entry, *entries], spared)
    changes: Changes = {entry_name(save_format, entry.label): save_format.dumps(game)}
    return changes | {entry_name(save_format, old.label): None for old in gone}


def _furthest(
    names: Entries, save_format: SaveFormat[Game], entries: list[Entry], game: Game
) -> Entry | None:
    """The safety save that has come furthest, unless `game` has come as far."""
    furthest, record = None, distance(game)
    for entry in entries:
        if entry.kind in SAFETY_KINDS:
            with suppress(DataError):  # a damaged save holds no game to spare
                saved = distance(save_format.loads(names[entry_name(save_format, entry.label)]))
                if saved > record:
                    furthest, record = entry, saved
    return furthest


def distance(game: Game) -> tuple[int, Decimal]:
    """How far a game has come. Play never lowers it."""
    return sum(game.points.values()), game.earned[game.config.primary]


def _expired(settings: Settings, entries: list[Entry], spared: Entry | None) -> list[Entry]:
    """Automatic saves beyond their limits. Manual ones go only when the player says so."""
    scheduled = [entry for entry in entries if entry.kind == "scheduled"]
    safety = [entry for entry in entries if entry.kind in SAFETY_KINDS and entry != spared]
    room = max(settings.safety_saves - bool(spared), 1)
    return scheduled[settings.scheduled_saves :] + safety[room:]


def has_manual_room(settings: Settings, entries: list[Entry]) -> bool:
    return sum(entry.kind == "manual" for entry in entries) < settings.manual_saves


@exact
def is_due(period: int, before: Game, game: Game) -> bool:
    """By the game's own time, so that visits shorter than the period get their saves too."""
    return (game.played / period).to_integral_value() > (before.played / period).to_integral_value()
