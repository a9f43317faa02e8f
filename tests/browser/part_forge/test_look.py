"""The sizes and colours of the design, read from computed styles."""

import pytest
from playwright.sync_api import expect

TYPES = [
    ("Bolt", "🔩", "100, 116, 139"),
    ("Gear", "⚙️", "59, 130, 246"),
    ("Tool", "🔧", "139, 92, 246"),
    ("Rig", "🛠️", "236, 72, 153"),
    ("Bot", "🤖", "239, 68, 68"),
    ("Rocket", "🚀", "249, 115, 22"),
    ("Satellite", "🛰️", "234, 179, 8"),
    ("Core", "🌌", "34, 197, 94"),
]
NAVY = "rgb(17, 24, 39)"


def test_each_type_has_its_emoji_badge_and_gradient(tab):
    tab.open("part-forge")
    for level, (name, emoji, colour) in enumerate(TYPES):
        tab.patch(nextLevel=level, parts=[{"id": 1, "level": level, "x": 100, "y": 100}])
        gradient = f"linear-gradient(135deg, rgb({colour}), {NAVY})"
        part = tab.button(f"{name}, level {level + 1}")
        expect(part).to_have_text(f"{emoji}{level + 1}")
        expect(part).to_have_css("background-image", gradient)
        expect(tab.page.locator(".preview")).to_have_text(emoji)
        expect(tab.page.locator(".preview")).to_have_css("background-image", gradient)


@pytest.mark.parametrize(
    ("width", "tile", "padding"), [(480, 62, 10), (481, 74, 14), (1280, 74, 14)]
)
def test_sizes(tab, width, tile, padding):
    tab.page.set_viewport_size({"width": width, "height": 800})
    tab.open("part-forge").patch(parts=[{"id": 1, "level": 0, "x": 100, "y": 150}])
    app, board, part, preview = (
        tab.page.locator(name).bounding_box() for name in (".forge", ".board", ".part", ".preview")
    )
    assert (app["width"], app["x"]) == (min(width, 760), max(0, width - 760) / 2)
    assert board["x"] - app["x"] == padding
    assert (part["width"], part["height"]) == (tile, tile)
    centre = (part["x"] + tile / 2 - board["x"] - 1, part["y"] + tile / 2 - board["y"] - 1)
    assert centre == pytest.approx((100, 150))
    assert (preview["width"], preview["height"]) == (42, 42)


def test_colours_borders_and_selection(tab):
    page = tab.open("part-forge").page
    expect(page.locator(".forge")).to_have_css("background-color", NAVY)
    expect(page.locator(".board")).to_have_css("min-height", "280px")
    expect(page.locator(".board")).to_have_css("background-size", "40px 40px, 40px 40px, auto")
    expect(page.locator(".board")).to_have_css("touch-action", "none")
    expect(tab.button("Add part")).to_have_css("background-color", "rgb(249, 115, 22)")
    expect(tab.button("Add part")).to_have_css("color", NAVY)
    expect(tab.button("Reset")).to_have_css("color", "rgb(255, 255, 255)")
    part = page.locator(".part").first
    expect(part).to_have_css("border-top", "3px solid rgba(255, 255, 255, 0.22)")
    part.click()
    expect(part).to_have_css("outline", "rgb(255, 255, 255) solid 4px")
    expect(part).to_have_css("filter", "brightness(1.25)")
    expect(part).to_have_css("z-index", "2")
