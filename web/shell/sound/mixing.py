"""Renders a whole piece to one buffer, so that playing it needs nothing more from Python."""

import asyncio
from typing import NamedTuple

from web.shell.bridge import AudioBuffer, AudioNode, BufferSource, OfflineAudioContext
from web.shell.sound.score import Note, Sheet, length_of, notes_of
from web.shell.sound.voices import (
    RATE,
    ROOM_KEPT,
    amplifier,
    offline_context,
    record_note,
    record_room,
)

_NOTES_PER_PHRASE = 12  # between phrases, the page takes input
_OVERRUN_SECONDS = 0.05  # a resampler reads a little past the end of a loop
_TIME_CONSTANTS = 7  # a release of this many has fallen by 60 dB


class Recording(NamedTuple):
    buffer: AudioBuffer
    loop: tuple[float, float] | None  # the stretch that repeats, in seconds


class _Strike(NamedTuple):
    """A note with its sound."""

    note: Note
    sample: AudioBuffer
    release: float | None
    seconds: float  # until it is silent

    @property
    def end(self) -> float:
        return self.note.start + self.seconds


async def render(sheet: Sheet, name: str) -> Recording:
    """Render `"music"`, which loops, or the effect of that name."""
    await asyncio.sleep(0)  # the first call follows this module's import
    piece = sheet["music"] if name == "music" else sheet["effects"][name]
    strikes = await _record_strikes(sheet["instruments"], piece)
    end = max(strike.end for strike in strikes)
    end += piece["room"]["seconds"] if "room" in piece else 0
    if name != "music":
        return Recording(await _mix(piece, strikes, [0], end), None)
    # The loop begins once the last bar's ring has died away in the second pass. From there on
    # every pass is the same, sample for sample, so its two ends meet.
    length = _on_frame(length_of(piece))
    ring = _on_frame(max(end - length, 0))
    seconds = ring + length + _OVERRUN_SECONDS
    passes = [length * count for count in range(int(seconds / length) + 1)]
    return Recording(await _mix(piece, strikes, passes, seconds), (ring, ring + length))


async def _record_strikes(instruments: Sheet, piece: Sheet) -> list[_Strike]:
    samples: dict[tuple[str, int], tuple[AudioBuffer, float]] = {}
    strikes = []
    for index, track in enumerate(piece["tracks"]):
        instrument = instruments[track["instrument"]]
        release = instrument.get("release")
        for note in notes_of(piece, index):
            key = (track["instrument"], note.pitch)
            if key not in samples:
                sample = await record_note(instrument, note.pitch)
                samples[key] = sample, sample.duration
            sample, ring = samples[key]
            seconds = ring if release is None else min(ring, note.seconds + release)
            strikes.append(_Strike(note, sample, release, seconds))
        await asyncio.sleep(0)
    return sorted(strikes, key=lambda strike: strike.note.start)


async def _record_phrase(piece: Sheet, strikes: list[_Strike]) -> tuple[float, AudioBuffer]:
    """A few neighbouring notes, and when they begin.

    A rendering pays for every note in it all the time, sounding or not, so many short ones
    cost far less than one long one.
    """
    start = _on_frame(strikes[0].note.start)
    context = offline_context(2, max(strike.end for strike in strikes) - start)
    tracks = {strike.note.track for strike in strikes}
    channels = {track: _channel(context, piece["tracks"][track]) for track in tracks}
    for strike in strikes:
        moment = _on_frame(strike.note.start) - start
        _schedule(context, strike, moment, channels[strike.note.track])
    return start, await context.startRendering()


async def _mix(
    piece: Sheet, strikes: list[_Strike], passes: list[float], seconds: float
) -> AudioBuffer:
    context = offline_context(2, seconds)
    desk = amplifier(context, piece.get("level", 1), context.destination)
    if room := piece.get("room"):
        echo = context.createConvolver()
        echo.buffer = await record_room(room["seconds"])
        # The browser levels an answer by its mean power, which leaving out the tail has raised.
        desk.connect(amplifier(context, room["level"] / ROOM_KEPT**0.5, echo))
        echo.connect(context.destination)
        await asyncio.sleep(0)
    for first in range(0, len(strikes), _NOTES_PER_PHRASE):
        start, phrase = await _record_phrase(piece, strikes[first : first + _NOTES_PER_PHRASE])
        for offset in passes:
            if offset + start < seconds:
                _source(context, phrase, desk).start(offset + start)
    return await context.startRendering()


def _channel(context: OfflineAudioContext, track: Sheet) -> AudioNode:
    panner = context.createStereoPanner()
    panner.pan.value = track.get("pan", 0)
    panner.connect(context.destination)
    return amplifier(context, track.get("level", 1), panner)


def _schedule(
    context: OfflineAudioContext, strike: _Strike, start: float, channel: AudioNode
) -> None:
    key = amplifier(context, strike.note.level, channel)
    if strike.release is not None:
        key.gain.setTargetAtTime(0, start + strike.note.seconds, strike.release / _TIME_CONSTANTS)
    _source(context, strike.sample, key).start(start, 0, strike.seconds)


def _source(context: OfflineAudioContext, buffer: AudioBuffer, output: AudioNode) -> BufferSource:
    source = context.createBufferSource()
    source.buffer = buffer
    source.connect(output)
    return source


def _on_frame(seconds: float) -> float:
    return round(seconds * RATE) / RATE
