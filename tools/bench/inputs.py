"""Python's time for one input: every callback that it causes, animation frames aside."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from statistics import quantiles
from types import ModuleType

from tools.browser.tab import Tab
from tools.site.games import Game

_TURNS = 40
_WARM_UP_TURNS = 4
# Every callback passes through Scope.guard, so a stopwatch there sees them all.
_START_STOPWATCH = """
import sys, time
from web.shell.page.scope import Scope
if not hasattr(sys, "spent"):
    sys.spent, depth, guard = [], [0], Scope.guard
    def timed_guard(scope, action):
        guarded = guard(scope, action)
        if getattr(action, "__name__", "") in {"_on_frame", "get_state", "set_state"}:
            return guarded
        def timed(*arguments):
            start = time.perf_counter()
            depth[0] += 1
            try:
                return guarded(*arguments)
            finally:
                depth[0] -= 1
                if not depth[0]:
                    sys.spent.append(time.perf_counter() - start)
        return timed
    Scope.guard = timed_guard
"""


def with_workloads(games: list[Game]) -> list[Game]:
    return [game for game in games if find_spec(f"tools.bench.workloads.{game.package}")]


def workload(game: Game) -> ModuleType:
    return import_module(f"tools.bench.workloads.{game.package}")


def input_milliseconds(tab: Tab, game: Game, scale: int) -> float:
    """The 95th percentile of one run."""
    start_stopwatch(tab)
    workload(game).prepare(tab.open(game.route), scale)
    times = []
    for turn in range(_WARM_UP_TURNS + _TURNS):
        before = milliseconds_spent(tab)
        workload(game).act(tab, turn)
        times.append(milliseconds_spent(tab) - before)
    return float(quantiles(times[_WARM_UP_TURNS:], n=20, method="inclusive")[-1])


def start_stopwatch(tab: Tab) -> None:
    """Leaves the tab on the hub, with nothing stored."""
    tab.open().python(_START_STOPWATCH)
    tab.evaluate("localStorage.clear()")


def milliseconds_spent(tab: Tab) -> float:
    return float(tab.python("import sys", "sum(sys.spent)")) * 1000


def longest_callback(tab: Tab, act: Callable[[], object]) -> float:
    """In milliseconds: the longest that the page waits on Python during `act`."""
    first = tab.python("import sys", "len(sys.spent)")
    act()
    return float(tab.python("import sys", f"max(sys.spent[{first}:])")) * 1000
