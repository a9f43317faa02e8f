"""Reads the notation of docs/sound.md into timed notes. It needs no browser."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

Sheet = Mapping[str, Any]  # a part of a sound.json

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_DYNAMICS = {"!": 1.35, "?": 0.55}


class Note(NamedTuple):
    start: float  # in seconds, like `seconds`
    seconds: float
    pitch: int  # as MIDI counts: C4 is 60
    level: float
    track: int


def pitch_of(name: str) -> int:
    letter, accidental, octave = name[:1], name[1:-1], name[-1:]
    if letter not in _SEMITONES or accidental not in _ACCIDENTALS or not octave.isdecimal():
        raise ValueError(f"{name!r} is not a note such as C4, F#3 or Bb5")
    return 12 * (int(octave) + 1) + _SEMITONES[letter] + _ACCIDENTALS[accidental]


def frequency_of(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def length_of(piece: Sheet) -> float:
    """The seconds that the bars take, without the ring of the last notes."""
    return _bar_count(piece) * _bar_seconds(piece)


def notes_of(piece: Sheet, track: int) -> list[Note]:
    """One track's notes. A track with fewer bars than the longest repeats."""
    notes: list[Note] = []
    sounding: list[Note] = []
    for start, seconds, token in _steps(piece, piece["tracks"][track]["bars"]):
        if token == "-":
            sounding = [note._replace(seconds=note.seconds + seconds) for note in sounding]
            continue
        notes += sounding
        names = [] if token == "." else token.rstrip("!?").split("+")
        level = _DYNAMICS.get(token[-1], 1.0)
        sounding = [Note(start, seconds, pitch_of(name), level, track) for name in names]
    return notes + sounding


def _steps(piece: Sheet, bars: list[str]) -> Iterator[tuple[float, float, str]]:
    bar_seconds = _bar_seconds(piece)
    for bar in range(_bar_count(piece)):
        tokens = bars[bar % len(bars)].split()
        for index, token in enumerate(tokens):
            yield (bar + index / len(tokens)) * bar_seconds, bar_seconds / len(tokens), token


def _bar_count(piece: Sheet) -> int:
    return max(len(track["bars"]) for track in piece["tracks"])


def _bar_seconds(piece: Sheet) -> float:
    return float(piece.get("beats", 1) * 60 / piece.get("tempo", 60))
