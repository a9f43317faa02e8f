"""What Pyodide's start reads from its package installer, which pulls in pathlib and zipfile."""

from collections import UserString

# JavaScript calls their __str__, which a plain string would lose on the way.
SITE_PACKAGES = UserString("/lib/python3.14/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """The page installs none."""
