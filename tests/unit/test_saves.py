"""What holds for every save format of every game."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib.core import BACKUP_FORMAT, DataError
from pylib.core.entries import entry_problems
from tests.fuzz import mutations
from tests.games import GAMES, formats, real_save
from tools.project import ROOT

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
