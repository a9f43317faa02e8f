import pytest

from pylib.core import BACKUP_FORMAT, DataError
from tests.unit.shell.browser import GAME, RULES, SAVE, Browser, saved
from web.shell.storage import set_aside
from web.shell.storage.backups import Backups


@pytest.fixture
def browser():
    return Browser()


def opened(browser, **options):
    tab = browser.new_tab().open(**options)
    browser.settle()
    return tab


def backups_of(browser):
    return Backups(browser.new_tab().storage, {"diary": GAME}, lambda _: RULES)


def stored(browser):
    return browser.new_tab().storage.entries(GAME)


def test_a_frozen_tab_that_wakes_after_another_has_played_and_left_writes_nothing(browser):
    frozen = opened(browser)
    frozen.play(1)
    frozen.is_awake = False
    other = opened(browser)
    other.play(2)
    other.leave()
    frozen.is_awake = True
    assert not frozen.play(3)
    browser.settle()
    assert (browser.values[SAVE], frozen.driver) == (saved(1, 2), None)


def test_a_silent_holder_never_finds_the_claim_missing(browser):
    """To a tab of the first release, that would mean that it may write."""
    browser.values[GAME.claim_key] = "a frozen tab"
    for _ in range(2):
        opened(browser).leave()
        assert browser.values[GAME.claim_key] == "vacant"


def test_a_write_over_a_value_that_the_tab_has_not_seen_is_refused_whole(browser):
    tab = opened(browser)
    browser.values[SAVE] = saved(9)  # by a release that knows no claims
    assert not tab.play(1)
    assert stored(browser) == {"diary": saved(9)}


def test_a_second_tab_waits_unless_it_takes_over(browser):
    first = opened(browser)
    assert not opened(browser).driver
    first.play(1)
    assert (opened(browser, taking_over=True).driver.state, first.driver) == ((1,), None)


def test_of_two_take_overs_at_once_exactly_one_plays(browser):
    opened(browser)
    for _ in range(2):
        browser.new_tab().open(taking_over=True)
    browser.settle()
    assert sum(bool(tab.driver) for tab in browser.tabs) == 1


def test_two_tabs_that_began_in_full_storage_become_one_and_both_games_are_kept(browser):
    browser.is_full = True
    first, second = opened(browser), opened(browser)
    assert first.play(1)
    assert second.play(2)
    browser.is_full = False
    assert first.play(3)
    browser.settle()
    assert not second.driver
    entries = stored(browser)
    assert (entries["diary"], entries["set-aside:diary:1"]) == (saved(1, 3), saved(2))


def test_what_is_held_in_memory_is_stored_when_room_is_made_after_leaving(browser):
    tab = opened(browser)
    browser.is_full = True
    tab.play(1)
    tab.leave()
    assert (tab.storage.trouble, SAVE in browser.values) == ("full", False)
    browser.is_full = False
    browser.new_tab().set("something", "else")
    browser.settle()
    assert (tab.storage.trouble, browser.values[SAVE]) == (None, saved(1))


def test_a_damaged_save_stays_in_place_while_there_is_no_room_for_its_copy(browser):
    browser.values[SAVE], browser.is_full = "junk" * 99, True
    tab = opened(browser)
    tab.play(1)
    assert (tab.damage, browser.values[SAVE]) == (["diary"], "junk" * 99)
    browser.is_full = False
    tab.play(2)
    entries = stored(browser)
    assert (entries["diary"], entries["set-aside:diary:1"]) == (saved(1, 2), "junk" * 99)


def test_a_set_aside_save_that_opens_is_offered_once_and_nothing_is_lost_either_way():
    entries = {"diary": saved(9), "set-aside:diary:1": saved(1, 2), "set-aside:diary:2": "junk"}
    places = set_aside.next_offer(GAME, RULES, entries)
    assert set_aside.summary(RULES, entries, places) == "“2 lines”"
    back = set_aside.brought_back(RULES, entries, places)
    assert (back["diary"], back["progress"]) == (saved(1, 2), "2 lines")
    changed = entries | set_aside.declined(entries, places)
    for after in (back, {name: text for name, text in changed.items() if text}):
        assert set(entries.values()) <= set(after.values())
        assert len(set_aside.usable(GAME, RULES, after)) == 1
        assert not set_aside.next_offer(GAME, RULES, after)


def test_a_restore_names_what_goes_keeps_what_lasts_and_can_be_undone_and_redone(browser):
    before = {"diary:a": saved(1), "diary:b": saved(2), "lock": "1", "set-aside:diary:1": "junk"}
    browser.values |= {GAME.key_for(name): text for name, text in before.items()}
    backups, backup = backups_of(browser), {"diary": {"diary:b": saved(3)}}
    assert backups.describe(backup).endswith("It deletes page a. It overwrites page b.")
    assert backups.restore(backup)
    restored = backups.gather(checked=False)
    assert restored == {"diary": {"diary:b": saved(3), "lock": "1", "set-aside:diary:1": "junk"}}
    for expected in ({"diary": before}, restored):
        assert backups.restore(backups.before_restore())
        assert backups.gather(checked=False) == expected
    backups.forget_restore()
    assert stored(browser) == restored["diary"]


def test_a_restore_with_no_room_changes_nothing(browser):
    browser.values[SAVE] = saved(1)
    tab = browser.new_tab()
    fits = tab.set
    tab.set = lambda key, text: "full" if len(text) > 80 else fits(key, text)
    backups = Backups(tab.storage, {"diary": GAME}, lambda _: RULES)
    small, large = ({"diary": {"diary": saved(*range(count))}} for count in (3, 99))
    assert not backups.restore(small)  # the copy for Undo is what does not fit
    assert (backups.fits(small), backups.fits(large)) == (True, False)
    assert browser.values == {SAVE: saved(1)}
    assert backups.restore(small, undoably=False)


def test_a_backup_is_checked_whole_and_a_damaged_save_travels_set_aside(browser):
    browser.values[SAVE] = "junk"
    backups = backups_of(browser)
    with pytest.raises(DataError, match="“diary” is unusable"):
        backups.read(BACKUP_FORMAT.dumps(backups.gather(checked=False)).encode())
    file = BACKUP_FORMAT.dumps(backups.gather(checked=True)).encode()
    assert backups.read(file) == {"diary": {"set-aside:diary:1": "junk"}}
