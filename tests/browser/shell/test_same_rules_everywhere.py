import json
from importlib import import_module
from pathlib import Path

from tests.games import GAMES, every_game

SEEDS = (1, 2024, 4_000_000_000)


@every_game
def test_seeded_games_replay_alike_in_cpython_and_pyodide(tab, game):
    module = import_module(f"tests.replays.{game.package}")
    here = json.loads(json.dumps([module.replay(seed) for seed in SEEDS]))
    tab.open(game.route)
    source = Path(module.__file__).read_text("utf-8")
    assert tab.python(source, f"[replay(seed) for seed in {SEEDS}]") == here
    assert here[0] != here[1]


def test_every_module_of_ours_imports_on_the_cut_library(tab):
    for game in GAMES:
        tab.open(game.route)
    source = """
import glob, importlib, zipfile
names = [
    name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
    for archive in glob.glob("/lib/*.zip")
    for name in zipfile.ZipFile(archive).namelist()
    if name.startswith(("pylib/", "web/")) and name.endswith(".pyc")
]
for name in names:
    importlib.import_module(name)
"""
    imported = tab.python(source, "names")
    assert {f"web.games.{game.package}.view" for game in GAMES} <= set(imported)
