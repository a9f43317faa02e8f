import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.games import GAMES, every_game, player

pytestmark = pytest.mark.usefixtures("still")

STYLE_SHEETS = "document.styleSheets.length"


@every_game
def test_card_title_back_and_the_way_home(tab, game):
    sheets = tab.evaluate(STYLE_SHEETS)
    tab.page.get_by_role("link", name=game.title).first.click()
    tab.wait_until_ready(game.route)
    expect(tab.page).to_have_title(f"{game.title} · Pocket Arcade")
    tab.page.go_back()
    tab.wait_until_ready("hub")
    assert tab.evaluate(STYLE_SHEETS) == sheets
    assert tab.evaluate("typeof getGameState") == "undefined"
    tab.page.go_forward()
    tab.wait_until_ready(game.route)
    home = tab.page.get_by_role("link", name="All games")
    expect(home).to_have_attribute("title", "All games")
    corner = home.bounding_box()
    assert max(corner["x"], corner["y"]) <= 20
    home.click()
    tab.wait_until_ready("hub")
    expect(tab.page).to_have_title("Pocket Arcade")


@pytest.mark.parametrize("fragment", ["#/nowhere", "#/constructor", "#%", "#/part-forge/more"])
def test_an_unknown_route_shows_the_hub(tab, fragment):
    tab.open("part-forge").page.evaluate("(fragment) => location.hash = fragment", fragment)
    tab.wait_until_ready("hub")
    expect(tab.page.locator(".hub-card")).to_have_count(len(GAMES))


def test_a_card_shows_progress_as_text(tab):
    tab.page.evaluate(
        """(routes) => {
          localStorage["part-forge-best"] = 3;
          for (const route of routes) localStorage[`pocket-arcade:${route}:progress`] = "<b>1</b>";
          dispatchEvent(new StorageEvent("storage"));
        }""",
        [game.route for game in GAMES],
    )
    lines = ["Best: Tool, level 3" if game.progress else "<b>1</b>" for game in GAMES]
    expect(tab.page.locator(".hub-progress")).to_have_text(lines)


@every_game
def test_a_bad_patch_is_clamped_or_ignored(tab, game):
    names = list(tab.open(game.route).state())
    for value in (None, "junk", -1, 1e308, True, [None, {}], {"a": []}, float("nan")):
        player(game).check(tab.patch(**dict.fromkeys(names, value)))
    for odd in ("", "null", "7", "[]", "window", "() => 1"):
        assert list(tab.evaluate(f"setGameState({odd})")) == names


def test_the_licences_are_linked(tab):
    address = tab.page.get_by_role("link", name="Licences").evaluate("(link) => link.href")
    text = tab.page.request.get(address).text()
    for notice in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Apache License",
        "three.js authors",
        "SIL OPEN FONT LICENSE",
    ):
        assert notice in text
    assert not re.search(r"^(esbuild|axe-core) ", text, re.MULTILINE)


def test_the_cards_follow_the_players_own_day_without_python(new_tab):
    tab = new_tab(timezone_id="Pacific/Auckland")
    tab.page.route("**/pyodide.*", lambda route: None)
    tab.page.clock.install(time="2027-03-14T23:50:30+13:00")
    day = date(2027, 3, 14).toordinal()
    tab.page.add_init_script(f"""
      localStorage["pocket-arcade:numbers:progress"] = "Level 2 · 3 ★\\n{day}";
      localStorage["pocket-arcade:merge:progress"] = "Top tile: 64\\n{day + 1}";""")
    tab.page.goto(tab.address, wait_until="domcontentloaded")
    badges = tab.page.locator(".hub-daily:visible")
    expect(badges).to_have_text(["Daily cleared", "New daily"])
    expect(tab.page.locator("[data-route=merge] .hub-progress")).to_have_text("Top tile: 64")
    tab.page.clock.fast_forward("10:00")
    expect(badges).to_have_text(["New daily", "Daily played"])
    tab.page.clock.fast_forward(3 * 24 * 3_600_000)
    expect(badges).to_have_text(["New daily", "New daily"])
