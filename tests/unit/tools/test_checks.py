"""The test command's steps run side by side, and a failure of any one still fails it."""

from pathlib import Path

import pytest

from tools import checks
from tools.commands import main
from tools.project import ToolError


@pytest.mark.parametrize(
    "failing", [None, "build", "chromium", "ruff", "mypy", "lint-imports", "pytest"]
)
def test_any_failed_step_fails_the_command(monkeypatch, failing):
    ran = set()

    def call(command, **_):
        step = "chromium" if command[-1] == "chromium" else command[0].name
        ran.add(step)
        return int(step == failing)

    def build():
        if failing == "build":
            raise ToolError("no build")

    monkeypatch.setattr(checks, "python_with", lambda group: Path("tools/python"))
    monkeypatch.setattr(checks, "build_if_stale", build)
    monkeypatch.setattr(checks.subprocess, "call", call)
    assert main(["test"]) == (failing is not None)
    assert ("pytest" in ran) == (failing in {None, "pytest"})
