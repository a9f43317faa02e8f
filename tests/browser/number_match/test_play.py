import re

import pytest
from playwright.sync_api import expect

from pylib.number_match import Command, legal_moves
from tests.browser.fingers import double_tap
from tests.players.number_match import hint, move, pair, progress, tap_cell
from tests.unit.number_match.playing import after, cells_of, game_with, opened

DEAL = "7-K3F9Q"


@pytest.fixture
def tab(tab):
    tab.page.emulate_media(reduced_motion="reduce")  # software WebGL is slow to animate
    return tab.open("numbers")


def lay(tab, board):
    tab.patch(cells=list(cells_of(board)))


def message(tab):
    return tab.page.locator("[data-ref=message]")


def test_following_hints_with_taps_on_the_canvas_wins_a_level(tab):
    start = tab.state()
    assert (start["columns"], len(start["cells"]), start["status"]) == (9, 26, "playing")
    assert tab.evaluate(f"document.elementFromPoint(...{start['points'][0]}).localName") == "canvas"
    for _ in range(13):
        state = hint(tab)
        assert state["verdict"] == "winnable"
        for cell in state["hint"]:
            tab.page.touchscreen.tap(*state["points"][cell])
        state = tab.until(f"state.turn > {state['turn']}")
    assert (state["status"], state["cells"]) == ("won", [])
    assert (
        state["sound"]["played"][-2 - state["stars"] :]
        == ["chime", "flourish"] + ["star"] * state["stars"]
    )
    card = tab.page.get_by_role("region", name="Level 1 cleared")
    expect(card).to_contain_text("Your first board!")
    expect(card.locator("[data-state=missed]").last).to_have_text("No hints or added rows")
    tab.button("Next: Level 2").click()
    assert len(tab.until("state.deal.startsWith('2-')")["cells"]) == 28
    expect(tab.open().page.locator("[data-route=numbers]")).to_contain_text("Level 2 · 1 ★")


def test_each_kind_of_path_is_hinted_and_played(tab):
    for board, cells, words, rest in [
        ("23..74", [1, 4], "along the row", "2....4"),
        ("123456789 2.3434343 389", [1, 19], "down the column", "1.3456789 2.3434343 3.9"),
        ("1212124.. ..6123", [6, 11], "round the row’s end", "121212... ...123"),
        (".92323232 45451", [1, 13], "first and last", "..2323232 4545."),
    ]:
        lay(tab, board)
        assert pair(tab, *cells)["cells"] == list(cells_of(rest)), words
    for board, words in [
        ("3..7", "along the row"),
        ("4........ 6", "down the column"),
        ("......4.. ..6", "round the row’s end"),
    ]:
        lay(tab, board)
        hint(tab)
        expect(message(tab)).to_contain_text(f"{words}. This leads to a win.")


def test_selecting_deselecting_and_wrong_tiles(tab):
    lay(tab, "123155")
    for cell, selected in ((0, 0), (0, None), (1, 1), (2, None)):
        tap_cell(tab, cell)
        assert tab.state()["selected"] == selected
    expect(message(tab)).to_have_text("2 and 3 aren’t equal and don’t make 10.")
    tap_cell(tab, 0)
    tap_cell(tab, 3)
    expect(message(tab)).to_have_text("Other numbers stand between that 1 and 1.")
    state = tab.state()
    assert (state["selected"], state["cells"]) == (None, [1, 2, 3, 1, 5, 5])
    assert state["sound"]["played"][-3:] == ["thud", "clack", "thud"]


def test_add_rows_undo_redo_and_reset(tab):
    dealt = tab.state()["cells"]
    lay(tab, "....55... 1212")
    expect(tab.button("Add rows")).to_be_disabled()
    assert pair(tab, 4, 5)["cells"] == [1, 2, 1, 2]
    expect(message(tab)).to_contain_text("No moves left. Add rows")
    longer = list(after(game_with("1212"), Command.ADD_ROWS).cells)
    for name, cells in [
        ("Add rows", longer),
        ("Reset", dealt),
        ("Undo", longer),
        ("Undo", [1, 2] * 2),
        ("Undo", list(cells_of("....55... 1212"))),
        ("Redo", [1, 2] * 2),
    ]:
        tab.button(name).click()
        assert tab.state()["cells"] == cells, name


def test_a_full_board_points_to_undo_and_reset(tab):
    lay(tab, "12" * 226)
    tab.button("Add rows").click()
    expect(message(tab)).to_contain_text("stops at 900 cells. Use Undo or Reset.")
    assert len(tab.state()["cells"]) == 452


def test_a_dead_board_offers_to_rewind(tab):
    lay(tab, "318911711 228")
    pair(tab, 10, 11)
    assert hint(tab)["verdict"] == "dead"
    expect(message(tab)).to_contain_text("Rewind, or play on and add rows when stuck.")
    tab.button("Rewind 1 move").click()
    assert tab.state()["cells"] == list(cells_of("318911711 228"))
    assert hint(tab)["verdict"] == "winnable"


