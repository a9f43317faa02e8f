"""What Pyodide's start reads from its package installer, which pulls in shutil and zipfile."""

from pathlib import Path

SITE_PACKAGES = Path("/lib/python3.14/site-packages")
DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    """The page installs none."""
