"""Download sizes, pinned just above what the build reaches. Raise one only for a good reason."""

from tests.games import every_game
from tools.bench import sizes

KILOBYTES = {"part-forge": 13.4, "numbers": 72.5, "merge": 66, "idle": 144, "heartline": 600}
UNTIL_THE_FIRST_SCREEN = {"heartline": 66.5}
FOR_A_NEW_GAME = 150


def test_what_every_player_downloads(built):
    assert sizes.hub_size() <= 20_000
    assert sizes.runtime_size() <= 3_300_000
    assert sizes.three_size() <= 150_000
    assert sizes.single_file_size() <= 6_200_000


@every_game
def test_what_a_game_adds(built, game):
    assert sizes.game_size(game) <= KILOBYTES.get(game.route, FOR_A_NEW_GAME) * 1000
    if game.later:
        assert 0 < sizes.opening_size(game) <= UNTIL_THE_FIRST_SCREEN[game.route] * 1000
