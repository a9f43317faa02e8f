"""Puts the built site into the wheel, so that the wheel needs neither Node nor a network."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        subprocess.run([sys.executable, Path(self.root, "build.py")], check=True)
        build_data["force_include"]["_site"] = "pocket_arcade/site"
