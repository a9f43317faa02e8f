"""Choosing a board, and the card for a win."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looking import pixels_at
from tests.players.number_match import pair
from tools.project import ROOT

pytestmark = pytest.mark.usefixtures("still", "silent")


def named(tab, start):
    return tab.page.get_by_role("button", name=re.compile(f"^{start}"))


def win(tab, cells):
    tab.patch(cells=cells)
    return pair(tab, 0, len(cells) - 1)


def test_a_released_players_map_and_the_score_against_the_best(tab):
    save = (ROOT / "tests/saves/number_match/numbers-v1.json").read_text("utf-8")
    tab.page.evaluate("(save) => localStorage['pocket-arcade:numbers:numbers'] = save", save)
    tab.open("numbers").tap(".open")
    expect(tab.button("Level 3")).to_be_disabled()
    tab.button("Level 1, 1 star").click()
    card = tab.page.get_by_role("region", name="Level 1 cleared")
    assert win(tab, [3, 7])["score"] == 72
    tab.button("Replay").press("Enter")
    win(tab, [3, 0, 7])
    expect(card).to_contain_text(re.compile(r"77 points\. New best\s*Was 72\s*Clean finish \+52"))
    tab.button("Boards").click()
    expect(tab.button("Level 1, 77 points, 2 stars")).to_be_visible()


def test_a_shape_is_in_colour_and_leads_to_the_next(tab):
    tab.open("numbers").tap(".open")
    tab.button("Shapes").click()
    drawn = (
        named(tab, "Heart").locator("path").first.evaluate("(path) => getComputedStyle(path).fill")
    )
    named(tab, "Heart").click()
    x, y = tab.until("state.deal.startsWith('HEART-') && !state.animating")["points"][1]
    (colour,) = pixels_at(tab, [(x - 12, y)])
    assert colour == pytest.approx(list(map(int, re.findall(r"\d+", drawn))), abs=2)
    win(tab, [3, 7])
    named(tab, "Next: ").click()
    tab.until("/^[A-Z]+-/.test(state.deal) && !state.deal.startsWith('HEART')")


def test_the_calendar_plays_past_days_shares_a_result_and_does_not_count_the_future(new_tab):
    tab = new_tab(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    tab.page.clock.set_fixed_time("2027-03-14T12:00:00")
    tab.open("numbers", "deal=2027-03-15")
    expect(tab.page.locator(".open")).to_contain_text("15 Mar 2027 Preview")
    win(tab, [3, 7])
    tab.button("Boards").click()
    expect(tab.button("March 15")).to_be_disabled()
    expect(tab.page.get_by_role("heading", name="March 2027 0 of 93 stars")).to_be_visible()
    tab.button("Earlier").click()
    tab.button("February 28").click()
    win(tab, [3, 7])
    tab.button("Share").click()
    expect(tab.button("Copied")).to_be_visible()
    line = f"Numbers · Daily, 28 Feb · ★★☆ 128 points · {tab.address}#/numbers?deal=2027-02-28"
    assert tab.evaluate("navigator.clipboard.readText()") == line
    tab.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error('no')); null")
    tab.button("Copied").click()
    expect(tab.page.get_by_label("won’t copy it")).to_have_value(line)
    expect(tab.button("Next: Daily, 1 Mar")).to_be_visible()


def test_the_heading_and_a_whole_first_board_fit_small_screens(tab):
    tab.page.set_viewport_size({"width": 320, "height": 568})
    tab.open("numbers")
    assert tab.evaluate(
        "(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight)"
        "(document.querySelector('.scroller'))"
    )
    tab.page.set_viewport_size({"width": 667, "height": 375})
    tab.open("numbers", "deal=18-K3F9Q")
    left, score = (tab.page.locator(name).bounding_box() for name in ("[data-ref=left]", ".score"))
    expect(tab.page.get_by_text("126 left")).to_be_in_viewport(ratio=1)
    assert left["x"] + left["width"] <= score["x"]
