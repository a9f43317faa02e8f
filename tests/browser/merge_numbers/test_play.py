import json

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap
from tests.players.merge_numbers import LATE_GAME
from tests.unit.merge_numbers.boards import cell, cells_of

SPARE = [512, 512]
EXACT = ("cells", "score", "secondsToNextRow", "movesToNextRow", "nextRow", "pace", "rule")


def exact(state):
    return {name: state[name] for name in EXACT}


def test_a_first_visit_is_a_timed_game(tab):
    state = tab.open("merge").state()
    assert (state["status"], state["pace"], state["rule"]) == ("playing", "timed", "double")
    assert (state["columns"], state["rows"]) == (6, 7)
    state = tab.patch(secondsToNextRow=900)
    tab.until("state.secondsToNextRow < 899.8")
    expect(tab.page.locator(".coming i")).to_have_text(list(map(str, state["nextRow"])))
    double_tap(tab, tab.button("Next row"))
    after = tab.state()
    assert after["cells"] == state["cells"][6:] + state["nextRow"]
    assert after["sound"]["played"] == ["woosh"]
    tab.until(f"state.secondsToNextRow < {after['secondsToNextRow'] - 0.5}")
    tab.button("Next row").click()
    assert tab.state()["cells"] == after["cells"][6:] + after["nextRow"]


def test_the_clock_stops_on_pause_hiding_and_leaving(tab, table, mouse):
    table.lay([2], [2], SPARE)
    tab.button("Pause").click()
    paused = tab.state()
    expect(tab.page.locator(".overlay")).to_be_hidden()
    table.drag(mouse, (0, 0), (1, 0))
    assert (paused["status"], exact(tab.state())) == ("paused", exact(paused))
    tab.button("Resume").click()
    tab.until(f"state.secondsToNextRow < {paused['secondsToNextRow']}")
    tab.set_hidden(True)
    hidden = tab.state()
    tab.set_hidden(False)
    assert (hidden["status"], exact(tab.state())) == ("paused", exact(hidden))
    tab.button("Resume").click()
    before = tab.until(f"state.secondsToNextRow < {hidden['secondsToNextRow'] - 0.1}")
    saved = json.loads(tab.open().stored()["pocket-arcade:merge:merge"])["state"]["game"]
    state = tab.open("merge").state()
    assert state["status"] == "paused"
    assert state["secondsToNextRow"] == saved["secondsLeft"] <= before["secondsToNextRow"]


def test_restart_asks_first_and_holds_the_clock(tab, table):
    table.lay([2], [2], score=40)
    tab.button("Restart").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("40 points")
    assert tab.state()["status"] == "paused"
    tab.page.keyboard.press("Escape")
    assert tab.until("state.status === 'playing'")["score"] == 40
    expect(tab.button("Restart")).to_be_focused()


def test_relaxed_plus_one_counts_moves_and_undoes_across_a_reload(tab, table, mouse):
    tab.patch(score=40)
    table.restart("Relaxed", "Plus one")
    table.lay([4], [4], SPARE)
    start = tab.state()
    assert (start["score"], start["best"], start["secondsToNextRow"]) == (0, 0, None)
    table.drag(mouse, (0, 0), (1, 0))
    state = table.at_rest()
    assert state["cells"] == cells_of([], [5], SPARE)
    expect(tab.page.get_by_role("timer")).to_contain_text(f"{start['movesToNextRow'] - 1} moves")
    tab.reload()
    assert (tab.state()["status"], exact(tab.state())) == ("playing", exact(state))
    tab.button("Undo").click()
    assert exact(table.at_rest()) == exact(start)
    table.restart("Timed", "Double")
    assert tab.state()["best"] == 40


