import pytest
from playwright.sync_api import expect

from tests.unit.merge_numbers.boards import cell, cells_of, columns_of

SPARE = [512, 512]  # a pair, so that no row arrives for want of one
PAIR = ([64, 1], [8], [64], SPARE)
MERGED = cells_of([1], [8], [128], SPARE)
FULL = [1, 2, 4, 8, 16, 32, 256]


def lifted_tile(tab):
    drawn = tab.until("state.atRest")["drawn"]
    (tile,) = (tile for tile in drawn if tile["scale"] == pytest.approx(1.1))
    return tile


def test_a_tile_lifts_follows_shows_its_target_and_merges(tab, table, pointer):
    tab.evaluate("navigator.vibrate = (length) => (window.buzzes ??= []).push(length), 0")
    table.lay(*PAIR)
    table.hold(pointer, (0, 0), (1, 0))
    assert tab.until("state.atRest")["target"] is None
    x, y = table.point((2, 0))
    pointer.move((x + 9, y - 13))
    assert tab.until("state.target !== null")["target"] == cell(2, 0)
    assert lifted_tile(tab)["point"] == pytest.approx([x + 9, y - 13], abs=1)
    pointer.up()
    state = table.at_rest()
    assert (state["cells"], state["score"]) == (MERGED, 128)
    assert state["sound"]["played"][-1] == "chime"
    expect(tab.page.locator("[data-ref=score]")).to_have_text("128")
    assert tab.evaluate("delete navigator.vibrate, buzzes.splice(0)") == [10]


def test_a_chain_then_a_snap_back(tab, table, pointer):
    table.lay([2], [8, 4, 2, 1], SPARE)
    table.drag(pointer, (0, 0), (1, 2))
    state = table.at_rest()
    assert (state["cells"], state["score"]) == (cells_of([], [16, 1], SPARE), 4 + 8 * 3 + 16 * 5)
    expect(tab.page.locator("#arcade-announcer")).to_contain_text("Chained into 16")
    for elsewhere in ((2, 0), (4, 5)):
        table.drag(pointer, (1, 0), elsewhere)
    after = table.at_rest()
    assert (after["cells"], after["score"]) == (state["cells"], state["score"])
    assert after["sound"]["played"][-7:] == ["chime"] * 3 + ["pop", "thud"] * 2


def test_a_drag_survives_a_row_arriving(tab, table, pointer):
    table.lay(*PAIR)
    table.hold(pointer, (0, 0), (2, 0))
    coming = tab.patch(secondsToNextRow=0)["nextRow"]
    state = tab.until("state.rowsPushed === 1")
    tab.patch(secondsToNextRow=900)
    assert state["held"] == cell(0, 1)
    tab.until("state.target === null")
    assert lifted_tile(tab)["point"] == pytest.approx(table.point((2, 0)), abs=1)
    pointer.move(table.point((2, 1)))
    pointer.up()
    assert columns_of(table.at_rest()["cells"])[2] == [coming[2], 128]


def test_a_drop_just_after_a_row_reaches_the_tile_that_it_was_aimed_at(tab, table, mouse):
    table.lay(*PAIR)
    table.hold(mouse, (0, 0), (2, 0))
    # In one go, so that no load on the machine can come between the row and the release.
    tab.page.evaluate(
        """([clientX, clientY]) => {
          document.querySelector("[data-ref=next]").click();
          dispatchEvent(new PointerEvent("pointerup", { pointerId: 1, clientX, clientY }));
        }""",
        table.point((2, 0)),
    )
    mouse.up()
    assert tab.state()["cells"][cell(2, 1)] == 128


