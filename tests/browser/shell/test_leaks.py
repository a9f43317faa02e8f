from tests.games import GAMES
from tools.bench.leaks import LeakCounter


def test_leaving_a_game_frees_what_it_opened(new_tab):
    counter = LeakCounter(new_tab(), GAMES)
    settled, later = counter.after_rounds(2), counter.after_rounds(1)
    assert later["WebGL contexts"] == 0
    for name in ("proxies", "listeners"):
        assert later[name] == settled[name], name
