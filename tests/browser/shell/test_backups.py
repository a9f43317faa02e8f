import json

import pytest
from playwright.sync_api import expect

from tests.games import GAMES, formats, games_where, player, real_save

pytestmark = pytest.mark.usefixtures("still", "silent")


def choose(tab, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    tab.page.locator("[data-ref=chooser]").set_input_files(file)


def agree(tab):
    tab.page.get_by_role("dialog").get_by_role("button", name="Restore").click()


def outcome(tab):
    return tab.page.locator("[data-ref=outcome]")


def in_play(tab):
    return {key: text for key, text in tab.stored().items() if not key.endswith("before-restore")}


def back_up(tab):
    with tab.page.expect_download() as download:
        tab.button("Back up").click()
    return download.value.path().read_bytes()


def backup_of(**games):
    state = {route.replace("_", "-"): entries for route, entries in games.items()}
    return json.dumps({"format": "backup", "version": 1, "state": state}).encode()


def test_every_game_moves_to_the_single_file_through_a_re_saved_backup(tab, new_tab, single_file):
    made = {}
    for game in GAMES:
        player(game).move(tab.open(game.route))
        made[game.route] = player(game).progress(tab.state())
    reformatted = json.dumps(json.loads(back_up(tab.open())), indent=4, sort_keys=True)
    disk = new_tab(address=single_file, reduced_motion="reduce").open()
    choose(disk, reformatted.replace("\n", "\r\n").encode("utf-16"))
    agree(disk)
    expect(outcome(disk)).to_have_text("Restored.")
    for game in GAMES:
        assert player(game).progress(disk.open(game.route).state()) == made[game.route]


def test_a_restore_says_what_it_replaces_and_can_be_declined(tab):
    tab.evaluate("localStorage['part-forge-best'] = 5")
    choose(tab, backup_of(part_forge={"part-forge-best": "2"}))
    expect(tab.page.get_by_role("dialog")).to_contain_text(
        "Part Forge: replaces “Best: Bot, level 5” with “Best: Gear, level 2”."
    )
    tab.page.keyboard.press("Escape")
    assert tab.stored() == {"part-forge-best": "5"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (backup_of(part_forge={})[:-3], "cut off"),
        (b'{"score": 1}', "not a Pocket Arcade"),
        (b"[" * 100_000, "nested"),
        (backup_of(part_forge={"part-forge-best": "2"}, chess={"a": "b"}), "“chess”"),
        (backup_of(part_forge={"part-forge-best": "2", "other": "1"}), "“other”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_the_cause_and_changes_nothing(tab, content, cause):
    choose(tab, content)
    expect(outcome(tab)).to_contain_text(cause)
    assert tab.stored() == {}


def test_a_huge_file_is_refused_unread(tab, tmp_path):
    huge = tmp_path / "huge.json"
    huge.write_bytes(bytes(20_000_001))
    tab.page.locator("[data-ref=chooser]").set_input_files(huge)
    expect(outcome(tab)).to_contain_text("the limit is 20 MB")


@games_where(lambda game: game.lasting)
def test_a_restore_keeps_what_must_last(tab, game):
    lasting = {
        f"pocket-arcade:{game.route}:{kind.name}": real_save(game, kind)
        for kind in formats(game)
        if kind.name in game.lasting
    }
    tab.page.evaluate("(all) => void Object.assign(localStorage, all)", lasting)
    choose(tab, backup_of(**{game.route: {"progress": "earlier"}}))
    agree(tab)
    assert lasting
    expect(outcome(tab)).to_have_text("Restored.")
    assert in_play(tab) == lasting | {f"pocket-arcade:{game.route}:progress": "earlier"}


def test_a_restore_stops_a_tab_that_would_overwrite_it(new_tab):
    tab = new_tab().open()
    game = next(game for game in GAMES if game.tabs == "one")
    playing = new_tab(beside=tab).open(game.route)
    choose(tab, backup_of(**{game.route: {"progress": "restored"}}))
    agree(tab)
    expect(playing.button("Play here")).to_be_visible()
    expect(outcome(tab)).to_have_text("Restored.")
    assert tab.stored()[f"pocket-arcade:{game.route}:progress"] == "restored"


def test_a_restore_names_the_chats_that_it_deletes_and_can_be_undone(tab):
    heartline = next(game for game in GAMES if game.route == "heartline")
    player(heartline).move(tab.open("heartline"))
    before = tab.open().stored()
    choose(tab, backup_of(heartline={"progress": "earlier"}))
    expect(tab.page.get_by_role("dialog")).to_contain_text("It deletes the chat with Luna.")
    agree(tab)
    tab.button("Undo restore").click()
    assert in_play(tab) == {"pocket-arcade:heartline:progress": "earlier"}
    tab.button("Undo").click()
    expect(outcome(tab)).to_have_text("Undone.")
    assert in_play(tab) == before
    tab.button("Delete").click()
    tab.button("Delete them").click()
    assert tab.stored() == before


def test_a_restore_that_overflows_real_storage_is_undone_whole(tab):
    tab.evaluate("localStorage['part-forge-best'] = 5")
    choose(tab, backup_of(part_forge={"part-forge-best": "2", "set-aside:x:1": "x" * 6_000_000}))
    agree(tab)
    expect(outcome(tab)).to_contain_text("no room")
    assert tab.stored() == {"part-forge-best": "5"}


def test_damaged_saves_do_not_spoil_a_backup(tab):
    names = {game.route: formats(game)[0].name for game in GAMES if formats(game)}
    junk = {f"pocket-arcade:{route}:{name}": "junk" for route, name in names.items()}
    tab.page.evaluate(
        "(all) => void Object.assign(localStorage, all)", junk | {"part-forge-best": "4"}
    )
    backup = back_up(tab)
    tab.evaluate("localStorage.clear()")
    choose(tab, backup)
    agree(tab)
    kept = {f"pocket-arcade:{route}:set-aside:{name}:1": "junk" for route, name in names.items()}
    expect(outcome(tab)).to_have_text("Restored.")
    assert in_play(tab) == kept | {"part-forge-best": "4"}
