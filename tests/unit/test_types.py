"""mypy sees across the bridge, and into every game's `mount`."""

import ast
import re
import shutil
import subprocess
import sys

import pytest

from tools.project import ROOT, WEB

# Each line is wrong in one way, which mypy must name.
MISTAKES = {
    "window.requestAnimatonFrame(host.scope.proxy(print))": '"requestAnimatonFrame"',
    "window.requestAnimationFrame(print)": 'expected "JsFunction"',
    "host.root.node.foucs()": '"foucs"',
    "host.root.node.dataset.level + 1": "Unsupported operand",
    "document.querySelector('p').remove()": '"JsNull"',
    "host.scope.listen(document, 'click', lambda event: event.clientx)": '"clientx"',
    "window.AudioContext.new().createGain().gain.vaule = 0": '"vaule"',
    "host.three.Scene.new().position.set('left', 0, 0)": 'expected "float"',
    "host.three.MeshBasicMaterial.new(transparnet=True)": '"transparnet"',
}
IMPORTS = "from web.shell.bridge import document, window\nfrom web.shell.host import Host, View\n"


@pytest.fixture
def errors_in(tmp_path):
    """Type-checks a module, and gives the messages for each line of it that has any."""

    def check(source):
        module, cache = tmp_path / "checked.py", tmp_path / "cache"
        module.write_text(source, "utf-8")
        if (ROOT / ".mypy_cache").is_dir():  # a copy, since tests run side by side
            shutil.copytree(ROOT / ".mypy_cache", cache)
        command = [sys.executable, "-m", "mypy", "--cache-dir", cache, *tmp_path.glob("*.py")]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert result.returncode in {0, 1}, result.stdout + result.stderr
        errors = {}
        for number, message in re.findall(r"checked\.py:(\d+): error: (.*)", result.stdout):
            line = source.splitlines()[int(number) - 1].strip()
            errors[line] = errors.get(line, "") + message
        return errors

    return check


def mounting(views):
    """Calls each `mount` as the shell does. mypy cannot follow the shell's import by name."""
    imports = "".join(f"import {view}\n" for view in views)
    calls = "".join(f"    view = {view}.mount(host)\n" for view in views)
    return f"{IMPORTS}{imports}def open_all(host: Host, view: View) -> None:\n{calls}"


def test_every_game_mounts_as_the_shell_expects(errors_in):
    views = [f"web.games.{path.parent.name}.view" for path in WEB.glob("games/*/game.json")]
    assert views
    assert errors_in(mounting(views)) == {}


def test_planted_mistakes_are_caught(errors_in, tmp_path):
    mounts = {
        "takes_a_number": ("def mount(host: int) -> View:", 'expected "int"'),
        "gives_a_number": ("def mount(host: Host) -> int:", 'has type "int"'),
        "is_misspelt": ("def muont(host: Host) -> View:", '"mount"'),
    }
    expected = dict(MISTAKES)
    for view, (signature, message) in mounts.items():
        (tmp_path / f"{view}.py").write_text(f"{IMPORTS}{signature} raise NotImplementedError\n")
        expected[f"view = {view}.mount(host)"] = message
    errors = errors_in(mounting(mounts) + "".join(f"    {line}\n" for line in MISTAKES))
    assert errors.keys() == expected.keys()
    for line, message in expected.items():
        assert message in errors[line]


def test_every_type_of_the_bridge_has_a_placeholder():
    """Without one, a view would pass mypy and fail to import."""
    bridge = ast.parse((WEB / "shell/bridge.py").read_text("utf-8"))
    branch = next(statement for statement in bridge.body if isinstance(statement, ast.If))
    types = {alias.name for statement in branch.body for alias in statement.names}
    assert types == {target.id for statement in branch.orelse for target in statement.targets}
