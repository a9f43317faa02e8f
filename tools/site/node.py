"""Runs the build's JavaScript steps, and Python inside the pinned Pyodide."""

import tempfile
from pathlib import Path

from tools.environment import node_program, run

STEPS = Path(__file__).parent / "node_steps"
PYODIDE_JOBS = Path(__file__).parent / "in_pyodide"


def run_step(script: str, purpose: str, request: bytes, *arguments: str | Path) -> bytes:
    """Call `node SCRIPT REQUEST_FILE ANSWER_FILE ARGUMENTS…` and return the answer."""
    with tempfile.TemporaryDirectory() as folder:
        request_file, answer_file = Path(folder, "request"), Path(folder, "answer")
        request_file.write_bytes(request)
        run([node_program("node"), STEPS / script, request_file, answer_file, *arguments], purpose)
        return answer_file.read_bytes()


def run_in_pyodide(job: str, purpose: str, request: bytes) -> bytes:
    """Call a job's `main(request: bytes) -> bytes` on the Python that players get."""
    return run_step("pyodide.mjs", purpose, request, PYODIDE_JOBS / job)
