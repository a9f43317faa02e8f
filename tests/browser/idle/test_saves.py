import json
from decimal import Decimal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap
from tests.players.idle import agree, move, paste
from tests.unit.idle.games import REAL_SAVE
from tools.project import ROOT

STEM = "pocket-arcade:idle:time-and-space:"


@pytest.fixture
def game(tab):
    return tab.open("idle")


def saves(tab):
    stored = tab.stored().items()
    return {
        key.removeprefix(STEM): json.loads(text)["state"] for key, text in stored if STEM in key
    }


def row(tab, title):
    return tab.page.get_by_role("tabpanel").get_by_role("listitem").filter(has_text=title)


def downloaded(tab, button):
    with tab.page.expect_download() as download:
        button.click()
    return Path(download.value.path()).read_text("utf-8")


def test_with_a_moved_clock_both_autosaves_and_a_night_away(new_tab):
    tab = new_tab()
    clock = tab.page.clock
    clock.install(time=1_800_000_000)
    tab.open()
    clock.pause_at(1_800_001_000)
    tab.open("idle").patch(generators={"Generator1": 4}, tab="saves")  # 3 Stardust a second

    def stardust():
        return Decimal(tab.state()["resources"]["Resource1"])

    clock.run_for(9_000)
    assert (stardust(), saves(tab)["latest"]["played"]) == (27, "0")
    clock.run_for(1_000)
    assert saves(tab)["latest"]["resources"] == {"Resource1": "30"}

    clock.fast_forward(289_000)
    assert saves(tab).keys() == {"latest"}
    clock.run_for(1_000)
    for _ in range(6):
        clock.fast_forward(300_000)
    scheduled = [int(save["played"]) for label, save in saves(tab).items() if label != "latest"]
    assert sorted(scheduled) == [900, 1200, 1500, 1800, 2100]
    expect(row(tab, "Schedule Auto Save")).to_have_count(5)

    tab.button("Continue").click()
    clock.run_for(3_000)
    tab.set_hidden(True)
    assert saves(tab)["latest"]["played"] == "2103"
    for _ in range(8):
        clock.fast_forward(3_600_000)
    tab.set_hidden(False)
    report = tab.page.get_by_role("region", name="You were away for 8h")
    expect(report).to_contain_text("Stardust +86.4K")
    expect(report).to_contain_text("Driftwood")

    before = stardust()
    clock.set_system_time(1_700_000_000)
    clock.run_for(3_000)
    assert stardust() == before + 6  # the first tick finds the clock set back, and two follow

    tab.set_hidden(True)
    clock.fast_forward(3_600_000)
    tab.set_hidden(False)
    unread = tab.page.get_by_role("region", name="You were away for 9h")
    expect(unread).to_contain_text("Stardust +97.2K")

    before = stardust()
    tab.open()
    clock.fast_forward(2 * 86_400_000)
    tab.open("idle")
    assert stardust() == before + 3 * 2 * 86_400
    expect(tab.page.get_by_role("region", name="You were away for 2d")).to_contain_text("+518K")


def test_a_manual_save_is_downloaded_loaded_and_deleted(game):
    game.patch(resources={"Resource2": 77}, tab="saves")
    game.button("Save now").click()
    manual = row(game, "Manual Save")
    text = downloaded(game, manual.get_by_role("button", name="Download"))
    assert json.loads(text)["state"]["resources"] == {"Resource2": "77"}
    game.patch(resources={"Resource2": 5})
    manual.get_by_role("button", name="Load", exact=True).click()
    agree(game, "Load")
    assert game.state()["resources"]["Resource2"] == "77"
    manual.get_by_role("button", name="Delete").click()
    agree(game, "Delete")
    expect(manual).to_have_count(0)
    assert {label: save["resources"]["Resource2"] for label, save in saves(game).items()} == {
        "latest": "77",
        "load-2": "5",
    }


