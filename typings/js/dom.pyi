"""The page. One `Node` stands for every kind of element, and one `DomEvent` for every event."""

from typing import Literal, Self, TypeAlias, overload

from js.canvas import Pen, WebGL
from js.values import Collection, JsArray, JsBuffer, JsData, JsFunction, Promise
from pyodide.ffi import JsNull

_Alignment: TypeAlias = Literal["start", "center", "end", "nearest"]
_Behaviour: TypeAlias = Literal["auto", "instant", "smooth"]

class EventTarget:
    def addEventListener(self, kind: str, call: JsFunction, options: JsData = ..., /) -> None: ...
    def removeEventListener(
        self, kind: str, call: JsFunction, options: JsData = ..., /
    ) -> None: ...

class DomEvent:
    type: str
    target: Node
    currentTarget: Node
    relatedTarget: Node | JsNull
    timeStamp: float
    defaultPrevented: bool
    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...

    # Pointers and wheels
    button: int
    buttons: int
    detail: int
    clientX: float
    clientY: float
    offsetX: float
    offsetY: float
    movementX: float
    movementY: float
    deltaX: float
    deltaY: float
    isPrimary: bool
    pointerId: int
    pointerType: Literal["mouse", "pen", "touch", ""]
    pressure: float

    # Keys
    key: str
    code: str
    keyCode: int
    repeat: bool
    isComposing: bool
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    shiftKey: bool

    # A StorageEvent. Its `key` is null when all of storage was cleared.
    newValue: str | JsNull
    oldValue: str | JsNull

    animationName: str  # animationstart and animationend
    propertyName: str  # transitionend
    matches: bool  # a media query's change
    persisted: bool  # pageshow and pagehide

class _Parent(EventTarget):
    children: Collection[Node]
    firstElementChild: Node
    lastElementChild: Node
    def append(self, *children: Node | str) -> None: ...
    def prepend(self, *children: Node | str) -> None: ...
    def replaceChildren(self, *children: Node | str) -> None: ...
    def contains(self, other: Node, /) -> bool: ...
    def querySelector(self, selector: str, /) -> Node | JsNull: ...
    def querySelectorAll(self, selector: str, /) -> Collection[Node]: ...

class TextNode:
    data: str

class Node(_Parent):
    # The tree
    isConnected: bool
    parentNode: Node
    parentElement: Node | JsNull
    nextElementSibling: Node | JsNull
    previousElementSibling: Node | JsNull
    def after(self, *siblings: Node | str) -> None: ...
    def before(self, *siblings: Node | str) -> None: ...
    def replaceWith(self, *others: Node | str) -> None: ...
    def remove(self) -> None: ...
    def cloneNode(self, deep: bool = ..., /) -> Node: ...
    def closest(self, selector: str, /) -> Node | JsNull: ...
    def matches(self, selector: str, /) -> bool: ...

    # Text, attributes and looks
    id: str
    tagName: str
    textContent: str
    firstChild: TextNode  # once `textContent` has been given some text
    title: str
    hidden: bool
    inert: bool
    tabIndex: int
    className: str
    classList: ClassList
    dataset: Dataset
    style: Style
    def getAttribute(self, name: str, /) -> str | JsNull: ...
    def hasAttribute(self, name: str, /) -> bool: ...
    def setAttribute(self, name: str, value: str | float, /) -> None: ...
    def toggleAttribute(self, name: str, present: bool = ..., /) -> bool: ...
    def removeAttribute(self, name: str, /) -> None: ...
    def animate(self, keyframes: JsData, timing: float | JsData, /) -> Animation: ...
    def getAnimations(self) -> JsArray[Animation]: ...

    # Size and scrolling
    clientWidth: int
    clientHeight: int
    offsetLeft: int
    offsetTop: int
    offsetWidth: int
    offsetHeight: int
    scrollLeft: float
    scrollTop: float
    scrollWidth: int
    scrollHeight: int
    def getBoundingClientRect(self) -> Rectangle: ...
    def getClientRects(self) -> Collection[Rectangle]: ...
    def scrollTo(
        self, *, left: float = ..., top: float = ..., behavior: _Behaviour = ...
    ) -> None: ...
    def scrollIntoView(
        self, *, block: _Alignment = ..., inline: _Alignment = ..., behavior: _Behaviour = ...
    ) -> None: ...

    # Input
    def focus(self, *, preventScroll: bool = ...) -> None: ...
    def blur(self) -> None: ...
    def click(self) -> None: ...
    def setPointerCapture(self, pointer: int, /) -> None: ...
    def releasePointerCapture(self, pointer: int, /) -> None: ...

    # Forms and their controls
    name: str
    value: str
    valueAsNumber: float
    checked: bool
    disabled: bool
    files: Collection[File]
    elements: Controls
    def select(self) -> None: ...
    def setSelectionRange(self, start: int, end: int, /) -> None: ...
    def reportValidity(self) -> bool: ...
    def requestSubmit(self) -> None: ...
    def reset(self) -> None: ...

    # <dialog> and <details>
    open: bool
    returnValue: str
    def show(self) -> None: ...
    def showModal(self) -> None: ...
    def close(self, result: str = ..., /) -> None: ...

    # <a>, <img> and <template>
    href: str
    download: str
    src: str
    alt: str
    complete: bool
    content: _Parent

    # <canvas>
    width: int
    height: int
    @overload
    def getContext(self, kind: Literal["2d"], /, *, willReadFrequently: bool = ...) -> Pen: ...
    @overload
    def getContext(self, kind: Literal["webgl2"], options: JsData = ..., /) -> WebGL | JsNull: ...
    def toDataURL(self, kind: str = ..., /) -> str: ...

