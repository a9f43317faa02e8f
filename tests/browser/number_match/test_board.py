"""The picture, picking and scrolling, and with them the shell's stage and grid mirror."""

import pytest
from playwright.sync_api import expect

from tests.browser.looking import pixels_at
from tests.players.number_match import hint, move, pair, tap_cell

LONG = [index // 2 % 9 + 1 for index in range(900)]
SCROLLED = "document.querySelector('.scroller').scrollTop"


@pytest.fixture
def tab(tab):
    tab.page.set_viewport_size({"width": 320, "height": 568})
    tab.open("numbers").button("Got it").click()
    return tab


def colours_at(tab, *points):
    tab.until("!state.animating")
    return pixels_at(tab, points)


def near(code):
    return pytest.approx(list(bytes.fromhex(code)), abs=2)


def face(tab, cell):
    """A point on a key, beside its digit."""
    x, y = tab.state()["points"][cell]
    return x - 10, y


def mirrored(tab):
    return tab.evaluate(
        "[...document.querySelectorAll('[role=gridcell]')].map((cell) => +cell.textContent)"
    )


def test_the_palette_is_the_briefs_and_an_edge_carries_the_shape(tab):
    tab.patch(cells=[1, 0, 1])
    tap_cell(tab, 2)
    x, y = tab.state()["points"][0]
    tile, blue, table, edge = colours_at(tab, face(tab, 0), face(tab, 2), (2, y + 60), (x, y + 14))
    assert (tile, blue, table) == (near("efebe9"), near("64b5f6"), near("f0f0f0"))
    assert max(edge) < 210


def test_only_a_cleared_cell_has_a_dot(tab):
    first, (x, y), last = tab.patch(cells=[1, 0, 1])["points"]
    side = x - first[0]
    cleared, *beyond = colours_at(tab, (x, y), (x, y - side), (x, y + side), (last[0] + side, y))
    assert (cleared, beyond) == (near("d9d7d5"), [near("f0f0f0")] * 3)


def test_a_board_at_rest_asks_for_no_frames_and_size_adds_no_draw_calls(tab):
    for cells in (LONG[:2], LONG):
        tab.patch(cells=cells)
        tap_cell(tab, 0)
        assert tab.until("!state.animating")["drawCalls"] == 6
    drawn = tab.state()["framesDrawn"]
    for _ in range(3):
        tab.evaluate("new Promise(requestAnimationFrame)")
    assert tab.state()["framesDrawn"] == drawn


def test_input_is_taken_in_mid_animation_within_ten_draw_calls(tab):
    tab.patch(cells=[0] * 7 + [3, 7, 4, 6, 1, 1, 2, 2])
    most = tab.evaluate(
        """(async () => {
          const canvas = document.querySelector("canvas");
          for (const cell of [7, 8, 0, 1, 4]) {
            const [clientX, clientY] = getGameState().points[cell];
            for (const kind of ["pointerdown", "click"])
              canvas.dispatchEvent(new PointerEvent(kind, { clientX, clientY }));
          }
          document.querySelector(".tools .hint").click();
          let most = 0;
          while (getGameState().animating) {
            await new Promise(requestAnimationFrame);
            most = Math.max(most, getGameState().drawCalls);
          }
          return most;
        })()"""
    )
    assert tab.state()["cells"] == [0, 0, 1, 1, 2, 2]
    assert 7 <= most <= 10


def test_no_gap_between_tiles_is_dead(tab):
    tab.page.emulate_media(reduced_motion="reduce")
    points = tab.patch(cells=[1, 2] * 14)["points"]
    reach = (points[1][0] - points[0][0]) / 2 - 1.5
    for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        tab.tap_point((points[10][0] + across * reach, points[10][1] + down * reach))
        assert tab.state()["selected"] == 10
        tab.page.keyboard.press("Escape")


def test_a_long_board_scrolls_by_touch_wheel_and_keys_and_a_scroll_is_no_tap(tab):
    tab.page.emulate_media(reduced_motion="reduce")
    tab.patch(cells=LONG)
    touch = tab.page.context.new_cdp_session(tab.page)
    for kind, y in [("touchStart", 380), *(("touchMove", y) for y in (340, 260, 200, 200))]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 160, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch.detach()
    tab.wait_for(f"{SCROLLED} > 100")
    tab.drag((160, 380), (160, 200))
    assert tab.state()["selected"] is None
    tab.page.mouse.wheel(0, 9000)
    tab.until("state.points[899][1] < 440")
    tap_cell(tab, 899)
    assert tab.state()["selected"] == 899
    assert colours_at(tab, face(tab, 899))[0][0] < 130
    tab.page.locator("[role=gridcell][tabindex='0']").press("Control+Home")
    tab.wait_for(f"{SCROLLED} === 0")


def test_a_hint_scrolls_to_its_pair(tab):
    tab.patch(cells=[1, 2] * 100 + [5, 5])
    state = hint(tab)
    assert state["hint"] == [200, 201]
    pair(tab, 200, 201)


def test_the_grid_mirrors_the_board_through_collapses_and_their_undoing(tab):
    tab.page.emulate_media(reduced_motion="reduce")
    tab.patch(cells=[3, *[0] * 8, 1, 2, 4, *[0] * 6, 5, *[0] * 8, 5, *[0] * 8, 6, 8, 9, 7])
    for cells in ((18, 27), (0, 21)):
        assert pair(tab, *cells)["cells"] == mirrored(tab)
    for name in ("Undo", "Undo", "Reset", "Undo"):
        tab.button(name).click()
        assert tab.state()["cells"] == mirrored(tab)
        expect(tab.page.locator("[role=gridcell][tabindex='0']")).to_have_count(1)


def test_a_lost_context_falls_back_to_the_grid_and_then_recovers(tab):
    tab.patch(cells=[1, 1, 2, 2])
    tab.evaluate(
        """window.losing = document.querySelector("canvas").getContext("webgl2")
          .getExtension("WEBGL_lose_context"); losing.loseContext()"""
    )
    tab.page.wait_for_selector("[data-webgl=off]")
    for cell in (0, 1, 2):
        tab.page.get_by_role("gridcell").nth(cell).click()
    tab.evaluate("losing.restoreContext(); delete window.losing")
    tab.page.wait_for_selector("[data-webgl=on]")
    cleared, selected, tile = colours_at(tab, face(tab, 0), face(tab, 2), face(tab, 3))
    assert (cleared, selected, tile) == (near("f0f0f0"), near("64b5f6"), near("efebe9"))


def test_leaving_releases_the_context(tab):
    context = tab.page.evaluate_handle("document.querySelector('canvas').getContext('webgl2')")
    tab.open()
    assert context.evaluate("(context) => context.isContextLost()")
    context.dispose()


def test_without_webgl_the_grid_is_the_board(new_tab):
    tab = new_tab(viewport={"width": 320, "height": 568})
    tab.page.add_init_script(
        """const get = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          return kind === "2d" ? get.call(this, kind, ...rest) : null;
        };"""
    )
    move(tab.open("numbers"))
    assert tab.state()["drawCalls"] == 0
    tab.patch(cells=[1, 0, 1])
    tap_cell(tab, 2)
    assert colours_at(tab, face(tab, 0), face(tab, 2)) == [near("efebe9"), near("64b5f6")]
    tap_cell(tab, 0)
    assert tab.state()["status"] == "won"
