from decimal import Decimal
from math import log10

import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import press, tab_to
from tests.players.idle import import_late_game
from tests.unit.idle.games import BAKERY, files_of

TABS = [
    "Generators",
    "Resources",
    "Inventory",
    "Characters",
    "Prestige",
    "Achievements",
    "Stats",
    "Saves",
]
MULTIPLIERS = ["1", "5", "10", "25", "50", "250", "1k", "10k", "100k", "1m", "MAX"]
DESKTOP = {"width": 1280, "height": 800}


@pytest.fixture
def game(tab):
    return tab.open("idle")


def card(tab, number):
    return tab.page.locator(f"[data-generator=Generator{number}]")


def tile(tab, name):
    return tab.page.get_by_role("article").filter(
        has=tab.page.get_by_role("heading", name=name, exact=True)
    )


def go_to(tab, name):
    tab.button("Menu").tap()
    tab.page.get_by_role("tab", name=name).tap()


def test_ten_taps_buy_the_first_generator(game):
    buy = card(game, 1).locator("[data-action=buy]")
    expect(buy).to_be_disabled()
    expect(buy).to_contain_text("need 10")
    for _ in range(10):
        game.page.get_by_role("button", name="Generate Primary Resource").tap()
    buy.tap()
    state = game.state()
    assert (state["generators"]["Generator1"], state["rates"]["Resource1"]) == (1, "0.75")
    for text in (
        "need",
        "in ",
        "1 owned",
        "0.75/s Stardust",
        "Stardust 10",
        "11.5 Stardust",
        "100% of production",
        "Payback 16s",
    ):
        expect(card(game, 1)).to_contain_text(text)
    game.until("Number(state.resources.Resource1) > 0")
    assert game.stored()["pocket-arcade:idle:progress"] == "1 of 12 resources"


def test_a_new_player_is_told_what_to_do_and_what_to_expect(game):
    nudge = game.page.get_by_text("Tap the sun, then")
    expect(nudge).to_be_visible()
    game.patch(tab="prestige")
    expect(tile(game, "Rewind")).to_contain_text("Points at that value 7")
    game.patch(tab="inventory")
    expect(tile(game, "Drifting Wreckage")).to_contain_text("1.5 drops every 30s")
    for owned, often in ((1, "from 2 owned"), (2, "every ~6h"), (10, "every ~100m")):
        game.patch(tab="generators", generators={"Generator2": owned})
        expect(card(game, 2)).to_contain_text(often)
    expect(nudge).to_be_hidden()


def test_the_menu_folds_on_a_phone_and_floats_on_a_desktop(game):
    tabs = game.page.get_by_role("tab")
    expect(tabs).to_have_count(0)
    go_to(game, "Stats")
    expect(tabs).to_have_count(0)
    expect(game.button("Menu")).to_be_focused()
    game.page.set_viewport_size(DESKTOP)
    expect(game.button("Menu")).to_have_count(0)
    expect(tabs).to_have_text(TABS)
    tabs.nth(6).focus()
    for name in [TABS[7], *TABS[:7]]:
        game.page.keyboard.press("ArrowDown")
        expect(game.page.get_by_role("tabpanel")).to_have_accessible_name(name)
        expect(game.page.get_by_role("list", name="Resource cards")).to_be_in_viewport()


def test_the_multiplier_by_menu_and_by_button(game):
    game.patch(resources={"Resource1": "1e70000"})
    game.page.get_by_role("combobox", name="Purchase Multiplier").select_option("1m")
    card(game, 1).get_by_role("button", name="Buy 1,000,000").tap()
    assert game.state()["generators"]["Generator1"] == 1_000_000
    game.page.set_viewport_size(DESKTOP)
    expect(
        game.page.get_by_role("group", name="Purchase Multiplier").get_by_role("button")
    ).to_have_text(MULTIPLIERS)
    game.button("MAX").click()
    expect(game.button("MAX")).to_have_attribute("aria-pressed", "true")
    card(game, 2).locator("[data-action=buy]").click()
    affordable = (70_000 + log10(0.15 / 120)) / log10(1.15)
    assert game.state()["generators"]["Generator2"] == int(affordable)


