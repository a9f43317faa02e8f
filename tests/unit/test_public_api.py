"""The code keeps the promises of docs/python-api.md, and those frozen in tests/released/."""

import doctest
import inspect
import json
import re
from importlib import import_module
from operator import attrgetter

import pytest

from pocket_arcade.command import parse_options
from tests.released import promises
from tools.project import ROOT

PAGE = (ROOT / "docs/python-api.md").read_text("utf-8")
PROMISES = promises.promises_on(PAGE)
every_package = pytest.mark.parametrize("package", PROMISES)
every_release = pytest.mark.parametrize("release", promises.RELEASES, ids=attrgetter("name"))


def parameters_of(function):
    parameters = inspect.signature(function).parameters.values()
    return [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]


def written(parameters):
    return str(inspect.Signature(parameters))


def calls_taken_by(function):
    """Its arguments, and those that it would have had before each optional one was added."""
    parameters = parameters_of(function)
    yield written(parameters)
    while parameters and parameters.pop().default is not inspect.Parameter.empty:
        yield written(parameters)


def promised(package, lines):
    for line in lines:
        name, rest = re.fullmatch(r"([\w.]+)(.*)", line).groups()
        yield line, attrgetter(name)(import_module(package)), rest


def attributes_of(kind):
    assigned = re.findall(r"self\.(\w+) = ", inspect.getsource(kind))
    return {*dir(kind), *inspect.get_annotations(kind), *assigned}


@every_package
def test_a_package_exports_the_promised_names_and_no_others(package):
    module = import_module(package)
    assert set(module.__all__) == {re.match(r"\w+", line)[0] for line in PROMISES[package]}
    assert set(module.__all__) <= vars(module).keys()


@every_package
def test_arguments_and_attributes_are_as_promised(package):
    for line, thing, rest in promised(package, PROMISES[package]):
        if rest.startswith(":"):
            assert set(rest[1:].split()) <= attributes_of(thing), line
        elif rest:
            assert written(parameters_of(thing)) == rest, line


@every_release
def test_released_names_arguments_and_attributes_stay(release):
    for package, lines in promises.promises_of(release).items():
        assert package in PROMISES
        for line, thing, rest in promised(package, lines):
            assert re.match(r"\w+", line)[0] in import_module(package).__all__
            if rest.startswith(":"):
                assert set(rest[1:].split()) <= attributes_of(thing), line
            elif rest:
                assert rest in list(calls_taken_by(thing)), line


@every_release
def test_a_released_program_runs_and_gets_the_same_shapes(release):
    found = promises.Shapes(release).found
    for place, kinds in promises.recorded_shapes(release).items():
        if place in found or not place.endswith(("[]", "{}")):  # tuning may leave a list empty
            assert found[place] & kinds, place
            assert found[place] <= {*kinds, "unlisted"}, place  # a new kind of event is no break


@every_release
def test_the_idle_configs_released_keys_stay(release):
    schema = json.loads((ROOT / "pylib/idle/content/config.schema.json").read_text("utf-8"))
    assert set((release / "idle-config-keys.txt").read_text().split()) <= promises.keys_in(schema)


def test_the_released_flags_and_port_stay():
    assert promises.RELEASES
    assert vars(parse_options("", [])).items() >= {"port": 8000, "host": "127.0.0.1"}.items()
    options = parse_options("", ["--port", "1", "--host", "::1", "--no-open"])
    assert (options.port, options.host, options.open) == (1, "::1", False)


@pytest.mark.parametrize("package", sorted(PROMISES.keys() - {"pylib.core"}))
def test_the_example_in_a_games_docstring_holds(package):
    failed, attempted = doctest.testmod(import_module(package))
    assert attempted and not failed


def test_the_example_on_the_page_plays_a_game(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], {})
    assert int(capsys.readouterr().out) > 0
