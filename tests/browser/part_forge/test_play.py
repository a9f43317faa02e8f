import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import press
from tests.players.part_forge import merge

ROUTE = "part-forge"


def part(tab, part_id):
    return tab.page.locator(f"[data-part-id='{part_id}']")


def lay_out(tab, *levels):
    """Parts 1, 2, … at the given levels, far enough apart to tap."""
    places = [(60 + 100 * (n % 3), 120 + 100 * (n // 3)) for n in range(len(levels))]
    parts = [
        {"id": number, "level": level, "x": x, "y": y}
        for number, (level, (x, y)) in enumerate(zip(levels, places, strict=True), 1)
    ]
    tab.patch(parts=parts)


def play_to_a_core(tab):
    assert [part["level"] for part in tab.state()["parts"]] == [0] * 6
    for _ in range(7):
        merge(tab)
    assert (tab.state()["score"], tab.state()["best"]) == (350, 8)
    expect(tab.button("Core, level 8")).to_have_count(1)
    expect(tab.page.get_by_role("status")).to_have_text("Core created!")
    tab.reload()
    state = tab.state()
    assert (state["score"], state["best"], state["nextLevel"]) == (0, 8, 0)
    assert [part["level"] for part in state["parts"]] == [0] * 6
    assert tab.stored() == {"part-forge-best": "8"}


def test_six_bolts_to_a_core_under_a_sub_path(tab):
    play_to_a_core(tab.open(ROUTE))


def test_six_bolts_to_a_core_offline_after_one_visit_to_the_hub(new_tab, hosting):
    tab = new_tab(service_workers="allow").open()
    expect(tab.page.get_by_text("ready to play offline.")).to_be_visible()
    hosting.down = True
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    offline = new_tab(beside=tab)
    tab.page.close()
    play_to_a_core(offline.open(ROUTE))


def test_six_bolts_to_a_core_from_the_single_file(new_tab, single_file):
    tab = new_tab(address=single_file, offline=True).open(ROUTE)
    play_to_a_core(tab)
    assert {url.partition("#")[0] for url in tab.requests if url.startswith("file:")} == {
        single_file
    }


def test_selecting_deselecting_and_mismatching(tab):
    lay_out(tab.open(ROUTE), 0, 1)
    part(tab, 1).click()
    expect(part(tab, 1)).to_have_attribute("aria-pressed", "true")
    part(tab, 1).click()
    assert tab.state()["selectedId"] is None
    part(tab, 1).click()
    part(tab, 2).click()
    assert tab.state()["selectedId"] == 2
    expect(part(tab, 1)).to_have_attribute("aria-pressed", "false")
    expect(tab.page.get_by_role("status")).to_have_text("Match two of the same part")
    tab.page.locator(".board").click(position={"x": 200, "y": 400})
    assert tab.state()["selectedId"] is None


def test_one_touch_is_one_tap(tab):
    lay_out(tab.open(ROUTE), 0, 0)
    part(tab, 1).tap()
    assert tab.state()["selectedId"] == 1
    tab.button("Add part").tap()
    assert len(tab.state()["parts"]) == 3


def test_a_merge_by_keyboard_keeps_the_focus_on_the_board(tab):
    lay_out(tab.open(ROUTE), 0, 0)
    for key in ("Tab", "Tab", "Enter", "Tab", "Space"):
        tab.page.keyboard.press(key)
    expect(tab.button("Gear, level 2")).to_be_focused()


def test_the_keyboard_alone_forges_a_core(tab, still):
    tab.open(ROUTE)
    for level in range(1, 8):
        if level > 1:
            press(tab, ".add")
        for _ in range(2):
            press(tab, f"[aria-label$='level {level}'][aria-pressed=false]")
    expect(tab.button("Core, level 8")).to_be_focused()
    expect(tab.page.get_by_role("status")).to_have_text("Core created!")


def test_reset_keeps_best_and_its_toast_replaces_the_last_then_fades(tab):
    merge(tab.open(ROUTE))
    tab.button("Reset").click()
    toast = tab.page.get_by_role("status")
    expect(toast).to_have_text("Fresh board.")
    state = tab.state()
    assert (state["score"], state["best"], state["nextLevel"], len(state["parts"])) == (0, 2, 0, 6)
    expect(tab.page.get_by_role("img", name="Bolt, level 1")).to_have_text("🔩")
    expect(toast).not_to_have_class("toast shown")
    expect(toast).to_have_css("opacity", "0")


@pytest.mark.parametrize(("stored", "best"), [("5", 5), ("junk", 1), ("9", 1), ("0", 1)])
def test_stored_best_is_read_without_a_notice(tab, stored, best):
    tab.evaluate(f"localStorage.setItem('part-forge-best', '{stored}')")
    assert tab.open(ROUTE).state()["best"] == best
    expect(tab.page.get_by_role("alert")).to_have_count(0)


def test_two_tabs_both_play_and_keep_the_higher_best(new_tab):
    first = new_tab().open(ROUTE)
    second = new_tab(beside=first).open(ROUTE)
    for _ in range(3):
        merge(first)
    second.until("state.best === 4")
    merge(second)
    assert second.stored()["part-forge-best"] == "4"


def test_a_smaller_window_pulls_parts_back_inside(tab):
    tab.open(ROUTE).patch(parts=[{"id": 1, "level": 0, "x": 9999, "y": 9999}])
    tab.page.set_viewport_size({"width": 320, "height": 568})
    width, height = tab.page.locator(".board").evaluate("b => [b.clientWidth, b.clientHeight]")
    tab.until(f"state.parts[0].x === {width - 40} && state.parts[0].y === {height - 40}")


def test_parts_that_a_short_window_piles_up_can_still_be_merged(tab):
    pile = [{"id": number, "level": 0, "x": 100, "y": 500 + 40 * number} for number in range(3)]
    tab.open(ROUTE).patch(parts=pile)
    tab.page.set_viewport_size({"width": 568, "height": 320})
    tab.until("new Set(state.parts.map((part) => part.y)).size === 1")
    merge(tab)
    assert tab.state()["best"] == 2


def test_a_tap_among_500_parts_touches_only_that_part(tab):
    crowd = [{"id": number, "level": 0, "x": 60, "y": 60} for number in range(499)]
    tab.open(ROUTE).patch(parts=[*crowd, {"id": 499, "level": 1, "x": 200, "y": 300}])
    changes = tab.page.evaluate_handle("""() => {
      const changes = [];
      new MutationObserver((records) => changes.push(...records)).observe(
        document.querySelector(".forge"),
        { subtree: true, childList: true, attributes: true, characterData: true });
      return changes;
    }""")
    part(tab, 499).click()
    assert changes.evaluate("all => all.map((one) => one.target.dataset.partId)") == ["499"]
