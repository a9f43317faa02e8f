from tests.games import every_game
from tools.browser.monkey import Monkey


@every_game
def test_a_short_run_of_the_monkey(tab, game):
    Monkey(tab, game, seed=7).run(60)
