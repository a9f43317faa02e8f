import re

import pytest

from tools import new_game
from tools.project import ROOT, ToolError

EXAMPLE = ROOT / "examples/lanterns"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Snake", "lower-case"),
        ("2048", "lower-case"),
        ("../up", "lower-case"),
        ("merge", "taken"),
        ("core", "taken"),
        ("number_match", "taken"),
        ("class", "taken"),
        ("hub", "taken"),
    ],
)
def test_a_name_that_cannot_work_is_refused(name, cause):
    with pytest.raises(ToolError, match=cause):
        new_game.main([name])


def test_the_guide_quotes_the_example_as_it_is():
    guide = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    quotes = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    code = "".join(path.read_text("utf-8") for path in EXAMPLE.glob("*.py"))
    assert len(quotes) >= 4
    assert [quote for quote in quotes if quote not in code] == []
