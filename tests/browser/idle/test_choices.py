"""Buy all, gear, the goal and the finale, as a finger meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.idle.test_play import DESKTOP, card, tile
from tests.players.idle import agree, import_late_game


@pytest.fixture
def game(tab):
    return tab.open("idle")


def test_buy_all_takes_the_marked_buy_and_fills_the_sky(game):
    buy_all, goal = game.button("Buy all"), game.page.locator("[data-action=goal]")
    expect(buy_all).to_be_disabled()
    expect(goal).to_contain_text("Next: Dust Skimmer")
    game.patch(generators={"Generator1": 14}, resources={"Resource1": 125})
    expect(game.page.locator("[data-generator]:has(.best-mark:visible) h3")).to_have_text(
        "Pebble Belt"
    )
    buy_all.tap()
    owned = game.state()["generators"]
    assert (owned["Generator1"], owned["Generator2"]) == (14, 1)
    expect(game.page.locator(".orbit")).to_have_count(2)
    moving = game.evaluate("""document.querySelector('.sky').getAnimations({ subtree: true })
      .filter((each) => each.effect.getTiming().iterations === Infinity)
      .flatMap((each) => Object.keys(each.effect.getKeyframes()[0]))""")
    assert set(moving) - {"offset", "computedOffset", "easing", "composite"} == {"transform"}
    game.patch(resources={"Resource1": "1e9"}, tab="stats")
    game.page.set_viewport_size({"width": 320, "height": 568})
    goal.tap()
    expect(tile(game, "Rewind").get_by_role("button")).to_be_in_viewport()


def test_worlds_keep_to_their_orbits_and_step_together(game):
    orbits = """[...document.querySelectorAll('.world')].map((world) => world.getAnimations()[0])"""
    for count, code in enumerate(("Generator1", "Generator2", "Generator3"), 1):
        game.patch(generators={code: 1})
        game.wait_for(f"{orbits}.filter((each) => each?.startTime === 0).length === {count}")
    radii = game.evaluate(f"""{orbits}.flatMap((orbit) => [0, 7, 19, 31].map((seconds) => {{
      orbit.currentTime = seconds * 1000;
      const world = orbit.effect.target.getBoundingClientRect();
      const ring = orbit.effect.target.parentNode.getBoundingClientRect();
      const along = (low, high) =>
        (world[low] + world[high] - ring[low] - ring[high]) / (ring[high] - ring[low]);
      return Math.hypot(along('left', 'right'), along('top', 'bottom'));
    }}))""")
    assert radii == pytest.approx([1] * 12, abs=0.02)


def test_a_discovery_comes_first_but_waits_while_a_finger_is_among_the_cards(game):
    names, buy = (
        game.page.locator("[data-generator] h3"),
        card(game, 1).locator("[data-action=buy]"),
    )
    game.patch(resources={"Resource1": 20})
    buy.tap()
    place = buy.bounding_box()
    game.patch(resources={"Resource1": 100})
    expect(names).to_have_text(["Dust Skimmer"])
    assert buy.bounding_box()["y"] == pytest.approx(place["y"], abs=1)
    game.page.get_by_role("button", name="Discovered: Pebble Belt").tap()
    expect(names).to_have_text(["Pebble Belt", "Dust Skimmer"])


def test_gear_crew_and_consumables_in_a_late_game(game):
    import_late_game(game)
    game.patch(tab="inventory", multiplier="MAX")
    tonic = tile(game, "Solar Tonic").get_by_role("button")
    tonic.hover()
    place = tonic.bounding_box()
    for _ in range(2):  # too slow for a double click, so only the layout protects the next one
        game.page.mouse.click(place["x"] + 20, place["y"] + 20, delay=450)
    items = game.state()["items"]
    assert ("Item8" in items, items["Item10"]) == (False, 1)

    tile(game, "Gold Boots").get_by_role("button", name="Equip").tap()
    juniper = game.page.locator(".wearer").filter(has_text="Juniper")
    juniper.get_by_role("button").nth(2).press("Enter")
    game.patch(tab="characters")
    slots = tile(game, "Juniper").locator(".slot b")
    expect(slots).to_have_text(["Armour slot", "Armour slot", "Gold Boots", "Weapon slot"])
    tile(game, "Juniper").get_by_role("button", name="Make active").tap()
    game.page.get_by_role("dialog").get_by_role("button", name="Swap").first.press("Enter")
    game.button("Equip best").tap()
    state = game.state()
    assert (state["active"], len(state["equipment"]["Character2"])) == (
        ["Character4", "Character2"],
        4,
    )
    expect(game.button("Equip best")).to_be_disabled()


def test_a_starved_night_is_reported_and_the_first_big_bang_ends_it_with_a_finale(game, still):
    import_late_game(game)
    game.patch(generators={"Generator13": 300}, resources={"Resource1": "1e40"})
    game.open()
    game.evaluate("""{
      const key = "pocket-arcade:idle:time-and-space:latest", save = JSON.parse(localStorage[key]);
      save.state.clock -= 8 * 3600e3;
      localStorage[key] = JSON.stringify(save);
    }""")
    report = game.open("idle").page.get_by_role("region", name="You were away")
    expect(report).to_contain_text("Time Shards ran out")
    loss, gain = (report.locator(".figure").filter(has_text=sign).first for sign in "−+")
    expect(loss).not_to_have_css("color", gain.evaluate("(node) => getComputedStyle(node).color"))

    game.patch(tab="prestige", resources={"Resource1": "5e60"})
    tile(game, "Big Bang").get_by_role("button").tap()
    dialog = game.page.get_by_role("dialog")
    expect(dialog).to_contain_text("worn gear too")
    expect(dialog).to_contain_text("You gain 60 points")
    game.patch(resources={"Resource1": "5e61"})
    expect(dialog).to_contain_text("You gain 61 points")
    agree(game, "Big Bang")
    expect(dialog).to_contain_text("This universe lasted")
    agree(game, "Begin again")
    expect(report).to_be_hidden()
    expect(game.button("Buy all")).to_be_enabled()
    # The new run opens on a world that it has, or can wait for.
    expect(game.page.locator("[data-generator]").first).not_to_contain_text("no income yet")
    expect(game.page.locator("[data-generator]").last).to_contain_text("no income yet")


def test_a_small_phone_shows_each_tabs_button_and_max_asks_before_a_heap_of_gear(game):
    game.page.set_viewport_size({"width": 320, "height": 568})
    expect(card(game, 1).locator("[data-action=buy]")).to_be_in_viewport(ratio=1)
    import_late_game(game)
    game.patch(tab="prestige", multiplier="MAX")
    expect(tile(game, "Rewind").get_by_role("button")).to_be_in_viewport(ratio=1)
    game.patch(tab="inventory")
    game.button("Crafting").tap()
    craft = tile(game, "Leather Helmet").get_by_role("button")
    expect(craft).to_be_in_viewport(ratio=1)
    helmets = game.state()["items"]["Group1Material1"]
    craft.tap()
    expect(game.page.get_by_role("dialog")).to_contain_text("more than your characters can wear")
    assert game.state()["items"]["Group1Material1"] < helmets + 9  # a few may have dropped
    agree(game, "Craft them all")
    assert game.state()["items"]["Group1Material1"] > helmets + 9
    toast = game.page.locator(".toasts .line").bounding_box()
    assert toast["y"] + toast["height"] <= game.page.locator(".resource-bar").bounding_box()["y"]
    game.page.go_back()
    game.until("state.tab === 'generators'")


def test_forced_colours_show_the_multiplier_and_the_tab(game):
    game.page.set_viewport_size(DESKTOP)
    game.page.emulate_media(forced_colors="active")
    try:
        for buttons in (game.page.locator(f"{row} button") for row in (".multiplier", ".menu")):
            chosen, *others = buttons.evaluate_all(
                "(all) => all.map((each) => getComputedStyle(each).backgroundColor)"
            )
            assert len(set(others)) == 1
            assert chosen.split("(")[1].split(",")[:3] != others[0].split("(")[1].split(",")[:3]
    finally:
        game.page.emulate_media(forced_colors="none")
