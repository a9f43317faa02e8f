import pytest

from tools.project import ToolError
from tools.site.spacing import without_spacing

SOURCE = """def greet(name, mark = "a , b"):
    if name in {"x", "y"} and not mark:
        return (
            name + mark
        )

    return 1 if name else 2
"""


def test_spaces_go_and_every_statement_keeps_its_line():
    assert without_spacing("greet.py", SOURCE.encode()).decode() == (
        'def greet(name,mark="a , b"):\n if name in{"x","y"}and not mark:\n'
        "  return(\n   name+mark\n  )\n\n return 1 if name else 2\n"
    )


def test_source_that_would_change_its_meaning_stops_the_build():
    with pytest.raises(ToolError, match=r"poem\.py"):
        without_spacing("poem.py", b'POEM = """one\n    two"""\n')
