"""Stops the build when a file that we patch or stand in for is not the one that we read."""

import hashlib
import json
import zipfile
from pathlib import Path

from tools.project import NODE_MODULES, ToolError

# {our file: {an original under node_modules/: the start of its SHA-256}}
ORIGINALS = Path(__file__).with_suffix(".json")


def check_originals(packages: Path = NODE_MODULES) -> None:
    changes = [
        f"  {ours} was written for {original}, which is now {found}"
        for ours, originals in json.loads(ORIGINALS.read_text("utf-8")).items()
        for original, expected in originals.items()
        if (found := _fingerprint(packages, original)) != expected
    ]
    if changes:
        advice = f"Check each against its original, then update {ORIGINALS.name}: docs/upgrading.md"
        raise ToolError("\n".join(["the runtime has changed under our patches:", *changes, advice]))


def _fingerprint(packages: Path, original: str) -> str:
    archive, is_zipped, member = original.partition(".zip/")
    try:
        file = (
            zipfile.Path(packages / f"{archive}.zip", member) if is_zipped else packages / original
        )
        return hashlib.sha256(file.read_bytes()).hexdigest()[:16]
    except FileNotFoundError:
        return "missing"