def test_the_twenty_first_manual_save_asks_which_to_delete(game):
    game.patch(tab="saves")
    game.button("Save now").evaluate("(button) => { for (let n = 0; n < 21; n++) button.click() }")
    choices = game.page.get_by_role("dialog").get_by_role("button", name="Delete and save")
    expect(choices).to_have_count(20)
    choices.nth(2).click()
    assert saves(game).keys() == {"latest", *(f"manual-{n}" for n in range(1, 22) if n != 3)}


def test_export_and_import_by_file_and_by_text(game):
    game.patch(resources={"Resource2": "1.5e30"}, tab="saves")
    exported = downloaded(game, game.button("Export file"))
    game.patch(resources={"Resource2": 1})
    resaved = json.dumps(json.loads(exported), indent=2).replace("\n", "\r\n").encode("utf-16")
    with game.page.expect_file_chooser() as chooser:
        game.button("Import file").click()
    chooser.value.set_files({"name": "save.txt", "mimeType": "text/plain", "buffer": resaved})
    agree(game, "Import")
    game.until("state.resources.Resource2 === '1.5e30'")
    assert saves(game)["import-1"]["resources"] == {"Resource2": "1"}
    game.button("Export text").click()
    game.patch(resources={"Resource2": 2})
    double_tap(game, game.button("Import text"))
    assert game.state()["resources"]["Resource2"] == "2"
    agree(game, "Import")
    assert game.state()["resources"]["Resource2"] == "1.5e30"
    expect(game.page.locator("[data-ref=outcome]")).to_contain_text("Imported.")


def test_a_refused_import_names_the_cause_and_changes_nothing(game):
    move(game)
    game.page.set_viewport_size({"width": 320, "height": 568})
    outcome = game.page.locator("[data-ref=outcome]")
    paste(game, REAL_SAVE[:500])
    expect(outcome).to_contain_text("truncated")
    expect(outcome).to_be_in_viewport(ratio=0.9)
    paste(game, (ROOT / "tests/saves/backup-v1.json").read_text("utf-8"))
    expect(outcome).to_contain_text("choose Restore")
    paste(game, " ")
    expect(outcome).to_have_text("Paste a save into the box first.")
    huge = {"name": "big.json", "mimeType": "application/json", "buffer": b" " * 2_000_001}
    game.page.get_by_role("tabpanel").locator("[type=file]").set_input_files(huge)
    expect(outcome).to_contain_text("2 MB")
    assert (game.state()["clicks"], saves(game).keys()) == (1, {"latest"})


def test_with_no_room_to_save_first_an_import_asks(game):
    move(game)
    game.evaluate("""() => {
      window.realSetItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
    }""")
    try:
        paste(game, REAL_SAVE)
        agree(game, "Import")
        expect(game.page.get_by_role("dialog")).to_contain_text("Go on without a save?")
        agree(game, "Cancel")
        assert game.state()["clicks"] == 1
        game.button("Save now").press("Enter")
        expect(game.page.get_by_text("would not store it")).to_be_visible()
        expect(row(game, "Before Import").or_(row(game, "Manual Save"))).to_have_count(0)
    finally:
        game.evaluate("() => { Storage.prototype.setItem = realSetItem }")
    game.patch(tab="generators")
    move(game)  # with room again, nothing is left in memory
    assert saves(game).keys() == {"latest"}


def test_a_damaged_latest_save_falls_back_to_the_newest_good_one(game):
    for amount in (1, 2, 3):
        game.patch(resources={"Resource2": amount}, tab="saves")
        game.button("Save now").click()
    game.open()
    for label in ("latest", "manual-3"):
        game.evaluate(f"localStorage['{STEM}{label}'] = '{{\"format\": '")
    assert game.open("idle").state()["resources"]["Resource2"] == "2"
    notice = game.page.get_by_role("alert").filter(has_text="newest good save: Manual Save")
    expect(notice).to_contain_text("Latest Auto Save is damaged")