def test_a_drag_starts_while_tiles_still_fall(tab, table, pointer):
    table.lay([1], [32, 16, 8, 4, 2, 1, 128], [128], SPARE)
    points = tab.state()["points"]
    table.hold(pointer, (0, 0), (1, 5))
    # No frame is drawn until the second drag has begun, so the tiles cannot have landed.
    tab.evaluate(
        """window.realFrame = requestAnimationFrame, window.frameQueue = [],
        window.requestAnimationFrame = (step) => frameQueue.push(step), 0"""
    )
    pointer.up()
    pointer.down(points[cell(1, 1)])
    state = tab.state()
    tab.evaluate("window.requestAnimationFrame = realFrame, frameQueue.map((s) => realFrame(s))")
    assert (state["atRest"], state["held"]) == (False, cell(1, 1))
    pointer.move(points[cell(2, 0)])
    pointer.up()
    assert table.at_rest()["cells"] == cells_of([], [64], [256], SPARE)


def test_a_resize_or_a_hidden_tab_lets_go(tab, table, pointer):
    table.lay(*PAIR)
    table.hold(pointer, (0, 0), (2, 0))
    tab.page.set_viewport_size({"width": 330, "height": 580})
    table.at_rest()
    pointer.up()
    table.hold(pointer, (0, 0), (2, 0))
    tab.set_hidden(True)
    tab.set_hidden(False)
    pointer.up()
    assert table.at_rest()["cells"] == cells_of(*PAIR)


def test_game_over_in_mid_drag_then_restart(tab, table, pointer):
    table.lay([64], [64], FULL, score=700)
    table.drag(pointer, (0, 0), (5, 0))  # sound starts with the first release
    table.hold(pointer, (0, 0), (1, 0))
    tab.patch(secondsToNextRow=0)
    tab.until("state.status === 'over'")
    pointer.up()
    state = table.at_rest()
    assert (state["cells"], state["score"]) == (cells_of([64], [64], FULL), 700)
    assert state["sound"]["played"][-1] == "womp"
    dialog = tab.page.get_by_role("dialog", name="Game Over")
    expect(dialog.locator("#merge-story")).to_have_text("Score 700 New best score!")
    tab.button("Restart").click()
    state = tab.state()
    assert (state["status"], state["score"], state["best"]) == ("playing", 0, 700)
    expect(dialog).to_have_count(0)
    table.at_rest()


def test_outside_the_window_the_tile_stays_on_screen_and_springs_back(tab, table, pointer):
    table.lay(*PAIR)
    table.hold(pointer, (0, 0), (2, 0))
    pointer.move((-80, 900))
    half = (table.point((1, 0))[0] - table.point((0, 0))[0]) / 2
    tab.until("state.target === null")
    assert lifted_tile(tab)["point"] == pytest.approx([half, 568 - half], abs=1)
    pointer.up()
    assert table.at_rest()["cells"] == cells_of(*PAIR)


def test_a_cancelled_touch_and_a_second_finger(tab, table, fingers):
    table.lay(*PAIR)
    table.hold(fingers, (0, 0), (2, 0))
    fingers.cancel()
    assert table.at_rest()["cells"] == cells_of(*PAIR)
    table.hold(fingers, (0, 0), (2, 0))
    fingers.down(table.point((3, 0)), finger=1)
    for place in ((5, 6), (3, 1)):  # a pinch, ending on a legal drop
        fingers.move(table.point(place), finger=1)
    fingers.up(finger=1)
    state = tab.state()
    assert (state["cells"], state["held"]) == (cells_of(*PAIR), cell(0, 0))
    fingers.up()
    assert table.at_rest()["cells"] == MERGED
    assert tab.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_losing_the_window_lets_go(tab, table, mouse):
    table.lay(*PAIR)
    table.hold(mouse, (0, 0), (2, 0))
    tab.evaluate("dispatchEvent(new Event('blur'))")
    mouse.up()
    assert table.at_rest()["cells"] == cells_of(*PAIR)


def test_tap_then_tap(tab, table):
    def tap(*places):
        for place in places:
            tab.page.touchscreen.tap(*table.point(place))
        return tab.state()

    table.lay(*PAIR)
    assert tap((0, 0))["selected"] == cell(0, 0)
    assert tap((0, 0))["selected"] is None
    state = tap((0, 0), (1, 0))
    assert (state["selected"], state["sound"]["played"][-1]) == (None, "thud")
    tap((0, 0), (2, 0))
    assert table.at_rest()["cells"] == MERGED
