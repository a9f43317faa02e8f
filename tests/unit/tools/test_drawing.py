from xml.etree.ElementTree import fromstring

import pytest

from tools.drawing import curves
from tools.drawing.compose import compose


def draw(markup, **values):
    source = fromstring(f"<drawing>{markup}</drawing>")
    parts = {part.get("name"): part for part in source.findall("part")}
    return list(fromstring(compose(source, parts, {"view": "0 0 9 9", **values})))


@pytest.mark.parametrize(
    ("path", "data"),
    [
        ('d="M10 10L20-5L10 30Z"', "M10 10l10-15-10 35 0-20"),
        ('d="M0 0Q30 30 60 0"', "M0 0q30 30 60 0"),
        ('d="M0 0C0 30 60 30 60 0S90-30 90 0"', "M0 0c0 30 60 30 60 0 0-30 30-30 30 0"),
        ('d="M1 1L2 3" stretch="10 2" shift="5 0"', "M15 2l10 4"),
        ('d="M5 0L9 4" form="pair"', "M5 0l4 4M-5 0l-4 4"),
        ('d="M0 0L9 4L0 8" form="half"', "M0 0l9 4-9 4-9-4 9-4"),
        ('d="M0 0L0 9M3 0L3 9M7 0L7 9" form="sheet"', "M0 0l0 9 7 0 0-9"),
        ('d="M0 0h4.5" shift="5 5"', "M0 0h4.5"),
        ('d="M0 0L200 0" turn=".2"', "M23 0l177 0"),
        ('d="M0 0L200 0" turn=".2" depth="10"', "M25 0l177 0"),
    ],
)
def test_paths(path, data):
    assert draw(f"<path {path}/>")[0].attrib == {"d": data}


def test_a_broken_path_is_named():
    with pytest.raises(ValueError, match="'C1 2 3 4'"):
        curves.parse("M0 0C1 2 3 4")


def test_a_placing_beats_the_pictures_values_which_beat_the_parts():
    (circle,) = draw(
        """<part name="dot" a="1" b="1" c="1"><circle cx="{a}" cy="{b}" r="{c}"/></part>
        <place part="dot" c="3"/>""",
        b="2",
        c="2",
    )
    assert circle.attrib == {"cx": "1", "cy": "2", "r": "3"}


def test_strands_are_the_same_each_time():
    lock = '<path strands="7 4 0 1 .5" d="M0 0Q20 50 0 200M90 0Q110 50 90 200"/>'
    first, second = (path.get("d") for path in draw(lock * 2))
    assert first == second
    assert len(set(first.split("M")[1:])) == 7
