"""The window and its services. Pyodide spells `new Blob(…)` as `window.Blob.new(…)`."""

from collections.abc import Iterator
from typing import Self

from js import audio, dom, values
from js.boot import Boot
from js.dom import EventTarget, Node, Style
from js.values import JsData, JsFunction, Promise, TypedArray
from pyodide.ffi import JsNull

class Window(EventTarget):
    innerWidth: int
    innerHeight: int
    outerHeight: int
    devicePixelRatio: float
    isSecureContext: bool
    console: Console
    crypto: Crypto
    history: History
    localStorage: LocalStorage
    location: Location
    navigator: Navigator
    performance: Performance
    visualViewport: Viewport
    def getComputedStyle(self, node: Node, /) -> Style: ...
    def matchMedia(self, query: str, /) -> MediaQuery: ...
    def requestAnimationFrame(self, call: JsFunction, /) -> int: ...
    def cancelAnimationFrame(self, request: int, /) -> None: ...
    def setTimeout(self, call: JsFunction, milliseconds: float, /, *arguments: object) -> int: ...
    def setInterval(self, call: JsFunction, milliseconds: float, /, *arguments: object) -> int: ...
    def clearTimeout(self, handle: int, /) -> None: ...
    def clearInterval(self, handle: int, /) -> None: ...

    Array: values.Array
    JSON: values.Json
    Object: values.Object
    URL: _Addresses
    Audio: type[audio.Audio]
    AudioBuffer: type[audio.AudioBuffer]
    AudioContext: type[audio.AudioContext]
    OfflineAudioContext: type[audio.OfflineAudioContext]
    Blob: type[dom.Blob]
    Date: type[values.Date]
    File: _Files
    MutationObserver: type[dom.Observer]
    IntersectionObserver: type[dom.Observer]
    ResizeObserver: type[dom.Observer]
    URLSearchParams: type[_Parameters]
    XMLHttpRequest: type[_Request]
    Float32Array: type[TypedArray]
    Int8Array: type[TypedArray]
    Uint8Array: type[TypedArray]
    Uint16Array: type[TypedArray]
    Uint32Array: type[TypedArray]

    # The arcade's own
    arcadeBoot: Boot
    getGameState: JsFunction
    setGameState: JsFunction

class Console:
    def log(self, *values: object) -> None: ...
    def warn(self, *values: object) -> None: ...
    def error(self, *values: object) -> None: ...

class Crypto:
    def getRandomValues(self, array: TypedArray, /) -> TypedArray: ...
    def randomUUID(self) -> str: ...

class History:
    length: int
    state: object
    def back(self) -> None: ...
    def pushState(self, state: object, unused: str, address: str = ..., /) -> None: ...
    def replaceState(self, state: object, unused: str, address: str = ..., /) -> None: ...

class LocalStorage:
    length: int
    def key(self, index: int, /) -> str | JsNull: ...
    def getItem(self, key: str, /) -> str | JsNull: ...
    def setItem(self, key: str, text: str, /) -> None: ...
    def removeItem(self, key: str, /) -> None: ...

class Location:
    href: str
    hash: str
    origin: str
    pathname: str
    protocol: str
    search: str
    def reload(self) -> None: ...

class Navigator:
    language: str
    maxTouchPoints: int
    onLine: bool
    userAgent: str

    # Some browsers lack these, and most do on plain HTTP: ask `hasattr` first.
    clipboard: Clipboard
    storage: StorageManager
    def canShare(self, *, title: str = ..., text: str = ..., url: str = ...) -> bool: ...
    def share(
        self, *, title: str = ..., text: str = ..., url: str = ..., files: JsData = ...
    ) -> Promise[None]: ...
    def vibrate(self, milliseconds: int | JsData, /) -> bool: ...

class Clipboard:
    def readText(self) -> Promise[str]: ...
    def writeText(self, text: str, /) -> Promise[None]: ...

class StorageManager:
    def persist(self) -> Promise[bool]: ...
    def persisted(self) -> Promise[bool]: ...

class Performance:
    def now(self) -> float: ...

class MediaQuery(EventTarget):
    matches: bool

class Viewport(EventTarget):
    width: float
    height: float
    offsetLeft: float
    offsetTop: float
    scale: float

class _Files:
    def new(self, parts: JsData, name: str, options: JsData = ..., /) -> dom.File: ...

class _Addresses:
    revokeObjectURL: JsFunction
    def createObjectURL(self, blob: dom.Blob, /) -> str: ...

class _Parameters:
    @classmethod
    def new(cls, query: str = ..., /) -> Self: ...
    def entries(self) -> Iterator[values.JsArray[str]]: ...
    def get(self, name: str, /) -> str | JsNull: ...
    def set(self, name: str, value: str, /) -> None: ...
    def toString(self) -> str: ...

class _Request:
    status: int
    responseText: str
    @classmethod
    def new(cls) -> Self: ...
    def open(self, method: str, address: str, in_background: bool, /) -> None: ...
    def send(self) -> None: ...
