"""Synthesises single notes and room echoes, off the main thread, with Web Audio."""

from functools import cache
from random import Random

from web.shell.bridge import (
    AudioBuffer,
    AudioNode,
    AudioSource,
    BufferSource,
    Gain,
    OfflineAudioContext,
    to_js,
    window,
)
from web.shell.sound.score import Sheet, frequency_of

RATE = 32_000  # soft instruments need no more, and a long loop takes a third less memory
_SILENT = 0.001  # 60 dB down, where a decay counts as over
_NOISE_FRAMES = 2 * RATE
_MIDDLE_C = 60
# The share of a room's answer that is kept. The rest is over 33 dB down, and the browser holds up
# the page for as long as it takes to prepare each second.
ROOM_KEPT = 0.55


def offline_context(channels: int, seconds: float) -> OfflineAudioContext:
    return window.OfflineAudioContext.new(channels, round(seconds * RATE), RATE)


def amplifier(context: OfflineAudioContext, level: float, output: AudioNode) -> Gain:
    node = context.createGain()
    node.gain.value = level
    node.connect(output)
    return node


async def record_note(instrument: Sheet, pitch: int) -> AudioBuffer:
    """One note, left to ring to its end."""
    octaves = (pitch - _MIDDLE_C) / 12
    stretch = instrument.get("decayPerOctave", 1) ** octaves
    layers = instrument["layers"]
    context = offline_context(1, max(_envelope(layer, stretch)[1] for layer in layers))
    for layer in layers:
        frequency = frequency_of(pitch) * layer.get("ratio", 1)
        if frequency < RATE / 2:
            _add_layer(context, layer, frequency, stretch)
    return await context.startRendering()


async def record_room(seconds: float) -> AudioBuffer:
    """A room's answer to a clap: noise that fades and darkens, different in each ear."""
    context = offline_context(2, seconds * ROOM_KEPT)
    for ear in (-1, 1):
        panner = context.createStereoPanner()
        panner.pan.value = ear
        panner.connect(context.destination)
        fade = _fader(context, 1, 0.02, seconds, panner)
        dark = _filter(context, {"type": "lowpass", "hertz": [5000, 900]}, seconds, fade)
        _noise(context, dark).start(0, (ear + 1) / 2)
    return await context.startRendering()


def _envelope(layer: Sheet, stretch: float) -> tuple[float, float]:
    """When the layer peaks, and when it is over."""
    attack = layer.get("attack", 0.003)
    return attack, attack + layer["decay"] * stretch


def _add_layer(
    context: OfflineAudioContext, layer: Sheet, frequency: float, stretch: float
) -> None:
    peak, end = _envelope(layer, stretch)
    output = _fader(context, layer["level"], peak, end, context.destination)
    if "filter" in layer:
        output = _filter(context, layer["filter"], end, output)
    is_noise = layer.get("wave") == "noise"
    source = _noise(context, output) if is_noise else _tone(context, layer, frequency, output)
    source.start()
    source.stop(end)


def _tone(
    context: OfflineAudioContext, layer: Sheet, frequency: float, output: AudioNode
) -> AudioSource:
    oscillator = context.createOscillator()
    oscillator.type = layer.get("wave", "sine")
    oscillator.frequency.value = frequency
    if "bend" in layer:
        oscillator.frequency.setValueAtTime(frequency, 0)
        semitones, seconds = layer["bend"]
        oscillator.frequency.exponentialRampToValueAtTime(
            frequency * 2 ** (semitones / 12), seconds
        )
    oscillator.connect(output)
    return oscillator


def _fader(
    context: OfflineAudioContext, level: float, peak: float, end: float, output: AudioNode
) -> AudioNode:
    node = amplifier(context, 0, output)
    gain = node.gain
    gain.setValueAtTime(0, 0)
    gain.linearRampToValueAtTime(level, peak)
    gain.exponentialRampToValueAtTime(level * _SILENT, end)
    gain.setValueAtTime(0, end)
    return node


def _filter(
    context: OfflineAudioContext, settings: Sheet, seconds: float, output: AudioNode
) -> AudioNode:
    node = context.createBiquadFilter()
    node.type = settings["type"]
    node.Q.value = settings.get("q", 0.7)
    first, last = settings["hertz"]
    node.frequency.setValueAtTime(first, 0)
    node.frequency.exponentialRampToValueAtTime(last, settings.get("seconds", seconds))
    node.connect(output)
    return node


def _noise(context: OfflineAudioContext, output: AudioNode) -> BufferSource:
    source = context.createBufferSource()
    source.buffer = _noise_buffer()
    source.loop = True
    source.connect(amplifier(context, 1 / 128, output))
    return source


@cache
def _noise_buffer() -> AudioBuffer:
    """Seeded, so that every rendering is the same. The browser widens the bytes to floats."""
    signed = window.Int8Array.new(_NOISE_FRAMES)
    signed.assign(memoryview(Random(1).randbytes(_NOISE_FRAMES)).cast("b"))
    buffer = window.AudioBuffer.new(to_js({"length": _NOISE_FRAMES, "sampleRate": RATE}))
    buffer.getChannelData(0).set(signed)
    return buffer
