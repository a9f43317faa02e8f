"""Counts what stays alive after rounds of opening, playing and leaving every game."""

from importlib import import_module

from tools.browser.tab import Tab
from tools.site.games import Game

_START_COUNTING = """() => {
  arcadeBoot.pyodide._module.enable_pyproxy_allocation_tracing();
  const getContext = HTMLCanvasElement.prototype.getContext;
  window.contexts = [];
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    const context = getContext.call(this, kind, ...options);
    if (context && kind.startsWith("webgl")) contexts.push(new WeakRef(context));
    return context;
  };
}"""
_COUNT = """() => ({
  "wasm heap": arcadeBoot.pyodide._module.HEAP8.length,
  "proxies": arcadeBoot.pyodide._module.pyproxy_alloc_map.size,
  "WebGL contexts": contexts.filter((one) => one.deref()?.isContextLost() === false).length,
})"""


class LeakCounter:
    def __init__(self, tab: Tab, games: list[Game]) -> None:
        self._tab = tab
        self._games = games
        tab.open().evaluate(_START_COUNTING)
        self._session = tab.page.context.new_cdp_session(tab.page)
        self._session.send("Performance.enable")

    def after_rounds(self, rounds: int) -> dict[str, int]:
        for _ in range(rounds):
            for game in self._games:
                player = import_module(f"tests.players.{game.package}")
                player.move(self._tab.open(game.route))
            self._tab.open().evaluate("localStorage.clear()")
        return self._count()

    def _count(self) -> dict[str, int]:
        # Each side's garbage can hold the other's, so both collect twice.
        for _ in range(2):
            objects = self._tab.python("import gc; gc.collect()", "len(gc.get_objects())")
            self._session.send("HeapProfiler.collectGarbage")
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        values = {metric["name"]: int(metric["value"]) for metric in metrics}
        return {
            **self._tab.evaluate(_COUNT),
            "Python objects": objects,
            "JS heap": values["JSHeapUsedSize"],
            "listeners": values["JSEventListeners"],
        }
