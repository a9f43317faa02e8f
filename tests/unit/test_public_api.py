"""docs/python-api.md is a promise. Add to it freely, but never change or drop a released line."""

import doctest
import inspect
import re
from importlib import import_module
from operator import attrgetter

import pytest

from tools.project import ROOT

PAGE = (ROOT / "docs/python-api.md").read_text("utf-8")
PROMISES = {
    package: [line.partition("#")[0].strip() for line in block.splitlines() if line]
    for package, block in re.findall(r"^## (pylib\.\w+)$.*?```text\n(.*?)```", PAGE, re.M | re.S)
}
every_package = pytest.mark.parametrize("package", PROMISES)


def arguments_of(function):
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature(bare))


def attributes_of(kind):
    assigned = re.findall(r"self\.(\w+) = ", inspect.getsource(kind))
    return {*dir(kind), *inspect.get_annotations(kind), *assigned}


def test_the_page_covers_the_released_packages():
    released = {"core", "heartline", "idle", "merge_numbers", "number_match", "part_forge"}
    assert PROMISES.keys() >= {f"pylib.{name}" for name in released}


@every_package
def test_a_package_exports_the_promised_names_and_no_others(package):
    module = import_module(package)
    assert set(module.__all__) == {re.match(r"\w+", line)[0] for line in PROMISES[package]}
    assert set(module.__all__) <= vars(module).keys()


@every_package
def test_arguments_and_attributes_are_as_promised(package):
    for line in PROMISES[package]:
        name, rest = re.fullmatch(r"([\w.]+)(.*)", line).groups()
        thing = attrgetter(name)(import_module(package))
        if rest.startswith(":"):
            assert set(rest[1:].split()) <= attributes_of(thing), line
        elif rest:
            assert name + arguments_of(thing) == line


@pytest.mark.parametrize("package", sorted(PROMISES.keys() - {"pylib.core"}))
def test_the_example_in_a_games_docstring_holds(package):
    failed, attempted = doctest.testmod(import_module(package))
    assert attempted and not failed


def test_the_example_on_the_page_plays_a_game(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], {})
    assert int(capsys.readouterr().out) > 0
