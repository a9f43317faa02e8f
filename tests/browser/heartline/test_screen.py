"""Room for the conversation, and text that can be read."""

import pytest
from playwright.sync_api import expect

from pylib.heartline import COMPANIONS, Memory, Open, new_app, play
from pylib.heartline.memory import Note
from pylib.heartline.saves import CHAT_FORMAT
from tests.browser.fingers import taps
from tests.players.heartline import MESSAGE, REQUEST, choose, say, screens

SMALL = {"width": 320, "height": 568}
FOLD = "Request image from them"
UNREADABLE = """() => [...document.querySelectorAll(".heartline *")].flatMap((node) => {
  if (!node.checkVisibility() || node.closest(".arcade-unseen")) return [];
  const hasText = [...node.childNodes].some((child) => child.data?.trim());
  const styles = ["::before", "::after"].map((part) => getComputedStyle(node, part))
    .filter(({ content }) => /^"[^"]/.test(content));
  if (hasText) styles.push(getComputedStyle(node));
  const isSmall = styles.some(({ fontSize }) => parseFloat(fontSize) < 12);
  const isCut = hasText && node.clientWidth && node.scrollWidth > node.clientWidth;
  return isSmall || isCut ? [`${isSmall ? "small" : "cut"}: ${node.textContent}`] : [];
})"""


def room(tab):
    return tab.page.get_by_role("log").bounding_box()["height"]


@pytest.mark.parametrize(
    ("width", "height", "is_open"),
    [(320, 568, False), (375, 667, False), (360, 700, True), (390, 844, True), (1280, 800, True)],
)
def test_messages_have_half_of_the_screen(tab, still, width, height, is_open):
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.open("heartline").tap("[data-profile=luna]")
    assert tab.page.locator(REQUEST).is_visible() == is_open
    assert room(tab) >= height / 2


def test_they_keep_half_of_a_small_phone_through_a_date(chat):
    chat.page.set_viewport_size(SMALL)
    state = choose(chat, "[data-quick=date]")
    while state["suggestions"]:
        assert room(chat) >= SMALL["height"] / 2
        if state["date"]:
            log, last = (
                chat.page.locator(each).last.bounding_box() for each in (".log", ".bubble")
            )
            assert log["y"] + log["height"] - last["y"] - last["height"] > 60, "the view is hidden"
        state = choose(chat)
    assert any(message["kind"] == "date" for message in state["messages"])
    expect(chat.page.locator("[data-kind=keepsake]")).to_be_in_viewport(ratio=0.99)


def test_the_photo_panel_stays_as_chosen_until_a_photo_needs_its_room(chat):
    chat.button(FOLD).click()
    chat.open().open("heartline").tap("[data-profile=ava]")
    expect(chat.button(FOLD)).to_have_attribute("aria-expanded", "false")
    expect(chat.page.locator(REQUEST)).to_be_hidden()
    chat.page.set_viewport_size(SMALL)
    chat.button(FOLD).click()
    chat.open().open("heartline").tap("[data-profile=luna]")
    for text in ("hoodie mirror selfie", "Request pic", "No pics sent yet"):
        expect(chat.page.get_by_text(text)).to_be_visible()

    say(chat, "hoodie mirror selfie", REQUEST)
    expect(chat.button(FOLD)).to_be_focused()
    assert room(chat) >= SMALL["height"] / 2
    photo = chat.page.locator("[data-kind=photo]")
    expect(photo).to_be_in_viewport(ratio=0.99)
    picture, caption = (photo.locator(part).bounding_box() for part in (".picture", "p"))
    assert caption["y"] >= picture["y"] + picture["height"]
    assert caption["width"] == pytest.approx(picture["width"], abs=1)


def test_a_keyboard_does_not_fold_the_box_that_raised_it(chat):
    chat.page.locator(REQUEST).focus()
    chat.page.set_viewport_size({"width": 390, "height": 500})
    say(chat, "on the moon", REQUEST)
    expect(chat.page.locator(REQUEST)).to_be_focused()


def test_a_double_tap_misses_what_slides_under_it(chat):
    box = chat.button(FOLD).bounding_box()
    taps(chat, *[(box["x"] + 40, box["y"] + 20)] * 2)
    chat.button("Back").click()
    card = chat.page.locator("[data-profile=ava]").bounding_box()
    taps(chat, *[(card["x"] + 40, box["y"] + 40)] * 2)
    assert chat.state()["screen"] == "chat"
    assert len(chat.state()["messages"]) == len(chat.patch(selectedId="luna")["messages"]) == 2
    expect(chat.button(FOLD)).to_have_attribute("aria-expanded", "false")


@pytest.mark.parametrize(("width", "height"), [(320, 310), (390, 500)])
def test_the_last_two_bubbles_show_above_a_keyboard(chat, width, height):
    say(chat, "how are you today?")
    chat.page.set_viewport_size({"width": width, "height": height})
    expect(chat.page.locator(MESSAGE)).to_be_in_viewport(ratio=1)
    for place in (-2, -1):
        expect(chat.page.locator(".bubble").nth(place)).to_be_in_viewport(ratio=0.99)


def test_no_text_is_under_twelve_pixels_or_cut_off(tab, still):
    def faults():
        usual = tab.evaluate(UNREADABLE)
        tab.page.set_viewport_size(SMALL)
        small = tab.evaluate(UNREADABLE)
        tab.page.set_viewport_size({"width": 390, "height": 844})
        return usual + small

    for screen in screens(tab.open("heartline")):
        assert not faults(), screen
    for companion_id in COMPANIONS:
        tab.patch(selectedId=companion_id)
        assert not faults(), companion_id
    tab.evaluate("document.querySelector('.meta').style.cssText = 'font-size: 11px'")
    assert faults()


def test_a_full_memory_scrolls_between_its_title_and_its_buttons(tab, still):
    notes = tuple(Note("fact", value=f"you keep {n} unreasonably long lists") for n in range(62))
    notes += (Note("fact", value="w" * 100),)
    full = play(new_app(1), Open("luna")).chat._replace(memory=Memory(notes=notes))
    entry = ["pocket-arcade:heartline:heartline-chat:luna", CHAT_FORMAT.dumps(full)]
    tab.page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    tab.page.set_viewport_size(SMALL)
    tab.open("heartline").tap("[data-profile=luna]")
    tab.button("Memory").click()
    facts = tab.page.get_by_role("dialog").get_by_role("listitem")
    expect(facts).to_have_count(63)
    facts.last.scroll_into_view_if_needed()
    for part in (facts.last, tab.button("Close"), tab.page.get_by_text("What Luna remembers")):
        expect(part).to_be_in_viewport(ratio=0.99)
    facts.last.get_by_role("button").click()
    assert tab.state()["memory"]["notes"][-1]["value"] == notes[-2].value
