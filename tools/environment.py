"""Installs what the tools need: the npm packages and private Python environments."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools.project import CACHE, NODE_MODULES, ROOT, ToolError, report

OLDEST_NODE = 20


def run(
    command: Sequence[str | Path], purpose: str, variables: Mapping[str, str] | None = None
) -> str:
    """Run a program quietly and return its output; show that output only if it fails."""
    # pip isolates a wheel's build through PYTHONPATH. An inner pip that inherited it would take
    # the build's own packages for installed ones, and leave them out of our environment.
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command,
        cwd=ROOT,
        env={**inherited, **(variables or {})},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise ToolError(f"could not {purpose}:\n{(done.stdout + done.stderr).strip()[-4000:]}")
    return done.stdout


def node_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise ToolError(f"{name} is not on PATH: install Node.js {OLDEST_NODE} or newer, with npm")
    return path


def install_runtime() -> None:
    """Bring node_modules in line with the lock file."""
    stamp = NODE_MODULES / ".lock-digest"
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    version = run([node_program("node"), "--version"], "start Node.js").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise ToolError(f"Node.js {OLDEST_NODE} or newer is needed; this is {version}")
    if not _holds(stamp, digest):
        report("Installing PyScript, Pyodide and Three.js (npm ci)")
        options = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        run([node_program("npm"), "ci", *options], "install the npm packages")
        stamp.write_text(digest)


def python_with(group: str) -> Path:
    """The interpreter of an environment that holds one dependency group of pyproject.toml."""
    folder = CACHE / f"{group}-python{sys.version_info.major}.{sys.version_info.minor}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    install = ["-m", "pip", "install", "--no-compile", *settings["dependency-groups"][group]]
    stamp = folder / "packages.txt"
    if not (python.exists() and _holds(stamp, " ".join(install))):
        report(f"Installing the {group} tools in {folder.relative_to(ROOT)}")
        if not python.exists() or not stamp.exists():
            run([sys.executable, "-m", "venv", "--clear", folder], "make a virtual environment")
        run([python, *install], f"install the {group} tools")
        stamp.write_text(" ".join(install))
    return python


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_text() == text
