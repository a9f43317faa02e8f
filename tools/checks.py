"""`build.py test`: the static checks, then every test. Extra arguments go to pytest."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.environment import python_with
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
        building = pool.submit(build_if_stale)  # it needs none of the test tools
        python = python_with("test")
        getting_browser = pool.submit(subprocess.call, [python, ROOT / "build.py", "chromium"])
        for check in _STATIC_CHECKS:
            if _run(python, *check):
                raise ToolError(f"{' '.join(check)} failed")
    building.result()
    options = [f"--numprocesses={_WORKERS}", "--dist=worksteal", *arguments]
    return getting_browser.result() or _run(python, "pytest", *options)


def _run(python: Path, program: str, *arguments: str) -> int:
    report(" ".join((program, *arguments)))
    return subprocess.call([python.parent / program, *arguments], cwd=ROOT)
