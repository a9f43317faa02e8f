import gzip
import json
import lzma

import pytest

from tests.games import GAMES, every_game, player, random_rounds, rules_of
from tools.project import ROOT, SITE, ToolError
from tools.site.annotations import without_annotations
from tools.site.archives import unzipped
from tools.site.standard_library import _imports, cut_library

SEEDS = (1, 2024, 4_000_000_000)
REPLAY = """
from pylib import %s as rules
def replayed(seed, rounds):
    state = rules.RULES.start(seed)
    for patch, log in rounds:
        state = rules.RULES.patch(state, patch)
        for action in log:
            state = rules.RULES.step(state, rules.RULES.from_json(action)).state
        yield [rules.RULES.describe(state), rules.RULES.dump(state), %s]
ends = [list(replayed(seed, rounds)) for seed, rounds in %r.items()]
"""


def open_whole(tab, game):
    """With the packs that the game would fetch only as they are wanted."""
    tab.open(game.route)
    for path in SITE.glob(f"assets/{game.route}.*.*.pack"):
        name = path.name.split(".")[1]
        file = f"{game.route}.{name}.pack"
        tab.evaluate(f"async () => void (window.pack = await arcadeBoot.loadLaterPack({file!r}))")
        source = "import js\nfrom web.shell.catalogue import GAMES, install_later"
        tab.python(source, f"install_later(GAMES[{game.route!r}], {name!r}, js.pack)")


@every_game
def test_seeded_games_replay_alike_in_cpython_and_pyodide(tab, game):
    rules, probe = rules_of(game), getattr(player(game), "PROBE", "None")
    logs = {
        seed: [(patch, [*map(rules.to_json, log)]) for patch, log in random_rounds(game, seed)]
        for seed in SEEDS
    }
    source, namespace = REPLAY % (game.package, probe, logs), {}
    exec(source, namespace)
    here = json.loads(json.dumps(namespace["ends"]))
    open_whole(tab, game)
    assert tab.python(source, "ends") == here
    assert here[0] != here[1]


def test_every_shipped_module_imports_on_the_cut_library(tab):
    [library] = SITE.glob("assets/library.*")
    packs = [unzipped(gzip.decompress(path.read_bytes())) for path in SITE.glob("assets/*.pack")]
    packs.append(unzipped(lzma.decompress(library.read_bytes())))
    files = [name.removesuffix(".pyc") for pack in packs for name in pack if name.endswith(".pyc")]
    names = {name.removesuffix("/__init__").replace("/", ".") for name in files}
    for game in GAMES:
        open_whole(tab, game)
    source = f"import sys\nfor name in {sorted(names)}: __import__(name)"
    assert names <= set(tab.python(source, "list(sys.modules)"))


def test_tracebacks_codecs_and_asyncio_work_on_the_cut_library(tab):
    """Each reaches a stand-in, or a module that no import statement names."""
    source = """
import asyncio, traceback
try:
    "text".uper()
except AttributeError as error:
    last_line = traceback.format_exception(error)[-1]
async def later():
    await asyncio.sleep(0)
    __import__("js").window.slept = True
try:
    compile("whille True: pass", "typo", "exec")
except SyntaxError as error:
    assert "SyntaxError" in traceback.format_exception(error)[-1]
task = asyncio.ensure_future(later())
"""
    results = tab.python(
        source, '[last_line, "é".encode("utf-16").decode("utf-16"), 10**9000 // 10**8999]'
    )
    assert results == [
        "AttributeError: 'str' object has no attribute 'uper'. Did you mean: 'upper'?\n",
        "é",
        10,
    ]
    tab.wait_for("window.slept")


def test_slimmed_bytecode_keeps_its_lines(tab):
    """The build's own steps, on the Python that players get, against an untouched compile."""
    source = (ROOT / "pylib/heartline/saves.py").read_bytes()
    source += b"def last(\n  a: list[\n int] = 1\n) -> dict[\n  str, int\n]:\n  return a\n"
    bare = without_annotations(source)
    assert b"->" not in bare
    job = (ROOT / "tools/site/in_pyodide/compile_archive.py").read_text("utf-8")
    job = job.replace("import zipfile", "")  # which the cut library lacks, and only `main` uses
    job += """
def lines(code):
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    kept = (each for each in inner if each.co_name != "__annotate__")
    return [sorted({line or 0 for *_, line in code.co_lines()}), *map(lines, kept)]
def built(source):
    return compile(source, "x", "exec")
"""
    slim = f"lines(without_columns(built({bare!r})))"
    slimmed, stripped, whole = tab.python(
        job, f"[{slim}, lines(built({bare!r})), lines(built({source!r}))]"
    )
    assert slimmed == stripped
    assert slimmed[1:] == whole[1:]  # the module's own code no longer builds annotations


def test_only_code_that_parses_dates_pays_for_it():
    sources = {"parses.py": b"datetime.strptime(text, '%Y')", "other.py": b"import datetime"}
    assert list(_imports(sources)) == [("_strptime", "parses.py"), ("datetime", "other.py")]


def test_an_import_that_players_would_lack_fails_the_build():
    with pytest.raises(ToolError, match=r"pylib/new.py imports numpy, .*socket, which"):
        cut_library({"pylib/new.py": b"def later():\n    import json, numpy, socket"})
