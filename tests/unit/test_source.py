"""Rules about the source that no linter knows."""

import ast
import re
import sys

from tools.project import ROOT, WEB


def test_no_python_view_writes_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|createContextualFragment|setHTML")
    assert not [path.name for path in WEB.rglob("*.py") if sinks.search(path.read_text("utf-8"))]


def test_rules_import_only_the_standard_library():
    imported = set()
    for path in (ROOT / "pylib").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    assert imported - sys.stdlib_module_names == {"pylib"}
