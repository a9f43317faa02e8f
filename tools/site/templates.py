"""The build's two template features: {{name}} values and {{> file}} includes."""

import re
from pathlib import Path

from tools.project import ROOT, ToolError

_PLACE = re.compile(r"\{\{(>?)\s*([\w./-]+)\s*\}\}")


def render(path: Path, **values: str) -> str:
    """Fill a template. Values go in as they are, so the caller escapes them."""

    def fill(place: re.Match[str]) -> str:
        is_include, name = place.groups()
        if is_include and (path.parent / name).is_file():
            return render(path.parent / name, **values)
        if is_include or name not in values:
            raise ToolError(f"{path.relative_to(ROOT)}: nothing fills {place[0]}")
        return values[name]

    text = re.sub(r"<!--.*?-->", "", path.read_text("utf-8"), flags=re.DOTALL)
    return _PLACE.sub(fill, re.sub(r"\n\s+", "\n", text))