def test_by_keyboard_through_the_warnings_to_game_over_and_on(tab, table):
    def press(*keys):
        for key in keys:
            tab.page.keyboard.press(key)

    table.lay([64], [64], [8, 16, 32, 256, 8])
    tab.button("Pause").focus()
    press("Shift+Tab", "Enter")
    expect(tab.page.get_by_role("gridcell", selected=True)).to_be_focused()
    expect(tab.page.get_by_role("gridcell", name="64, a match")).to_have_count(1)
    press("Escape")
    assert tab.state()["selected"] is None
    press("Enter", "ArrowRight", "Space")
    assert tab.state()["cells"][cell(1, 0)] == 128
    expect(tab.page.locator("#arcade-announcer")).to_have_text("Merged into 128. Score 128.")
    press("Tab", "Tab", "Tab")
    for warning in ("Room for only one more row", "The next row ends the game"):
        press("Enter")
        tab.patch(secondsToNextRow=900)
        for place in (".caption", "#arcade-announcer"):
            expect(tab.page.locator(place)).to_contain_text(warning)
    press("Enter")
    expect(tab.page.get_by_role("heading", name="Game Over")).to_be_focused()
    press("Tab", "Tab", "Tab", "Tab", "Enter")
    assert tab.state()["status"] == "playing"
    expect(tab.page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_the_cursor_rises_with_its_tile_and_shows_the_chain_under_it(tab, table):
    table.lay([32], [64, 32], SPARE)
    tab.page.keyboard.press("ArrowDown")
    tab.page.keyboard.press("Enter")
    tab.patch(secondsToNextRow=0)
    assert tab.until("state.rowsPushed === 1")["selected"] == cell(0, 1)
    tab.patch(secondsToNextRow=900)
    expect(tab.page.get_by_role("gridcell", selected=True)).to_be_focused()
    tab.page.keyboard.press("ArrowRight")
    tab.page.keyboard.press("ArrowUp")
    assert tab.state()["preview"] == [64, 128]
    expect(tab.page.locator("#arcade-announcer")).to_have_text("Chain of 2, +2 s.")


@pytest.mark.parametrize(("title", "pair"), [("Game Over", 128), ("You win!", 1024)])
def test_enter_held_or_pressed_again_leaves_the_card_and_undo_alone(tab, table, still, title, pair):
    keyboard = tab.page.keyboard
    table.restart("Relaxed")
    last = [1, 2, 4, 8, 16, 32, 64] if title == "Game Over" else SPARE
    table.lay([pair], [pair], last)  # no pair is left, and no room for a row
    before = tab.state()["cells"]
    keyboard.press("Enter")
    keyboard.press("ArrowRight")
    keyboard.down("Enter")
    heading = tab.page.get_by_role("heading", name=title)
    expect(heading).to_be_focused()
    keyboard.down("Enter")  # a repeat
    keyboard.up("Enter")
    for key in ("Enter", "Space", "Enter"):
        keyboard.press(key)
    expect(heading).to_be_focused()
    assert tab.state()["score"] == 2 * pair
    keyboard.press("Escape")
    expect(heading).to_have_count(0)
    keyboard.press("u")
    assert (tab.state()["status"], tab.state()["cells"]) == ("playing", before)


def test_a_finished_game_can_be_looked_at_reopened_and_undone(tab, table):
    table.restart("Relaxed")
    table.lay([1, 2, 4, 8, 16, 8, 4], [2])
    tab.button("Next row").click()
    expect(tab.page.locator("[data-ref=best-top]")).to_have_text("goal 2,048")  # 16 is dealt
    tab.button("See board").click()
    assert tab.open().open("merge").state()["status"] == "over"
    tab.page.get_by_role("dialog", name="Game Over").get_by_role("button", name="Undo").click()
    assert table.at_rest()["status"] == "playing"


def test_draw_calls_stay_few_and_a_resting_board_draws_nothing(tab, table, mouse):
    tab.patch(cells=LATE_GAME)
    table.hold(mouse, (0, 1), (1, 0))
    assert 0 < tab.until("state.atRest")["drawCalls"] <= 6
    mouse.up()
    state = table.at_rest()
    later = tab.until(f"state.secondsToNextRow < {state['secondsToNextRow'] - 0.5}")
    assert later["framesDrawn"] == state["framesDrawn"]


def test_the_board_comes_to_rest_on_a_sharp_frame(tab, table, mouse):
    table.lay([2, 8], [2], SPARE)
    table.drag(mouse, (0, 0), (1, 0))
    table.at_rest()
    drawn, shown = tab.page.locator("canvas").evaluate("one => [one.width, one.clientWidth]")
    assert drawn == pytest.approx(shown, abs=1)


def test_reduced_motion_lands_in_one_frame(tab, table, mouse):
    tab.page.emulate_media(reduced_motion="reduce")
    table.lay([2, 8], [2], SPARE)
    table.hold(mouse, (0, 0), (1, 0))
    frames = tab.until("state.atRest")["framesDrawn"]
    mouse.up()
    assert table.at_rest()["framesDrawn"] <= frames + 2
    assert tab.evaluate("document.getAnimations().length") == 0


def test_the_grid_takes_over_while_the_context_is_lost(tab, table, mouse):
    table.lay([64], [64], [128], SPARE)
    tab.evaluate(
        """(window.gpu = document.querySelector('canvas').getContext('webgl2')
        .getExtension('WEBGL_lose_context')).loseContext()"""
    )
    tab.page.locator("[data-webgl=off]").wait_for()
    expect(tab.page.get_by_role("gridcell", name="128")).to_have_css("--colour", "#ff9fd0")
    table.hold(mouse, (0, 0), (1, 0))
    expect(tab.page.locator(".ghost")).to_be_visible()
    mouse.up()
    for place in ((1, 0), (2, 0)):
        tab.page.get_by_role("gridcell").nth(cell(*place)).tap()
    assert table.at_rest()["cells"] == cells_of([], [], [256], SPARE)
    tab.evaluate("gpu.restoreContext()")
    tab.until("state.drawCalls > 0")


def test_it_starts_and_plays_without_webgl_sound_or_vibration(new_tab):
    tab = new_tab(viewport={"width": 320, "height": 568})
    tab.page.add_init_script(
        """delete window.AudioContext; delete Navigator.prototype.vibrate;
        const real = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          return kind === "2d" ? real.call(this, kind, ...rest) : null;
        };"""
    )
    tab.open("merge").patch(cells=cells_of([8], [8], SPARE), secondsToNextRow=900)
    for column in (0, 1):
        tab.page.get_by_role("gridcell").nth(cell(column, 0)).click()
    tile = tab.page.get_by_role("gridcell", name="16")
    paint = tile.evaluate("(tile) => getComputedStyle(tile, '::before').backgroundColor")
    assert (paint, tab.state()["drawCalls"]) == ("rgb(255, 79, 79)", 0)


def test_the_board_fills_a_phone_and_is_centred_on_a_desktop(tab, table):
    for width, height, share in ((360, 640, 0.85), (360, 780, 0.9), (1280, 800, 0.3)):
        tab.page.set_viewport_size({"width": width, "height": height})
        left, right = (table.point((column, 0))[0] for column in (0, 5))
        assert (left + right) / 2 == pytest.approx(width / 2, abs=1)
        assert share < (right - left) * 6 / 5 / width < 1
