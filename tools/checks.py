"""`build.py test`: the static checks, then every test. Extra arguments go to pytest."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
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
# One more than the two cores that we count on, since a browser test often waits for a timer.
_WORKERS = 3


def main(arguments: list[str]) -> int:
    with ThreadPoolExecutor() as pool:
        steps = [pool.submit(step) for step in (_check_source, build_if_stale, ensure_chromium)]
    for step in steps:
        step.result()
    return _run("pytest", f"--numprocesses={_WORKERS}", "--dist=worksteal", *arguments)


def _check_source() -> None:
    for check in _STATIC_CHECKS:
        if _run(*check):
            raise ToolError(f"{' '.join(check)} failed")


def _run(program: str, *arguments: str) -> int:
    report(" ".join((program, *arguments)))
    return subprocess.call([Path(sys.executable).parent / program, *arguments], cwd=ROOT)
