"""`build.py test`: every check, cheapest first. Extra arguments go to pytest."""

import subprocess
import sys
from pathlib import Path

from tools.browser.chromium import ensure_chromium
from tools.project import ROOT, ToolError, report
from tools.site.command import build_if_stale

_STATIC_CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports", "--no-logo"),
)


def main(arguments: list[str]) -> int:
    for check in _STATIC_CHECKS:
        if _run(*check):
            raise ToolError(f"{' '.join(check)} failed")
    build_if_stale()
    ensure_chromium()
    return _run("pytest", "--numprocesses=2", "--dist=worksteal", *arguments)


def _run(program: str, *arguments: str) -> int:
    report(" ".join((program, *arguments)))
    return subprocess.call([Path(sys.executable).parent / program, *arguments], cwd=ROOT)
