"""`build.py new NAME`: copies the example game into place, under a new name."""

import argparse
import keyword
import re
import subprocess
import sys
from pathlib import Path

from tools.project import ROOT, ToolError, report
from tools.site.games import find_games

_EXAMPLE = "lanterns"
_LONGEST_NAME = 20


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py new", description=__doc__)
    parser.add_argument("name", help="in lower case, such as snake or word-ladder")
    route = parser.parse_args(arguments).name.replace("_", "-")
    package = route.replace("-", "_")
    _check(route, package)
    for path, text in _files(route, package).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
        report(f"Wrote {path.relative_to(ROOT)}")
    subprocess.check_call([sys.executable, ROOT / "build.py", "record", route])
    report("Play it with: python3 build.py serve. docs/adding-a-game.md walks through it.")
    return 0


def _check(route: str, package: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", route) or len(route) > _LONGEST_NAME:
        raise ToolError(f"a name is up to {_LONGEST_NAME} lower-case letters, digits and hyphens")
    routes = {"hub", "tabs", *(game.route for game in find_games())}
    folders = (ROOT / "pylib" / package, ROOT / "web/games" / package)
    if route in routes or keyword.iskeyword(package) or any(map(Path.exists, folders)):
        raise ToolError(f"the name {route!r} is taken")


def _files(route: str, package: str) -> dict[Path, str]:
    title, view = route.replace("-", " ").title(), ROOT / "web/games" / package
    places = {
        "rules.py": ROOT / "pylib" / package / "__init__.py",
        "player.py": ROOT / "tests/players" / f"{package}.py",
    }
    files = {view / "__init__.py": f'"""The view of {title}."""\n'}
    for path in sorted((ROOT / "examples" / _EXAMPLE).glob("*.*")):
        text = path.read_text("utf-8").replace(_EXAMPLE.title(), title)
        text = re.sub(rf"(pylib\.|import ){_EXAMPLE}", rf"\g<1>{package}", text)
        files[places.get(path.name, view / path.name)] = _sorted(text.replace(_EXAMPLE, route))
    return files


def _sorted(source: str) -> str:
    """Where a game's import stands among the others depends on its name."""
    imports = re.compile(r"(^from pylib\..*\n)+", re.MULTILINE)
    return imports.sub(lambda found: "".join(sorted(found[0].splitlines(keepends=True))), source)
