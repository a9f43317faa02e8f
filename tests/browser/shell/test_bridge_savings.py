"""The shortcuts that keep work from crossing the bridge change no result."""

LONG_TEXT = """
from web.shell.bridge import window
from web.shell.page.local_storage import LocalDevice

device, text = LocalDevice(), "\\ufeffwhole \\U0001f499, half \\ud83d, nothing \\0. " * 999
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


def test_a_long_text_is_stored_exactly_and_read_back_only_once_it_has_changed(tab):
    found = tab.python(LONG_TEXT, "[*found, device.get('long')]")
    assert found == [True, True, "another tab's", None]


def test_a_list_ends_in_order_and_draws_only_what_has_changed(tab):
    for found, wanted in tab.python(SHUFFLED_LISTS, "turns"):
        assert found == wanted
