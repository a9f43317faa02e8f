import json
import shutil

import pytest

from tools.project import NODE_MODULES, ROOT, WEB, ToolError
from tools.site import command, originals, scripts
from tools.site.archives import unzipped, zipped
from tools.site.standard_library import STAND_INS

LISTED = json.loads(originals.ORIGINALS.read_text("utf-8"))
LIBRARY = "pyodide/python_stdlib.zip"
pytestmark = pytest.mark.skipif(not NODE_MODULES.is_dir(), reason="needs a build first")


@pytest.fixture
def packages(tmp_path):
    """A copy of every original."""
    for name in {LIBRARY if LIBRARY in each else each for row in LISTED.values() for each in row}:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(NODE_MODULES / name, tmp_path / name)
    originals.check_originals(tmp_path)
    return tmp_path


def complaints(packages):
    with pytest.raises(ToolError, match=r"docs/upgrading\.md") as refusal:
        originals.check_originals(packages)
    return str(refusal.value).splitlines()[1:-1]


def test_every_patch_and_stand_in_names_its_original():
    ours = {*STAND_INS.rglob("*.py"), *(WEB / "runtime").iterdir()}
    assert ours <= {ROOT / name for name, row in LISTED.items() if row}
    assert all((ROOT / name).is_file() for name in LISTED)
    for ending in scripts._PYSCRIPT_STAND_INS:
        assert any(name.endswith(ending) for name in LISTED["tools/site/scripts.py"]), ending


def test_a_changed_or_moved_script_is_named_with_our_file(packages):
    with (packages / "@pyscript/core/src/core.js").open("a") as script:
        script.write(";")
    (packages / "@pyscript/core/src/plugins.js").unlink()
    moved, changed = complaints(packages)
    assert "scripts.py" in moved and moved.endswith("plugins.js, which is now missing")
    assert "web/runtime/pyscript.js" in changed and "core.js" in changed


def test_a_changed_or_moved_module_is_named_and_no_other(packages):
    library = unzipped((packages / LIBRARY).read_bytes())
    library["zipimport.py"] += b"\n"
    library["json/__init__.py"] += b"\n"
    del library["socket.py"]
    (packages / LIBRARY).write_bytes(zipped(library))
    changed, moved = complaints(packages)
    assert "sitecustomize.py" in changed and "zipimport.py" in changed
    assert moved.endswith("socket.py, which is now missing")


def test_a_changed_original_stops_the_build(tmp_path, monkeypatch):
    (tmp_path / "list.json").write_text('{"ours.js": {"pyodide/pyodide.mjs": "0000"}}')
    monkeypatch.setattr(originals, "ORIGINALS", tmp_path / "list.json")
    monkeypatch.setattr(command, "is_stale", lambda: True)
    monkeypatch.setattr(command, "install_runtime", lambda: None)
    monkeypatch.setattr(command, "assemble", lambda: pytest.fail("the build went on"))
    with pytest.raises(ToolError, match=r"ours\.js was written for pyodide/pyodide\.mjs"):
        command.build_if_stale()
