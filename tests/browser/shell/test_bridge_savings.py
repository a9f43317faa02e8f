"""The shortcuts that keep work from crossing the bridge change no result."""

import pytest

LONG_TEXT = """
from web.shell.bridge import window
from web.shell.page.local_storage import LocalDevice

device, text = LocalDevice(), f"\\ufeffwhole \\U0001f499, {more}, nothing \\0. " * 999
device.set("long", text)
found = [window.localStorage.getItem("long") == text, device.get("long") is text]
window.localStorage.setItem("long", "another tab's")
found.append(device.get("long"))
device.remove("long")
"""
SHUFFLED_LISTS = """
from pylib.core import RandomStream
from web.shell.bridge import document
from web.shell.page.dom import Element, KeyedList

box, template = (Element(document.createElement(tag)) for tag in ("ul", "template"))
template.node.innerHTML = "<li></li>"
stream, drawn, before, turns = RandomStream(1), [], [], []
draw = lambda row, item: (row.set_text(item), drawn.append(item))
rows = KeyedList(box, template, str.lower, draw)
for turn in range(90):
    letters = [stream.choice((each, each.upper())) for each in "abcdef" if stream.below(4)]
    items = (letters, stream.shuffled(letters), before)[turn % 3]
    rows.update(iter(items))
    new = [item for item in items if item not in before]
    turns.append([[box.node.textContent, drawn], ["".join(items), new]])
    before, drawn = items, []
"""


@pytest.mark.parametrize("more", ["", "half \ud83d"], ids=["whole", "with half an emoji"])
def test_a_long_text_is_stored_exactly_and_read_back_only_once_it_has_changed(tab, more):
    found = tab.python(f"more = {more!a}\n{LONG_TEXT}", "[*found, device.get('long')]")
    assert found == [True, True, "another tab's", None]


def test_a_list_ends_in_order_and_draws_only_what_has_changed(tab):
    for found, wanted in tab.python(SHUFFLED_LISTS, "turns"):
        assert found == wanted


def test_text_that_changes_in_its_node_ends_as_if_it_had_been_replaced(tab):
    texts = ["a", "b", "", "<i>c</i>", "d", "d", "", "", "e"]
    source = f"""
from web.shell.bridge import document
from web.shell.page.dom import Element
label = Element(document.createElement("p"))
label.node.innerHTML = "<b>from</b> the frame"
def shown(text):
    label.set_text(text)
    return [label.node.textContent, label.node.childNodes.length]
found = [shown(text) for text in {texts}]"""
    assert tab.python(source, "found") == [[text, int(bool(text))] for text in texts]
