from datetime import date

from playwright.sync_api import expect

from pylib.merge_numbers import RULES, PlayDaily
from tests.players.merge_numbers import move

FULL = [1, 2, 4, 8, 16, 32, 64]


def test_the_daily_is_todays_and_keeps_both_games(tab, table, still, silent):
    move(tab)
    own = tab.state()
    today = date(
        *tab.evaluate("(d = new Date(), [d.getFullYear(), d.getMonth() + 1, d.getDate()])")
    )
    expect(tab.page.locator(".unplayed")).to_have_count(1)
    tab.button("Daily").click()
    wanted = RULES.step(RULES.start(0), PlayDaily(today.toordinal())).state.game
    assert (tab.state()["cells"], tab.state()["waiting"]) == (wanted.cells, [own["score"]])
    expect(tab.page.locator(".caption")).to_contain_text(f"{today.day} {today:%b}")
    move(tab)
    daily = tab.state()
    tab.open().open("merge").button("My game").click()
    assert (table.at_rest()["cells"], tab.state()["status"]) == (own["cells"], "paused")
    expect(tab.page.locator(".unplayed")).to_have_count(0)
    tab.button("Restart").click()
    expect(tab.page.get_by_role("button", name="Daily run")).to_contain_text("1-day streak")
    tab.page.get_by_role("button", name="Continue").click()
    assert (table.at_rest()["cells"], tab.state()["isDaily"]) == (daily["cells"], True)


def test_game_over_shares_a_link_that_deals_the_same_game(tab, table, still, silent):
    page, first = tab.page, tab.state()
    table.lay(FULL, [3, 3], score=1234)
    tab.button("Next row").click()
    tab.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text), 0")
    tab.button("Share").click()
    tab.button("Copied").wait_for()
    line, link = tab.evaluate("delete navigator.clipboard.writeText, copied").rsplit(" ", 1)
    assert "1,234 points, top tile 64" in line
    tab.button("Restart").click()
    move(tab)
    own, query = tab.state(), link.removeprefix(f"{tab.address}#/merge?")

    tab.open().open("merge", query[:-2])
    expect(page.locator(".arcade-notice")).to_contain_text("part of it is missing")
    assert tab.state()["cells"] == own["cells"]

    state = tab.open().open("merge", query).state()
    assert (state["cells"], state["nextRow"]) == (first["cells"], first["nextRow"])
    assert page.url.endswith("#/merge")
    expect(page.locator(".best")).to_have_text("To beat1,234")
    table.lay(FULL, [3, 3], score=1000)
    tab.button("Next row").click()
    expect(page.get_by_role("dialog")).to_contain_text("234 short")
    tab.button("Try again").click()
    assert tab.state()["cells"] == first["cells"]
    tab.button("My game").click()
    assert table.at_rest()["cells"] == own["cells"]
