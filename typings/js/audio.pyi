"""Web Audio."""

from typing import Literal, Self

from js.values import JsData, Promise, TypedArray

class AudioBuffer:
    duration: float
    length: int
    numberOfChannels: int
    sampleRate: float
    @classmethod
    def new(cls, options: JsData, /) -> Self: ...
    def getChannelData(self, channel: int, /) -> TypedArray: ...

class AudioParam:
    value: float
    def setValueAtTime(self, value: float, time: float, /) -> Self: ...
    def setTargetAtTime(self, value: float, time: float, constant: float, /) -> Self: ...
    def linearRampToValueAtTime(self, value: float, time: float, /) -> Self: ...
    def exponentialRampToValueAtTime(self, value: float, time: float, /) -> Self: ...
    def cancelScheduledValues(self, time: float, /) -> Self: ...

class AudioNode:
    def connect(self, output: AudioNode | AudioParam, /) -> object: ...
    def disconnect(self) -> None: ...

class AudioSource(AudioNode):
    detune: AudioParam
    def start(self, time: float = ..., /) -> None: ...
    def stop(self, time: float = ..., /) -> None: ...

class BufferSource(AudioSource):
    buffer: AudioBuffer
    loop: bool
    loopStart: float
    loopEnd: float
    playbackRate: AudioParam
    def start(self, time: float = ..., offset: float = ..., seconds: float = ..., /) -> None: ...

class Oscillator(AudioSource):
    type: Literal["sine", "square", "sawtooth", "triangle"]
    frequency: AudioParam

class Gain(AudioNode):
    gain: AudioParam

class BiquadFilter(AudioNode):
    type: str
    frequency: AudioParam
    Q: AudioParam

class Convolver(AudioNode):
    buffer: AudioBuffer

class StereoPanner(AudioNode):
    pan: AudioParam

class _Context:
    currentTime: float
    destination: AudioNode
    sampleRate: float
    state: Literal["suspended", "running", "interrupted", "closed"]
    def createBiquadFilter(self) -> BiquadFilter: ...
    def createBufferSource(self) -> BufferSource: ...
    def createConvolver(self) -> Convolver: ...
    def createGain(self) -> Gain: ...
    def createOscillator(self) -> Oscillator: ...
    def createStereoPanner(self) -> StereoPanner: ...

class AudioContext(_Context):
    @classmethod
    def new(cls) -> Self: ...
    def resume(self) -> Promise[None]: ...
    def suspend(self) -> Promise[None]: ...
    def close(self) -> Promise[None]: ...

class OfflineAudioContext(_Context):
    @classmethod
    def new(cls, channels: int, frames: int, rate: float, /) -> Self: ...
    def startRendering(self) -> Promise[AudioBuffer]: ...

class Audio:
    @classmethod
    def new(cls, source: str, /) -> Self: ...
