"""Where things are, and how the tools talk to the person who runs them."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
SITE = ROOT / "_site"
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"


class ToolError(Exception):
    """A failure that the person can mend; shown as a message, without a traceback."""


def report(step: str) -> None:
    print(f"- {step}", flush=True)
