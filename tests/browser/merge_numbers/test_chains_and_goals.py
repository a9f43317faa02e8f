import re

from playwright.sync_api import expect

from pylib.merge_numbers.tuning import PRESSURES
from tests.unit.merge_numbers.boards import cell, cells_of

SPARE = [3, 3]


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_newcomer_follows_the_finger_into_a_chain_which_starts_the_clock(tab, still, mouse):
    page = tab.open("merge").page
    assert not tab.state()["started"]
    expect(page.locator(".guide")).to_be_visible()
    start, end = middle_of(page.locator(".guide")), middle_of(page.locator(".mark").first)
    assert tab.until("state.atRest")["secondsToNextRow"] == PRESSURES[0].seconds
    tab.drag(start, end)
    state = tab.state()
    assert state["started"] and state["longestChain"] >= 3
    tab.until(f"state.secondsToNextRow < {state['secondsToNextRow']}")
    expect(page.locator(".caption")).to_contain_text("buys you time")
    expect(page.locator(".guide")).to_be_hidden()


def test_a_held_tile_shows_its_chain_and_the_drop_pays_it_back(tab, table, mouse):
    page = tab.page
    table.restart("Relaxed")
    table.lay([2], [16, 8, 4, 2], [2], SPARE, [512])
    tab.tap_point(table.point((0, 0)))
    mouse.down(table.point((1, 3)))  # a second tap that lingers
    assert tab.state()["preview"] == [4, 8, 16, 32]
    page.keyboard.press("Escape")
    mouse.up()
    table.hold(mouse, (0, 0), (2, 0))
    assert (tab.state()["target"], tab.state()["preview"]) == (cell(2, 0), [])
    expect(page.locator(".forecast")).to_be_hidden()
    mouse.move(table.point((1, 3)))
    assert tab.state()["preview"] == [4, 8, 16, 32]
    expect(page.locator(".forecast")).to_have_text(re.compile(r"32\s*Chain of 4\s*\+3 moves"))
    for height, mark in zip((3, 2, 1, 0), page.locator(".mark").all(), strict=True):
        assert [round(part) for part in middle_of(mark)] == [*map(round, table.point((1, height)))]
    watch(tab, ".refund")
    expect(page.locator("[data-ref=countdown]")).to_have_text("4 moves")
    mouse.up()
    assert table.at_rest()["cells"] == cells_of([], [32], [2], SPARE, [512])
    assert seen(tab) == ["+1 move", "+2 moves", "+3 moves"]
    expect(page.locator("[data-ref=countdown]")).to_have_text("6 moves")
    expect(page.locator(".forecast, .mark").filter(visible=True)).to_have_count(0)


def test_a_milestone_refunds_and_never_stops_play_and_the_goal_wins(tab, table, mouse):
    page, next_rung = tab.page, tab.page.locator("[data-rung=next]")
    table.lay([256], [512, 256], [512], [512], SPARE)
    expect(next_rung).to_have_text("1024")
    watch(tab, ".refund, .banner")
    table.drag(mouse, (0, 0), (1, 1))
    state = table.at_rest()
    assert (state["status"], state["bestTop"], seen(tab)) == (
        "playing",
        1024,
        ["New top tile: 1,024!", "+2 s"],
    )
    assert "flourish" in state["sound"]["played"]
    expect(next_rung).to_have_text("2048")
    table.drag(mouse, (2, 0), (3, 0))
    table.drag(mouse, (3, 0), (1, 0))
    card = page.get_by_role("dialog", name="You win!")
    expect(card.locator("dd")).to_have_text(["2,048", "your best", "2", "in a chain", "0", "rows"])
    held = tab.state()
    assert (held["status"], held["sound"]["played"][-1]) == ("paused", "fanfare")
    tab.button("Keep going").click()
    tab.until(f"state.secondsToNextRow < {held['secondsToNextRow']}")
    expect(next_rung).to_have_text("4096")
    expect(page.get_by_role("dialog")).to_have_count(0)


def watch(tab, selector):
    """Notes the text of each such element that appears, however briefly."""
    tab.page.evaluate(
        """(selector) => {
          const found = (window.found = new Set());
          const note = () => document.querySelectorAll(selector).forEach((one) => found.add(one));
          new MutationObserver(note)
            .observe(document.querySelector(".merge"), { subtree: true, childList: true });
        }""",
        selector,
    )


def seen(tab):
    return tab.evaluate("[...found].map((one) => one.textContent)")
