"""`build.py serve`, on a copy of the project that the test may edit."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tools.project import CACHE, NODE_MODULES, ROOT


def link_folder(link, folder):
    if os.name == "nt":  # it denies symbolic links to most users, and junctions to none
        subprocess.run(["cmd", "/c", "mklink", "/J", link, folder], check=True)
    else:
        link.symlink_to(folder)


@pytest.fixture
def checkout(built, tmp_path):
    for name in ("_site", "pocket_arcade", "pylib", "tools", "web"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("build.py", "package.json", "package-lock.json", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".cache").mkdir()
    shutil.copy(CACHE / "site-digest", tmp_path / ".cache")  # so that only the edit needs a build
    for folder in (NODE_MODULES, *(path for path in CACHE.iterdir() if path.is_dir())):
        link_folder(tmp_path / folder.relative_to(ROOT), folder)
    return tmp_path


@pytest.fixture
def address(checkout):
    command = [sys.executable, "build.py", "serve", "--no-open", "--port", "0"]
    variables = os.environ | {"PYTHONPATH": ""}
    with subprocess.Popen(
        command, cwd=checkout, env=variables, stdout=subprocess.PIPE, text=True
    ) as server:
        yield next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
        server.terminate()


@pytest.mark.long
def test_an_edit_shows_despite_the_worker_and_its_error_quotes_the_source(
    new_tab, checkout, address
):
    tab = new_tab(address=address, service_workers="allow").open()
    expect(tab.page.get_by_text("Every game is ready to play offline.")).to_be_visible()
    view = checkout / "web/games/part_forge/view.py"
    view.write_text(
        view.read_text("utf-8").replace("return PartForgeView(host)", "return 1 / 0"), "utf-8"
    )
    tab.reload()
    tab.page.get_by_role("link", name="Part Forge").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("Something went wrong")
    assert "return 1 / 0" in tab.problems.pop()