def test_a_starved_generator_says_why_and_can_be_paused(game):
    game.patch(generators={"Generator4": 1, "Generator5": 2})
    expect(card(game, 5)).to_contain_text("Running at 33%: out of Time Shards")
    card(game, 5).get_by_role("button", name="Pause Anvil").tap()
    rates = game.state()["rates"]
    assert (rates["Resource3"], rates["Resource4"]) == ("1", "0")
    game.patch(resources={"Resource3": 5000}, tab="resources")
    expect(tile(game, "Time Shards")).to_contain_text("Loss 0/s")
    game.patch(tab="generators")
    card(game, 5).get_by_role("button", name="Resume").tap()
    game.button("Resource Details").tap()
    expect(game.page.get_by_role("row", name="Time Shards")).to_contain_text("−2/s")


def test_a_purchase_leaves_its_button_under_the_finger(game):
    game.patch(resources=dict.fromkeys(game.state()["resources"], "1e20"), multiplier=25)
    buy = card(game, 10).locator("[data-action=buy]")
    buy.hover()
    place = buy.bounding_box()
    game.page.mouse.dblclick(place["x"] + place["width"] - 20, place["y"] + 10)
    assert game.state()["generators"]["Generator10"] == 50


def test_more_info_multiplies_out_to_the_rate_shown(game):
    import_late_game(game)
    game.patch(tab="generators")
    game.button("More Info: Halcyon Comet").tap()
    part = game.page.get_by_role("dialog").locator(".breakdown").first
    for source in ("Quantity milestones", "Frozen Tear (artifact", "Stellar Memory", "Old Halley"):
        expect(part).to_contain_text(source)
    *factors, total = part.locator(
        ":is([data-tone=factor], [data-tone=total]) .figure"
    ).all_inner_texts()
    product = Decimal(1)
    for factor in factors:
        product *= number(factor)
    assert abs(product / number(total) - 1) < 0.011  # the total shows three digits
    game.page.keyboard.press("Escape")
    expect(card(game, 3)).to_contain_text(f"{total} Comet Ice")


def number(text):
    digits = text.strip("×/s")
    for power, suffix in enumerate(("K", "M", "B", "T", "Qa", "Qi"), 1):
        digits = digits.replace(suffix, f"e{3 * power}")
    return Decimal(digits)


def test_a_card_far_out_of_sight_is_drawn_afresh_as_it_comes_near(game):
    import_late_game(game)
    game.patch(tab="generators", multiplier=1)
    card = game.page.locator("[data-generator=Generator2]")
    game.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    game.patch(multiplier=25)
    expect(game.page.locator("[data-generator]").first).to_contain_text("Buy 25")
    expect(card).not_to_contain_text("Buy 25")
    card.scroll_into_view_if_needed()
    expect(card).to_contain_text("Buy 25")


def test_a_tick_takes_no_focus_press_or_scroll_position(game):
    game.patch(resources={"Resource1": "1e6", "Resource2": "1e6"}, generators={"Generator1": 9})
    buy = card(game, 2).locator("[data-action=buy]")
    buy.hover()
    game.page.mouse.down()
    scrolled = game.evaluate("document.querySelector('.page').scrollTop")
    before = game.state()["resources"]["Resource1"]
    game.until(f"state.resources.Resource1 !== '{before}'")
    game.page.mouse.up()
    assert game.state()["generators"]["Generator2"] == 1
    game.patch(resources={"Resource1": 0})
    expect(buy).to_be_disabled()
    expect(buy).to_be_focused()
    assert game.evaluate("document.querySelector('.page').scrollTop") == scrolled > 0


def test_an_achievement_pays_for_a_helmet_that_is_crafted_and_worn(game):
    game.patch(resources={"Resource1": 1000}, multiplier=10)
    card(game, 1).locator("[data-action=buy]").tap()
    game.patch(multiplier=1, tab="achievements")
    expect(game.page.get_by_role("article")).to_have_count(10)
    expect(tile(game, "Lift-off")).to_contain_text("Earned")
    go_to(game, "Inventory")
    expect(tile(game, "Launch Ticket")).to_contain_text("Keepsake · quest")
    game.button("Crafting").tap()
    expect(tile(game, "Diamond Helmet").get_by_role("button")).to_be_disabled()
    tile(game, "Leather Helmet").get_by_role("button", name="Craft 1").tap()
    go_to(game, "Characters")
    expect(tile(game, "Tock")).to_contain_text("Craft 5 items.")
    tile(game, "Vega").get_by_role("button", name="Armour slot").first.tap()
    tile(game, "Leather Helmet").get_by_role("button", name="Equip").tap()
    assert game.state()["equipment"] == {"Character1": ["Group1Material1"]}
    slot = tile(game, "Vega").get_by_role("button", name="Leather Helmet")
    expect(slot).to_be_focused()
    slot.tap()
    game.button("Unequip").tap()
    tile(game, "Vega").get_by_role("button", name="Send to rest").tap()
    state = game.state()
    assert (state["equipment"], state["active"], state["rates"]["Resource1"]) == (
        {},
        ["Character2"],
        "10",
    )


