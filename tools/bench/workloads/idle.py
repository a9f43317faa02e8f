"""A late game with 25 generators, or 120. Turns go round a tick, a click and a purchase."""

import json
from decimal import Decimal
from statistics import median

from tools.bench.inputs import longest_callback, start_stopwatch
from tools.browser.tab import Tab
from tools.project import ROOT

TIMING_LIMIT = 8  # milliseconds
_TAPS = 5
_TABS = ("resources", "inventory", "characters", "prestige", "achievements", "stats", "generators")
_LATE_GAME = ROOT / "tests/saves/idle/time-and-space-v1.json"
_LARGE_CONFIG = """
from pylib import idle
from pylib.core import load_content
from pylib.idle.config import FILES
from web.games.idle import view

files = {name: load_content("pylib.idle", name) for name in FILES}
generators = files["generators"]["generators"]
generators += [
    generators[number % len(generators)] | {"codeName": f"Generator{number + 1}", "artifact": None}
    for number in range(len(generators), 120)
]
view.RULES = type(idle.RULES)(idle.read_config(files))
"""
# Ticks have turns of their own. One that fell in another turn would make two count as one.
_STOP_THE_TIMER = """
from web.shell.host import Host

Host.usual_set_ticking, Host.set_ticking = Host.set_ticking, lambda *_: None
"""
_USUAL_CONFIG = """
from pylib import idle
from web.games.idle import view
from web.shell.host import Host

view.RULES, Host.set_ticking = idle.RULES, Host.usual_set_ticking
"""
_TIME_ABSENCES = """
from time import perf_counter
from pylib import idle

def cost(days, seed):
    game = idle.SAVE_FORMATS[0].loads(text)
    # Other luck each time, so that no run finds the one before in a cache.
    game.sources = idle.new_game(idle.CONFIG, seed).sources
    start = perf_counter()
    idle.advance(game, days * 86_400)
    return (perf_counter() - start) * 1000
"""


def prepare(tab: Tab, scale: int) -> None:
    if scale > 1:
        tab.python(_LARGE_CONFIG)
    tab.open().python(_STOP_THE_TIMER)
    tab.open("idle").python(_USUAL_CONFIG)  # the open game keeps the config that it got
    save = json.loads(_LATE_GAME.read_text("utf-8"))
    save["state"]["clock"] = tab.evaluate("Date.now()")
    tab.patch(tab="saves")
    tab.page.get_by_label("Save as text").fill(json.dumps(save))
    tab.button("Import text").click()
    tab.button("Import").press("Enter")
    state = tab.until("state.points.Tier1 > 0")
    owned = {code: count or 20 for code, count in state["generators"].items()}
    tab.patch(tab="generators", generators=owned, multiplier=1)


def act(tab: Tab, turn: int) -> None:
    if turn % 3 == 0:
        tab.set_hidden(False)  # being shown runs a tick at once
    elif turn % 3 == 1:
        tab.page.locator("[data-action=generate]").dispatch_event("click")
    else:
        tab.page.locator("[data-action=buy][aria-disabled=false]").first.dispatch_event("click")


def timings(tab: Tab) -> dict[str, float]:
    """The slowest inputs, which `act` leaves out."""
    rows = {}
    for scale, generators in ((10, 120), (1, 25)):
        start_stopwatch(tab)
        prepare(tab.open("idle"), scale)
        for multiplier in (1, "MAX"):
            taps = [_buy_all(tab, multiplier) for _ in range(_TAPS)]
            rows[f"Time & Space: Buy all at {multiplier}, {generators} generators"] = median(taps)
    rows["opening the slowest tab, with its layout"] = max(
        _tap(tab, f"[data-action=tab][data-code={name}]") for name in _TABS
    )
    tab.patch(tab="inventory", multiplier=1)
    rows["Equip best"] = _tap(tab, "[data-action=equip-best][aria-disabled=false]")
    _tap(tab, "[data-action=section][data-code=crafting]")
    _refill(tab)
    return rows | {"a craft": _tap(tab, "[data-action=craft][aria-disabled=false]")}


def _refill(tab: Tab) -> None:
    stocks = tab.state()["resources"].items()
    tab.patch(resources={code: str(Decimal(held) * 30 + 10**6) for code, held in stocks})


def _buy_all(tab: Tab, multiplier: int | str) -> float:
    tab.patch(multiplier=multiplier)
    _refill(tab)
    return _tap(tab, "[data-action=buy-all][aria-disabled=false]")


def _tap(tab: Tab, selector: str) -> float:
    return longest_callback(tab, lambda: tab.page.locator(selector).first.dispatch_event("click"))


def away_costs(tab: Tab) -> tuple[float, float]:
    """Milliseconds to advance a late game by a day and by a year: medians of seven."""
    source = f"text = {_LATE_GAME.read_text('utf-8')!r}\n{_TIME_ABSENCES}"
    runs = tab.open("idle").python(source, "[(cost(1, n), cost(365, n)) for n in range(7)]")
    return median(day for day, _ in runs), median(year for _, year in runs)


COMPARISONS = {"a year away, against a day": (lambda tab: away_costs(tab)[::-1], 10)}
