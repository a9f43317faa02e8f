"""What holds for every save format of every game."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib.core import BACKUP_FORMAT, DataError
from pylib.core.entries import entry_problems
from tests.fuzz import mutations
from tests.games import GAMES, formats, real_save, rules_of
from tools.project import ROOT
from web.shell.storage import set_aside
from web.shell.storage.listing import Listing

every_format = pytest.mark.parametrize(
    ("game", "save_format"),
    [
        pytest.param(game, save_format, id=f"{game.route}-{save_format.name}")
        for game in GAMES
        for save_format in formats(game)
    ],
)


@every_format
def test_a_real_save_of_each_version_opens(game, save_format):
    """If a changed format fails here: add a migration or, while the game is unreleased, run
    `python3 build.py record ROUTE --again`."""
    for version in range(1, save_format.version + 1):
        text = real_save(game, save_format, version)
        assert json.loads(text)["version"] == version
        saved_again = save_format.dumps(save_format.loads(text))
        assert save_format.dumps(save_format.loads(saved_again)) == saved_again
    assert json.loads(saved_again) == json.loads(text)


def test_a_real_backup_opens_whole():
    backup = BACKUP_FORMAT.loads((ROOT / "tests/saves/backup-v1.json").read_bytes())
    games = {game.route: game for game in GAMES}
    assert len(backup) == 5
    for route, entries in backup.items():
        assert entries
        assert not entry_problems(entries, formats(games[route]), games[route].keys)


@every_format
@settings(max_examples=150)
@given(data=st.data())
def test_any_input_gives_a_state_that_saves_or_a_data_error(game, save_format, data):
    text = real_save(game, save_format)
    cuts = st.integers(0, len(text)).map(lambda length: text[:length])
    state = None
    with suppress(DataError):
        state = save_format.loads(data.draw(mutations(text) | cuts | st.binary(max_size=40)))
    if state is not None:
        saved = save_format.dumps(state)
        assert save_format.dumps(save_format.loads(saved)) == saved


def test_what_the_first_release_set_aside_is_offered_back_whole():
    """The storage that a real build of it left, after opening this release's saves."""
    stored = json.loads((ROOT / "tests/saves/set-aside-by-635079e.json").read_text("utf-8"))
    offered = set()
    for game in GAMES:
        listing, rules = Listing(*(getattr(game, name) for name in Listing._fields)), rules_of(game)
        entries = {name: text for key, text in stored.items() if (name := listing.name_for(key))}
        places = set_aside.next_offer(listing, rules, entries)
        back = set_aside.brought_back(rules, entries, places)
        assert all(back[set_aside.home_of(place)] == entries[place] for place in places)
        assert {text for name, text in entries.items() if name != "progress"} <= {*back.values()}
        offered |= set(map(listing.key_for, places))
    assert offered == {key for key in stored if ":set-aside:" in key} != set()