class Document(_Parent):
    activeElement: Node
    body: Node
    documentElement: Node
    hidden: bool
    title: str
    visibilityState: Literal["visible", "hidden"]
    def createElement(self, tag: str, /) -> Node: ...
    def createElementNS(self, namespace: str, tag: str, /) -> Node: ...
    def elementFromPoint(self, x: float, y: float, /) -> Node | JsNull: ...
    def execCommand(self, command: Literal["copy"], /) -> bool: ...
    def getElementById(self, identifier: str, /) -> Node | JsNull: ...
    def hasFocus(self) -> bool: ...
    def importNode(self, node: Node, deep: bool, /) -> Node: ...

class Dataset:
    """The `data-` attributes. The markup chooses their names, so any name is text."""

    def __getattr__(self, name: str) -> str: ...
    def __setattr__(self, name: str, value: str) -> None: ...

class Controls(Collection[Node]):
    def namedItem(self, name: str, /) -> Node: ...

class ClassList:
    def add(self, *names: str) -> None: ...
    def remove(self, *names: str) -> None: ...
    def contains(self, name: str, /) -> bool: ...
    def toggle(self, name: str, present: bool = ..., /) -> bool: ...

class Style:
    def getPropertyValue(self, name: str, /) -> str: ...
    def setProperty(self, name: str, value: str, /) -> None: ...
    def removeProperty(self, name: str, /) -> str: ...

class Rectangle:
    x: float
    y: float
    left: float
    top: float
    right: float
    bottom: float
    width: float
    height: float

class Animation(EventTarget):
    finished: Promise[Animation]
    playState: Literal["idle", "running", "paused", "finished"]
    startTime: float
    def play(self) -> None: ...
    def pause(self) -> None: ...
    def finish(self) -> None: ...
    def cancel(self) -> None: ...

class Blob:
    size: int
    @classmethod
    def new(cls, parts: JsData, options: JsData = ..., /) -> Self: ...
    def arrayBuffer(self) -> Promise[JsBuffer]: ...
    def text(self) -> Promise[str]: ...

class File(Blob):
    name: str

class Observer:
    @classmethod
    def new(cls, call: JsFunction, options: JsData = ..., /) -> Self: ...
    def observe(self, node: Node, options: JsData = ..., /) -> None: ...
    def unobserve(self, node: Node, /) -> None: ...
    def disconnect(self) -> None: ...

class Intersection:
    target: Node
    isIntersecting: bool
    boundingClientRect: Rectangle
