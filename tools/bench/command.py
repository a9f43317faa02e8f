"""`build.py bench`: measures, and prints the tables of docs/performance.md."""

import argparse
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import chain
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from tools.bench import sizes
from tools.bench.inputs import input_milliseconds, with_workloads, workload
from tools.bench.leaks import LeakCounter
from tools.bench.music import longest_task, with_music
from tools.bench.pages import hosted_with_baseline
from tools.bench.release import COMMIT, release_site
from tools.bench.starts import one_round
from tools.browser.chromium import ensure_chromium, launch
from tools.browser.tab import Tab
from tools.project import SITE, report
from tools.site.command import build_if_stale
from tools.site.games import Game, find_games

_HALF_A_FRAME = 1000 / 60 / 2


class Run(NamedTuple):
    playwright: Playwright
    sites: dict[str, str]  # addresses: the arcade's, and the release's when asked for
    games: list[Game]
    rounds: int


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py bench")
    parser.add_argument("--only", choices=_TABLES, action="append", help="default: every table")
    parser.add_argument("--rounds", type=int, default=5, help="samples for each median")
    parser.add_argument("--release", action="store_true", help=f"time the starts of {COMMIT} too")
    options = parser.parse_args(arguments)
    build_if_stale()
    ensure_chromium()
    folders = {"arcade": SITE} | ({"release": release_site()} if options.release else {})
    with ExitStack() as servers, sync_playwright() as playwright:
        sites = {
            name: servers.enter_context(hosted_with_baseline(folder)).address
            for name, folder in folders.items()
        }
        run = Run(playwright, sites, find_games(), options.rounds)
        for name in options.only or _TABLES:
            report(f"Measuring {name}")
            rows = _TABLES[name](run)
            heading = next(rows)
            rule = ["---"] * len(heading)
            print()
            # Row by row, because a table can take ten minutes.
            for row in chain([heading, rule], rows):
                print("|", " | ".join(row), "|", flush=True)
            print()
    return 0


def _verdict(value: float, limit: float, unit: str) -> str:
    return f"≤ {limit:.3g}{unit}" + ("" if value <= limit else ", **over**")


def _starts(run: Run) -> Iterator[list[str]]:
    samples: dict[str, list[float]] = defaultdict(list)
    for _ in range(run.rounds):
        for name, milliseconds in one_round(run.playwright, run.sites, run.games):
            samples[name].append(milliseconds)

    def against(ours: float, name: str, limit: float | None) -> list[str]:
        theirs = median(samples[name])
        goal = _verdict(ours / theirs, limit, "") if limit else ""
        return [f"{theirs:.0f} ms", f"{ours / theirs:.3f}", goal]

    def row(label: str, name: str, limit: float | None, most: float | None = None) -> list[str]:
        """`limit` is the goal against the stock page, and `most` against the release."""
        ours = median(samples[f"arcade {name}"])
        stock = name if f"baseline {name}" in samples else "reload"
        cells = [label, f"{ours:.0f} ms", *against(ours, f"baseline {stock}", limit)]
        return cells + (against(ours, f"release {name}", most) if "release" in run.sites else [])

    first, *others = run.games
    release = ["release", "ratio", "goal"] if "release" in run.sites else []
    yield ["until it takes input", "arcade", "stock", "ratio", "goal", *release]
    yield row(f"first visit, {first.title}", "first", 0.5)
    yield row("the same at 10 Mbit/s", "slow", 0.45)
    yield row("return, in a newly started browser", "return", None)
    yield row(f"reload, {first.title}", f"reload {first.route}", 0.3, 0.8)
    yield row("the same with the CPU 4× slower", "throttled", None)
    for game in others:
        yield row(f"reload, {game.title}", f"reload {game.route}", 0.5, 1)
    for game in run.games:
        yield row(f"hub to {game.title}", f"open {game.route}", 0.15 if game.three else 0.05)