def test_a_stuck_player_can_rewind_or_add_rows_and_win_by_hints(tab):
    state = tab.open("numbers", "deal=1-TV5PS").state()
    while state["status"] == "playing":
        state = pair(tab, *legal_moves(bytes(state["cells"]))[0])
    hint(tab)
    expect(message(tab)).to_contain_text("that hint was free")
    tab.button("Rewind counts as a hint").click()
    expect(message(tab)).to_contain_text("to a board that can be cleared")
    assert tab.state()["status"] == "playing"
    tab.button("Return to where I was").press("Enter")
    assert progress(tab.state()) == progress(state)
    expect(tab.page.locator(":focus")).to_have_role("gridcell")
    expect(tab.button("Rewind to a sure win")).to_be_visible()
    double_tap(tab, tab.button("Add rows"))
    expect(message(tab)).to_contain_text("in a new order")
    while (state := tab.state())["status"] != "won":
        state = hint(tab)
        assert state["verdict"] == "winnable"
        pair(tab, *state["hint"])
    assert state["stars"] == 1


def test_a_reload_resumes_exactly(new_tab):
    tab = new_tab(reduced_motion="reduce").open("numbers", f"deal={DEAL}")
    move(tab)
    second = progress(tab.state())
    move(tab)
    third = progress(tab.state())
    tab.button("Undo").click()
    tap_cell(tab, cell := next(i for i, digit in enumerate(second[1]) if digit))
    tab.reload()
    assert (progress(tab.state()), tab.state()["selected"]) == (second, cell)
    tab.button("Redo").click()
    assert progress(tab.state()) == third


def test_a_shared_link_keeps_the_game_in_progress(tab):
    move(tab)
    mine = progress(tab.state())
    tab.tap(".open")
    tab.button("More").click()
    link = tab.page.get_by_label("Link to this deal").input_value()
    assert link == f"{tab.address}#/numbers?deal={mine[0]}"
    state = tab.open("numbers", f"deal={DEAL}").state()
    assert (state["deal"], bytes(state["cells"])) == (DEAL, opened(DEAL).cells)
    tab.tap(".open")
    tab.button("Unfinished 1").click()
    tab.page.get_by_role("button", name=re.compile(f"^Level 1 24 left.*{mine[0][2:]}")).click()
    assert progress(tab.state()) == mine


def test_a_bad_link_changes_nothing(tab):
    move(tab)
    mine = progress(tab.state())
    tab.open("numbers", "deal=%3Cb%3Enonsense")
    expect(tab.page.get_by_role("alert")).to_contain_text("That link names no deal")
    assert progress(tab.state()) == mine


def test_new_game_deals_again_and_never_buries_the_board_in_progress(tab):
    move(tab)
    mine = progress(tab.state())
    double_tap(tab, tab.button("New game"))
    state = tab.state()
    assert state["deal"].startswith("1-") and state["deal"] != mine[0] and state["turn"] == 0
    tab.button("Return to where I was").press("Enter")
    assert progress(tab.state()) == mine
    expect(tab.page.locator(":focus")).to_have_role("gridcell")
    tab.tap(".open")
    expect(tab.button("Level 1, 24 left")).to_contain_text("24 left")
    tab.button("Daily").click()
    tab.button("Play today’s board").click()
    move(tab)
    tab.button("My level").click()
    assert progress(tab.state()) == mine
    tab.tap(".open")
    tab.button("Daily").click()
    expect(tab.button("Continue today’s board")).to_be_visible()


def test_the_daily_deal_follows_the_local_date_across_daylight_saving(new_tab):
    tab = new_tab(timezone_id="America/New_York", reduced_motion="reduce").open("numbers")
    for moment, day in [
        ("2027-03-13T23:59:00-05:00", "2027-03-13"),
        ("2027-03-14T23:59:00-04:00", "2027-03-14"),  # a day of 23 hours
        ("2027-03-15T00:01:00-04:00", "2027-03-15"),
        ("2027-11-07T23:30:00-05:00", "2027-11-07"),  # one of 25
    ]:
        tab.page.clock.set_fixed_time(moment)
        tab.tap(".open")
        tab.button("Daily").click()
        tab.button("Play today’s board").press("Enter")
        assert tab.state()["deal"] == day


def test_the_lesson_does_not_block_play_and_stays_away(tab):
    lesson = tab.page.get_by_role("region", name="Tap two numbers")
    move(tab)
    expect(lesson).to_be_visible()
    tab.button("Got it").click()
    tab.open().open("numbers")
    expect(lesson).to_be_hidden()
    tab.tap(".open")
    tab.button("More").click()
    tab.button("How to play").click()
    expect(lesson).to_be_visible()


def test_the_keyboard_alone_wins(tab):
    press, focused = tab.page.keyboard.press, tab.page.locator(":focus")
    lay(tab, "3......46 7")
    tab.button("Got it").press("Enter")
    expect(focused).to_have_accessible_name("3")
    for key in ("Enter", "Escape", "End", "Enter"):
        press(key)
    expect(focused).to_have_attribute("aria-selected", "true")
    for key in ("ArrowLeft", "Space"):
        press(key)
    expect(tab.page.locator("#arcade-announcer")).to_have_text("Paired for 10. 2 left.")
    press("u")
    assert tab.state()["turn"] == 0
    for key in ("y", "h"):
        press(key)
    expect(focused).to_have_accessible_name("3, hint")
    for key in ("Enter", "ArrowDown", "Enter"):
        press(key)
    expect(focused).to_have_text("Next: Level 2")
    press("Enter")
    expect(focused).to_have_role("gridcell")
