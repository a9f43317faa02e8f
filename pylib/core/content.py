"""Reads a package's own JSON, from a folder in CPython and from a zip in the browser."""

import json
import sys
from typing import Any


def load_content(package: str, name: str) -> Any:
    """Parse `content/<name>.json` of an imported package, such as `"pylib.part_forge"`."""
    # Straight from the loader: importing importlib.resources would slow every start.
    module = sys.modules[package]
    loader: Any = module.__spec__ and module.__spec__.loader
    return json.loads(loader.get_data(f"{module.__path__[0]}/content/{name}.json"))