def _sizes(run: Run) -> Iterator[list[str]]:
    def row(label: str, size: int, limit: float | None = None) -> list[str]:
        goal = _verdict(size / 1e6, limit, " MB") if limit else ""
        return [label, f"{size / 1000:,.0f} kB", goal]

    first = run.games[0]
    yield ["download", "size", "goal"]
    yield row("the hub", sizes.hub_size(), 0.04)
    yield row(f"until {first.title} plays", sizes.runtime_size() + sizes.game_size(first), 3.5)
    yield row("Three.js", sizes.three_size())
    for game in run.games:
        yield row(game.title, sizes.game_size(game))
        if game.later:
            yield row(f"{game.title}, until its first screen", sizes.opening_size(game))
    yield row("the single file, as stored", sizes.single_file_size(), 6.5)


def _tabs(run: Run) -> Iterator[Tab]:
    # Without a GPU, drawing would take the processor from Python in mid-measurement.
    flags = ["--gpu-launcher=chrt --idle 0"] if shutil.which("chrt") else []
    with launch(run.playwright, *flags) as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
        yield Tab(page, run.sites["arcade"])


def _inputs(run: Run) -> Iterator[list[str]]:
    yield ["one input or tick, p95", "usual size", "goal", "ten times the size"]
    for tab in _tabs(run):
        for game in with_workloads(run.games):
            pairs = [
                [input_milliseconds(tab, game, scale) for scale in (1, 10)]
                for _ in range(run.rounds)
            ]
            usual, large = (median(column) for column in zip(*pairs, strict=True))
            goal = _verdict(usual, _HALF_A_FRAME, " ms")
            yield [game.title, f"{usual:.1f} ms", goal, f"{large:.1f} ms ({large / usual:.1f} ×)"]


def _comparisons(run: Run) -> Iterator[list[str]]:
    """A workload's `COMPARISONS`: label → (function giving ours and a yardstick, the limit)."""
    yield ["Python time", "measured", "yardstick", "ratio", "goal"]
    for tab in _tabs(run):
        for game in with_workloads(run.games):
            for label, (measure, limit) in getattr(workload(game), "COMPARISONS", {}).items():
                pairs = [measure(tab.open().open(game.route)) for _ in range(run.rounds)]
                ours, other = (median(column) for column in zip(*pairs, strict=True))
                goal = _verdict(ours / other, limit, " ×")
                yield [label, f"{ours:.2f} ms", f"{other:.2f} ms", f"{ours / other:.2f} ×", goal]


def _timings(run: Run) -> Iterator[list[str]]:
    """A workload's `timings(tab)` gives label → milliseconds, and `TIMING_LIMIT` their goal."""
    yield ["Python time, on a fresh page", "measured", "goal"]
    for tab in _tabs(run):
        for module in map(workload, with_workloads(run.games)):
            if hasattr(module, "timings"):
                rounds = [module.timings(tab) for _ in range(run.rounds)]
                for label in rounds[0]:
                    taken = median(each[label] for each in rounds)
                    yield [label, f"{taken:.1f} ms", _verdict(taken, module.TIMING_LIMIT, " ms")]


def _music(run: Run) -> Iterator[list[str]]:
    yield ["longest task while the music is prepared", "measured", "goal", "CPU 4× slower"]
    for game in with_music(run.games):
        usual, slow = (
            median(
                longest_task(run.playwright, run.sites["arcade"], game, rate)
                for _ in range(run.rounds)
            )
            for rate in (1, 4)
        )
        yield [game.title, f"{usual:.1f} ms", _verdict(usual, 16, " ms"), f"{slow:.1f} ms"]


def _leaks(run: Run) -> Iterator[list[str]]:
    yield ["alive on the hub", "after 5 rounds", "after 25", "after 50"]
    for tab in _tabs(run):
        counter = LeakCounter(tab, run.games)
        counts = [counter.after_rounds(rounds) for rounds in (5, 20, 25)]
        yield from ([name, *(f"{count[name]:,}" for count in counts)] for name in counts[0])


_TABLES: dict[str, Callable[[Run], Iterator[list[str]]]] = {
    "sizes": _sizes,
    "starts": _starts,
    "inputs": _inputs,
    "comparisons": _comparisons,
    "timings": _timings,
    "music": _music,
    "leaks": _leaks,
}
