"""The first release, built from git, as a second baseline."""

import sys
import tempfile
import zipfile
from pathlib import Path

from tools.environment import run
from tools.project import CACHE, report

COMMIT = "635079e"


def release_site() -> Path:
    folder = CACHE / f"release-{COMMIT}"
    if not (folder / "_site/index.html").is_file():
        report(f"Building release {COMMIT}")
        with tempfile.TemporaryDirectory() as scratch:
            archive = Path(scratch, "release.zip")
            run(["git", "archive", "--output", archive, COMMIT], f"find {COMMIT} in git's history")
            with zipfile.ZipFile(archive) as files:
                files.extractall(folder)
        run([sys.executable, folder / "build.py"], f"build release {COMMIT}")
    return folder / "_site"
