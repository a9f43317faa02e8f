"""The licence notices of all that the site bundles, as one text file."""

import codecs
import json
from collections.abc import Iterator

from tools.project import ROOT, WEB

_RULE = "=" * 72


def licence_notices() -> bytes:
    # Pyodide's npm package holds no licence text, for itself or for CPython.
    written = [path.read_text("utf-8") for path in sorted((WEB / "licences").iterdir())]
    text = f"\n\n{_RULE}\n\n".join(notice.strip() for notice in (*written, *_npm_notices()))
    return codecs.BOM_UTF8 + text.encode()  # hosts name no encoding for text files


def _npm_notices() -> Iterator[str]:
    packages = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    for folder, package in packages.items():
        if folder and not package.get("dev"):
            name = folder.rpartition("node_modules/")[2]
            files = sorted((ROOT / folder).glob("[Ll][Ii][Cc][Ee][Nn]*"))
            text = "\n".join(path.read_text("utf-8") for path in files)
            yield f"{name} {package['version']} ({package.get('license', 'see below')})\n\n{text}"
