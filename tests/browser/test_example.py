"""`build.py new` in a copy of the project, and then that copy's own checks on the new game."""

import shutil
import subprocess
import sys

import pytest

from tests.games import GAMES
from tools.project import CACHE, NODE_MODULES, ROOT

NAME = "a-first-game"  # it sorts before pylib.core, and its package is not spelt like its route
LEFT_OUT = shutil.ignore_patterns(".git", "_site", ".cache", "node_modules", "__pycache__")


@pytest.fixture
def run(built, tmp_path):
    project = tmp_path / "project"
    shutil.copytree(ROOT, project, ignore=LEFT_OUT)
    for game in GAMES[1:]:  # which would only be built and played again
        (project / game.folder.relative_to(ROOT) / "game.json").unlink()
    shutil.copytree(CACHE / "build", project / ".cache/build")
    shutil.copytree(NODE_MODULES, project / "node_modules", symlinks=True)

    def python(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
        return done.stdout

    return python


@pytest.mark.long
def test_a_new_game_passes_the_shared_suites_with_no_edit(run):
    run("build.py", "new", NAME)
    run("-m", "ruff", "check")
    run("-m", "ruff", "format", "--check")
    run("-m", "mypy", "web/games/a_first_game")
    run("build.py")
    suites = ["tests/unit/test_conformance.py", "tests/unit/test_saves.py", "tests/browser/shell"]
    report = run("-m", "pytest", "-v", "-k", f"{NAME} or every_game_plays_offline", *suites)
    assert all(word in report for word in ("offline", "killed_tab", "each_screen", "json_log"))
