"""The wheel is built, installed in an empty environment and run, all without a network."""

import os
import re
import subprocess
import sys
import venv
from urllib.request import ProxyHandler, build_opener

import pytest

from tools.environment import run
from tools.project import ROOT, SITE
from tools.site.command import is_stale

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


@pytest.fixture
def programs(tmp_path):
    """The folder of programs of an environment that holds the wheel and nothing else."""
    pytest.importorskip("hatchling")
    if is_stale():  # the wheel's hook would rebuild it under the other tests
        pytest.skip("_site/ is out of date: run python3 build.py first")
    offline = ["--no-index", "--no-deps"]
    run([*PIP, "wheel", *offline, "--no-build-isolation", "--wheel-dir", tmp_path, ROOT], "build")
    venv.create(tmp_path / "installed")
    folder = tmp_path / "installed" / ("Scripts" if os.name == "nt" else "bin")
    install = ["install", *offline, "--no-compile", *tmp_path.glob("*.whl")]
    run([*PIP, "--python", folder.parent, *install], "install")
    return folder


def test_the_wheel_builds_installs_and_serves_the_whole_site(programs, tmp_path):
    every_game = "from pylib import heartline, idle, merge_numbers, number_match, part_forge"
    greeting = f"{every_game}; print(idle.__file__, heartline.understand('I love you').category)"
    printed = run([programs / "python", "-I", "-c", greeting], "import the rules")
    assert printed.startswith(str(programs.parent)) and printed.endswith(" affection\n")

    command = [programs / "pocket-arcade", "--no-open", "--port", "0"]
    variables = os.environ | {"PYTHONPATH": ""}
    with subprocess.Popen(
        command, cwd=tmp_path, env=variables, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            client = build_opener(ProxyHandler({}))
            for path in filter(lambda path: path.is_file(), SITE.rglob("*")):
                with client.open(address + path.relative_to(SITE).as_posix()) as response:
                    assert response.read() == path.read_bytes(), path
        finally:
            server.terminate()


def test_the_tools_do_not_inherit_the_isolation_of_a_wheels_build(tmp_path, monkeypatch):
    (tmp_path / "only_in_the_build.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    search = "from importlib.util import find_spec; print(find_spec('only_in_the_build'))"
    assert run([sys.executable, "-c", search], "look") == "None\n"
