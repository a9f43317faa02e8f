"""Progress is never lost. Each test runs for every game that the build finds."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.games import FIND_THE_HOST, GAMES, every_game, formats, games_where, player
from tools.browser.tab import Tab

pytestmark = pytest.mark.usefixtures("still", "silent")

DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })
"""
# To the last character. Large pieces get keys of their own, since each write copies a whole value.
FILL_STORAGE = """() => {
  Object.assign(localStorage, { filler: "x".repeat(2 ** 19), rest: "" });
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    const key = size > 2 ** 10 ? `piece ${size}` : "rest";
    try { localStorage[key] = (localStorage[key] ?? "") + "x".repeat(size); } catch {}
  }
  try { localStorage.rest += "x"; } catch { return; }
  throw new Error("There is still room.");
}"""
# In storage that is really full, a save still fits in place of one as long. This refuses that too.
REFUSE_WRITES = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
}"""
BREAK_THE_GAME = FIND_THE_HOST + "host.scope.after(0, lambda: 1 / 0)"
FORCE_A_SAVE = FIND_THE_HOST + "host.saves.change(dict.fromkeys(host.saves.entries, 'stale'))"
# A frozen tab hears nothing. It then wakes, and runs its timers before its events.
FREEZE = """() => {
  arcadeBoot.pyodide.runPython(`
from web.shell.storage.one_writer import Claim
Claim.hear, Claim.heard = lambda *_: None, Claim.hear`);
}"""
THAW = """() => arcadeBoot.pyodide.runPython(`
from web.shell.storage.one_writer import Claim
Claim.hear = Claim.heard`)"""
DAMAGE = {
    "cut off": lambda text: text[: len(text) // 2],
    "not JSON": lambda text: "<h1>junk</h1>",
    "state": lambda text: json.dumps(json.loads(text) | {"state": 7}),
}


def progress(tab, game):
    return player(game).progress(tab.state())


def moved(tab, game):
    before = progress(tab, game)
    player(game).move(tab)
    assert progress(tab, game) != before
    return progress(tab, game)


def replace_storage(tab, values):
    tab.page.evaluate("(all) => { localStorage.clear(); Object.assign(localStorage, all) }", values)


def downloaded(tab, button):
    with tab.page.expect_download() as download:
        button.click()
    return Path(download.value.path())


@pytest.fixture(scope="module")
def special_tab(warm_tab):
    """Makes tabs that the tests of every game share, because each start costs seconds."""
    browser, tabs = warm_tab.page.context.browser, {}

    def get(name, prepare, **options):
        if name not in tabs:
            page = browser.new_page(
                service_workers="block",
                reduced_motion="reduce",
                viewport=warm_tab.page.viewport_size,
                **options,
            )
            page.set_default_timeout(60_000)
            prepare(page)
            tabs[name] = Tab(page, warm_tab.address)
        tabs[name].problems.clear()
        return tabs[name].open()

    yield get
    for tab in tabs.values():
        tab.page.context.close()


@pytest.fixture(scope="module")
def other_tab(warm_tab):
    page = warm_tab.page.context.new_page()
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script("delete Navigator.prototype.locks")
    yield Tab(page, warm_tab.address).open()
    page.close()


@every_game
def test_a_killed_tab_loses_nothing(tab, game):
    made = moved(tab.open(game.route), game)
    # A killed tab runs no farewell code, and its claim on the game stays behind.
    at_death = tab.stored() | {f"pocket-arcade:tabs:{game.route}": "a dead tab"}
    replace_storage(tab.open(), at_death)
    assert progress(tab.open(game.route), game) == made
    assert all(key.startswith("pocket-arcade:") or key in game.keys for key in tab.stored())


@every_game
def test_with_storage_denied_it_plays_says_so_and_exports(special_tab, tab, game):
    denied = special_tab("denied", lambda page: page.add_init_script(DENY_STORAGE))
    made = moved(denied.open(game.route), game)
    expect(denied.page.get_by_role("alert").filter(has_text="cannot save")).to_be_visible()
    backup = downloaded(denied, denied.button("Download backup"))
    assert progress(denied.open().open(game.route), game) == made
    assert not denied.open().problems

    tab.page.locator("[data-ref=chooser]").set_input_files(backup)
    tab.page.get_by_role("dialog").get_by_role("button", name="Restore").click()
    assert progress(tab.open(game.route), game) == made


@every_game
def test_with_storage_full_the_last_good_save_stays(tab, game):
    saved = moved(tab.open(game.route), game)
    try:
        tab.evaluate(REFUSE_WRITES)
        moved(tab, game)
        expect(tab.page.get_by_role("alert").filter(has_text="Storage is full")).to_be_visible()
    finally:
        tab.reload()
    assert progress(tab, game) == saved


@every_game
def test_once_full_storage_has_room_again_saving_goes_on(tab, game):
    tab.evaluate(FILL_STORAGE)
    moved(tab.open(game.route), game)
    notice = tab.page.get_by_role("alert").filter(has_text="Storage is full")
    expect(notice).to_be_visible()
    tab.evaluate("localStorage.removeItem('filler')")
    made = moved(tab, game)
    expect(notice).to_be_hidden()
    assert progress(tab.open().open(game.route), game) == made


def test_persistent_storage_is_asked_for_only_by_a_press_on_the_hub(tab):
    tab.evaluate("window.asked = 0; navigator.storage.persist = async () => ++asked > 0; null")
    moved(tab.open(GAMES[0].route), GAMES[0])
    assert tab.open().evaluate("asked") == 0
    tab.button("Protect saves").click()
    expect(tab.page.get_by_text("will keep your saves")).to_be_visible()
    assert tab.evaluate("delete navigator.storage.persist, asked") == 1


@games_where(formats)
def test_a_newer_save_is_left_alone_and_a_set_aside_one_is_offered_back(tab, game):
    made = moved(tab.open(game.route), game)
    healthy = tab.open().stored()
    stems = tuple(f"pocket-arcade:{game.route}:{kind.name}" for kind in formats(game))
    saves = {key: json.loads(text) for key, text in healthy.items() if key.startswith(stems)}
    newer = {key: json.dumps(save | {"version": 999}) for key, save in saves.items()}
    replace_storage(tab, healthy | newer)
    tab.evaluate(f"location.hash = '#/{game.route}'")
    expect(tab.button("Reload")).to_be_visible()
    assert tab.stored() == healthy | newer
    tab.button("Set it aside").click()
    tab.wait_until_ready(game.route)
    assert progress(tab, game) != made

    # The newer release is back, to which those saves are readable.
    readable = {newer[key]: healthy[key] for key in newer}
    replace_storage(tab.open(), {key: readable.get(old, old) for key, old in tab.stored().items()})
    tab.open(game.route).button("Bring it back").click()
    expect(tab.button("Bring it back")).to_be_hidden()
    tab.wait_until_ready(game.route)
    assert progress(tab, game) == made
    tab.open()
    expect(tab.button("Bring back").first).to_be_visible()


@games_where(lambda game: game.tabs == "one")
def test_a_frozen_tab_that_wakes_never_undoes_newer_play(tab, other_tab, game):
    moved(tab.open(game.route), game)
    tab.evaluate(FREEZE)
    try:
        newest = moved(other_tab.open(game.route), game)
        left = other_tab.open().stored()
        tab.set_hidden(True)
        tab.set_hidden(False)
        expect(tab.button("Play here")).to_be_visible()
    finally:
        tab.evaluate(THAW)
    assert tab.stored() == left
    tab.button("Play here").click()
    tab.wait_until_ready(game.route)
    assert progress(tab, game) == newest


@games_where(lambda game: game.tabs == "one")
def test_a_save_that_changes_under_a_tab_is_played_on_from_with_a_notice(tab, game):
    earlier = moved(tab.open(game.route), game)
    stored = tab.stored()
    moved(tab, game)
    # As a tab of the first release writes, whoever holds the claim.
    tab.page.evaluate("(all) => void Object.assign(localStorage, all)", stored)
    tab.python(FORCE_A_SAVE)
    expect(tab.page.get_by_text("Another tab saved this game")).to_be_visible()
    tab.wait_until_ready(game.route)
    assert progress(tab, game) == earlier


@games_where(formats)
def test_an_unreadable_save_is_set_aside_and_the_game_starts(tab, game):
    moved(tab.open(game.route), game)
    healthy = tab.open().stored() | {"pocket-arcade:another:game": "untouched"}
    stems = tuple(f"pocket-arcade:{game.route}:{kind.name}" for kind in formats(game))
    for cause, damage in DAMAGE.items():
        damaged = {key: damage(text) for key, text in healthy.items() if key.startswith(stems)}
        replace_storage(tab, healthy | damaged)
        notice = tab.open(game.route).page.get_by_role("alert").filter(has_text=cause).first
        original = downloaded(tab, notice.get_by_role("button", name="Download it"))
        assert original.read_text("utf-8") in damaged.values()
        moved(tab, game)
        assert {"untouched", *damaged.values()} <= set(tab.open().stored().values())
        expect(tab.page.get_by_text("a save that could not be opened").first).to_be_visible()


@games_where(lambda game: game.tabs == "one")
def test_a_second_tab_offers_to_take_over_the_newest_state(tab, other_tab, game):
    moved(tab.open(game.route), game)
    other_tab.evaluate(f"location.hash = '#/{game.route}'")
    # A tab too busy to answer in time counts as gone, so either of the two may be the one asked.
    other_tab.wait_for("window.getGameState || document.querySelector('#arcade-curtain button')")
    playing, waiting = (
        (other_tab, tab) if other_tab.evaluate("!!window.getGameState") else (tab, other_tab)
    )
    for _ in range(2):
        expect(waiting.button("Play here")).to_be_visible()
        newest = moved(playing, game)
        waiting.button("Play here").click()
        waiting.wait_until_ready(game.route)
        assert progress(waiting, game) == newest
        playing, waiting = waiting, playing
    assert not other_tab.open().problems


@every_game
def test_a_clock_that_jumps_loses_nothing(special_tab, game):
    before_daylight_saving = datetime(2027, 3, 14, 6, 50, tzinfo=UTC)
    tab = special_tab("clock", lambda page: page.clock.install(), timezone_id="America/New_York")
    tab.page.clock.set_system_time(before_daylight_saving)
    made = moved(tab.open(game.route), game)
    for jump in (timedelta(hours=1), timedelta(days=-400), timedelta(days=3653)):
        tab.open().page.clock.set_system_time(before_daylight_saving + jump)
        assert progress(tab.open(game.route), game) == made
        player(game).check(tab.state())
        made = moved(tab, game)
    assert not tab.open().problems


@every_game
def test_an_error_shows_a_message_and_leaves_the_save_alone(tab, game):
    made = moved(tab.open(game.route), game)
    tab.python(BREAK_THE_GAME)
    expect(tab.page.get_by_role("alert")).to_contain_text("Your save has not been touched")
    assert "ZeroDivisionError" in tab.problems.pop()
    tab.button("Try again").click()
    tab.wait_until_ready(game.route)
    assert progress(tab, game) == made