def test_consumables_artifacts_and_stats_in_a_late_game(game):
    import_late_game(game)
    game.patch(tab="inventory")
    tile(game, "Bottled Moment").get_by_role("button", name="Use 1").tap()
    expect(game.page.get_by_role("region", name="The skipped time")).to_contain_text("Stardust")
    expect(game.page.get_by_role("group", name="Running boosts")).to_contain_text("Solar Tonic")
    game.button("Artifacts").tap()
    expect(tile(game, "Pocket Orrery")).to_contain_text("Level")
    state = game.patch(tab="stats")
    known = sum(
        rate != "0" or state["resources"][code] != "0" for code, rate in state["rates"].items()
    )
    expect(game.page.get_by_role("row", name="Neutronium")).to_contain_text("+")
    points = game.evaluate("[...document.querySelectorAll('polyline')].map((l) => l.points.length)")
    assert len(points) > known >= 11
    assert min(points) > 20


def test_the_keyboard_alone_earns_buys_and_reaches_prestige(game):
    press(game, "[data-action=generate]", times=10)
    press(game, "[data-action=buy]")
    expect(game.page.locator("#arcade-announcer")).to_contain_text("1 owned")
    press(game, ".burger")
    for _ in range(4):
        game.page.keyboard.press("ArrowDown")
    game.page.keyboard.press("Enter")
    game.patch(resources={"Resource1": "4e9"})
    press(game, "[data-ref=prestige-panel] [aria-disabled=false]")
    tab_to(game, "dialog[open] [data-ref=yes]")
    game.page.keyboard.press("Enter")
    assert game.state()["points"] == {"Tier1": 9}


def test_prestige_by_keyboard_shows_the_trade_and_saves_first(game):
    game.patch(resources={"Resource1": "4e9"}, generators={"Generator1": 3}, tab="prestige")
    expect(tile(game, "Rewind")).to_contain_text("One more point at 10.0B")
    expect(tile(game, "Collapse").get_by_role("button")).to_be_disabled()
    rewind, dialog = tile(game, "Rewind").get_by_role("button"), game.page.get_by_role("dialog")
    rewind.press("Enter")
    for text in (
        "All resources worth 4.00B",
        "All generators",
        "9 points",
        "production except Time Shards ×1 → ×2.55",
        "You begin with 90 generators",
    ):
        expect(dialog).to_contain_text(text)
    game.page.keyboard.press("Enter")  # the focus starts on Cancel
    assert game.state()["points"] == {}
    rewind.press("Enter")
    dialog.get_by_role("button", name="Rewind").press("Enter")
    state = game.state()
    assert (state["points"], state["generators"]["Generator1"]) == ({"Tier1": 9}, 25)
    assert Decimal(state["rates"]["Resource1"]) > 0
    expect(game.page.locator("[data-action=generate]")).to_be_focused()
    game.patch(tab="saves")
    expect(game.page.get_by_role("listitem").filter(has_text="Before Prestige")).to_contain_text(
        "4.00B"
    )


def test_the_same_screens_play_another_config(game):
    swap = "from pylib import idle\nfrom web.games.idle import view\n"
    swap += "view.RULES = type(idle.RULES)(idle.{})"
    game.open().evaluate("localStorage.clear()")
    game.python(swap.format(f"read_config({files_of(BAKERY)})"))
    try:
        game.open("idle").patch(resources={"Resource1": 1e6, "Resource13": 7}, multiplier=144)
    finally:
        game.python(swap.format("CONFIG"))
    tile(game, "Apprentice").get_by_role("button", name="Buy 144").tap()
    for name in TABS:
        game.patch(tab=name)
    game.patch(tab="resources")
    expect(tile(game, "Medals")).to_contain_text("No. 13")
    game.patch(tab="prestige")
    expect(tile(game, "Retirement")).to_contain_text("Prestige Tier 4")
