import pytest
from playwright.sync_api import expect

from pylib.heartline import COMPANIONS

ROUTE = "heartline"


@pytest.fixture(autouse=True)
def still_sky(tab):
    tab.page.emulate_media(reduced_motion="reduce")


def shown(tab):
    return tab.page.locator("[data-profile]").evaluate_all(
        "(cards) => cards.map((card) => card.dataset.profile).join(' ')"
    )


def test_cards_filters_and_the_empty_state(tab):
    page = tab.open(ROUTE).page
    expect(page.get_by_text("Fiction for adults")).to_contain_text("this browser, unencrypted")
    assert shown(tab) == "luna nyla ava skye"
    card = page.locator("[data-profile=nyla]").inner_text()
    parts = ("Nyla", "Flirty and bold", "Girlfriend", "Black hair", COMPANIONS["nyla"].blurb)
    assert all(part in card for part in (*parts, "Tap to open chat"))
    tab.wait_for("[...document.querySelectorAll('.card img')].every((img) => img.naturalWidth)")

    for button, expected in [
        ("Boyfriends", "leo zane mason jace"),
        ("Black hair", "zane"),
        ("Curly", "jace"),
        ("Girlfriends", ""),
    ]:
        tab.button(button).click()
        expect(tab.button(button)).to_have_attribute("aria-pressed", "true")
        assert shown(tab) == expected
    expect(page.get_by_text("No girlfriends have curly hair.")).to_be_visible()
    tab.button("Show all").click()
    assert shown(tab) == "luna nyla ava skye"
    expect(tab.button("Show all")).to_be_hidden()


def test_a_failed_image_falls_back_to_the_initial(tab):
    picture = tab.open(ROUTE).page.locator("[data-profile=luna] .picture")
    picture.locator("img").evaluate("(image) => { image.src = 'data:image/png;base64,AAAA' }")
    expect(picture.locator("img")).to_be_hidden()
    expect(picture.get_by_text("L")).to_be_visible()
    assert "gradient" in picture.evaluate("(frame) => getComputedStyle(frame).backgroundImage")

    tab.tap("[data-profile=luna]")
    tab.write("[aria-label='Photo request']", "beach")
    photo = tab.page.locator("[data-kind=photo] .picture")
    photo.locator("img").evaluate("(image) => { image.src = 'data:image/png;base64,AAAA' }")
    expect(photo.locator("img")).to_be_hidden()
    expect(photo.get_by_text("L")).to_be_visible()


def test_a_dropped_in_picture_wins_over_the_drawing(tab):
    source = """
from types import SimpleNamespace as Fake
from pylib.heartline import COMPANIONS
from web.games.heartline.pictures import Pictures
from web.shell.page.dom import Element
root = Element.with_id("arcade-stage")
art = {"portraits/luna.JPG": "data:,owner", "portraits/luna.svg": "data:,drawn"}
frame = root["photo"].instantiate()
host = Fake(art=art, root=root, scope=Fake(listen=lambda *_, **__: None))
Pictures(host).draw_portrait(frame, COMPANIONS["luna"])
"""
    assert tab.open(ROUTE).python(source, "frame['image'].node.src") == "data:,owner"


def test_the_debug_functions(tab):
    state = tab.open(ROUTE).state()
    fields = ("screen", "typeFilter", "hairFilter", "connection", "mood", "scene", "typing")
    assert [state[name] for name in fields] == [
        "roster",
        "girlfriend",
        "all",
        28,
        60,
        "chat",
        False,
    ]
    tab.patch(typeFilter="boyfriend", hairFilter="brown")
    assert shown(tab) == "mason"

    state = tab.patch(screen="chat", selectedId="zane", connection=900, mood=-4)
    assert (state["connection"], state["mood"], state["stage"]) == (100, 0, "Locked in")
    expect(tab.page.get_by_role("heading", name="Zane")).to_be_visible()
    expect(tab.page.get_by_role("meter")).to_have_attribute("aria-valuenow", "100")
    assert tab.patch(screen=7, selectedId="nobody", connection="x", hairFilter=None) == state


def test_the_shell_is_a_rounded_phone_when_wide_and_fills_a_narrow_screen(tab):
    phone = tab.open(ROUTE).page.locator(".phone")
    assert phone.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}
    expect(phone).to_have_css("border-radius", "0px")
    tab.page.set_viewport_size({"width": 700, "height": 600})
    expect(phone).to_have_css("border-radius", "38px")
    assert phone.bounding_box()["width"] == 440
