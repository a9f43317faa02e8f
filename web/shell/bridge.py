"""The browser as Python sees it: the few names that the rest of the page imports."""

from typing import TYPE_CHECKING, TypeVar

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, is_none, to_js

if TYPE_CHECKING:  # from typings/js/
    from js.audio import (
        AudioBuffer,
        AudioContext,
        AudioNode,
        AudioSource,
        BufferSource,
        Gain,
        OfflineAudioContext,
    )
    from js.boot import GameParts
    from js.canvas import Gradient, Pen, WebGL
    from js.dom import DomEvent, EventTarget, Intersection, Node, Style, TextNode
    from js.three import (
        Attribute,
        Camera,
        Disposable,
        Geometry,
        InstancedMesh,
        Material,
        Mesh,
        Object3D,
        Renderer,
        Texture,
        Three,
    )
    from js.values import JsBuffer, JsData, JsFunction, JsList, Promise, Proxy, TypedArray
    from js.window import LocalStorage
    from pyodide.ffi import JsNull
else:  # the page needs only the names
    AudioBuffer = AudioContext = AudioNode = AudioSource = BufferSource = Gain = object
    OfflineAudioContext = GameParts = Gradient = Pen = WebGL = object
    DomEvent = EventTarget = Intersection = Node = Style = TextNode = LocalStorage = JsNull = object
    Attribute = Camera = Disposable = Geometry = InstancedMesh = Material = Mesh = object
    Object3D = Renderer = Texture = Three = object
    JsBuffer = JsData = JsFunction = JsList = Promise = Proxy = TypedArray = object

_Value = TypeVar("_Value")

boot = window.arcadeBoot  # what web/boot/router.js lends to the shell
_reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")


def or_none(value: _Value | JsNull) -> _Value | None:
    """JavaScript's null arrives as `jsnull`, which is not `None`."""
    return None if is_none(value) else value


def prefers_reduced_motion() -> bool:
    return _reduced_motion.matches


def fresh_seed() -> int:
    """32 unpredictable bits, to start a `RandomStream`."""
    return int(window.crypto.getRandomValues(window.Uint32Array.new(1))[0])
