"""What web/boot/router.js lends to the shell."""

from js.dom import Node
from js.three import Three
from js.values import JsBuffer, JsData, JsFunction, Promise

class Boot:
    catalogue: _Catalogue
    hub: Node
    reopen: JsFunction  # takes the intent for the next visit
    reloadNewest: JsFunction
    def started(self, functions: JsData, /) -> None: ...
    def markReady(self, route: str, /) -> None: ...
    def drawProgress(self) -> None: ...
    def showCurtain(self, curtain: JsData, /) -> None: ...
    def storeText(self, key: str, text: JsData | str, /) -> JsFunction: ...
    def loadAllPacks(self) -> Promise[JsData]: ...  # a JsBuffer under each route
    def loadLaterPack(self, name: str, /) -> Promise[JsBuffer]: ...

class GameParts:
    """What the loader has fetched for the game that it opens."""

    pack: JsBuffer
    art: str  # JSON
    three: Three  # only if game.json asks for it

class _Catalogue:
    development: bool
    games: JsData
