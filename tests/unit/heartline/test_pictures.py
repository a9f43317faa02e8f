import gzip
import re
import shutil
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

from web.games.heartline import prepare as pictures

FOLDER = Path(pictures.__file__).parent
CAST = {
    "girlfriend": ("luna", "nyla", "ava", "skye"),
    "boyfriend": ("leo", "zane", "mason", "jace"),
}
THEMES = ("beach", "mirror", "car", "cafe")


@pytest.fixture(scope="module")
def drawn():
    return pictures._draw_if_changed()


@pytest.fixture
def drop_in(tmp_path, monkeypatch):
    """Puts files in an empty art/ folder, and prepares the pictures."""
    monkeypatch.setattr(pictures, "_REPLACEMENTS", tmp_path)

    def prepare_with(*names):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(b"image")
        return pictures.prepare()

    return prepare_with


def test_everyone_has_a_square_portrait_and_four_upright_photos(drawn):
    expected = {}
    for kind, names in CAST.items():
        for name in names:
            expected[f"portraits/{name}.svg"] = 1
            expected |= {f"photos/{kind}/{name}-{theme}.svg": 3 / 4 for theme in THEMES}
    boxes = {name: fromstring(svg).get("viewBox").split() for name, svg in drawn.items()}
    assert {name: int(box[2]) / int(box[3]) for name, box in boxes.items()} == expected
    assert len(set(drawn.values())) == 40


def test_a_companion_has_the_same_eyes_in_every_picture_and_nobody_elses(drawn):
    owners = {}
    for name, svg in drawn.items():
        outline = fromstring(svg).find(".//*[@id='o']").get("d")
        owners.setdefault(outline, []).append(Path(name).stem.partition("-")[0])
    assert sorted(owners.values()) == sorted([name] * 5 for cast in CAST.values() for name in cast)


def test_every_reference_is_to_one_thing_in_the_same_picture(drawn):
    for name, svg in (drawn | {"card.svg": (FOLDER / "card.svg").read_bytes()}).items():
        ids = re.findall(rb' id="(.*?)"', svg)
        references = re.findall(rb'(?:href="|url\()(.*?)[")]', svg)
        assert len(ids) == len(set(ids)), name
        assert references and set(references) <= {b"#" + each for each in ids}, name


def test_pictures_are_light_to_fetch_and_to_paint(drawn):
    assert sum(len(gzip.compress(svg)) for svg in drawn.values()) <= 230_000
    assert max(svg.count(b' filter="') for svg in drawn.values()) <= 4
    assert len(gzip.compress((FOLDER / "card.svg").read_bytes())) < 3000


def test_an_owners_file_takes_the_place_of_its_drawing(drawn, drop_in):
    kept = drop_in("portraits/luna.webp", "photos/boyfriend/leo-car.jpg", "README.md", ".DS_Store")
    assert set(drawn) - set(kept) == {"portraits/luna.svg", "photos/boyfriend/leo-car.svg"}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (["portraits/Luna.png"], "Is it art/portraits/luna.png?"),
        (["photos/leo-car.jpg"], "Is it art/photos/boyfriend/leo-car.jpg?"),
        (["portraits/luna.heic"], "art/portraits/luna.heic must end in .avif, .webp"),
        (["portraits/ava.png", "portraits/ava.jpg"], "ava.png and ava.jpg replace the same"),
    ],
)
def test_a_file_that_would_never_show_is_named(drop_in, files, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        drop_in(*files)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("</drawing>", "", "drawings/people/ava.xml: no element found"),
        ('"glasses"', '"monocle"', "ava-beach.svg: no part is named 'monocle'"),
        (" iris=", " irises=", "ava-beach.svg: no value is named 'iris'"),
    ],
)
def test_a_fault_in_a_drawing_is_named(tmp_path, monkeypatch, right, wrong, message):
    drawings = shutil.copytree(FOLDER / "drawings", tmp_path / "drawings")
    ava = drawings / "people/ava.xml"
    ava.write_text(ava.read_text("utf-8").replace(right, wrong), "utf-8")
    monkeypatch.setattr(pictures, "_DRAWINGS", drawings)
    with pytest.raises(ValueError, match=re.escape(message)):
        pictures.prepare()
