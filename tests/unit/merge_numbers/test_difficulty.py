"""The marks that the tuning must meet. `build.py merge-bots` measures them on more games."""

from statistics import median

import pytest

from pylib.merge_numbers.state import PACES, RULES, Mode
from tools.bots.merge_numbers import BOTS, main, play_out


def results(name, mode, games):
    played = [play_out(BOTS[name], mode, seed) for seed in range(games)]
    assert all(result.game.over for result in played)
    return played


def middle(played, name):
    return median(getattr(result, name) for result in played)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("pace", PACES)
def test_planning_outlasts_chance_on_a_full_board_and_wins(pace, rule):
    chance, planned = (
        results("random", Mode(pace, rule), 21),
        results("planner", Mode(pace, rule), 3),
    )
    assert middle(planned, "moves") >= (2.5 if pace == "timed" else 3.5) * middle(chance, "moves")
    assert all(result.game.top >= result.game.goal for result in planned)
    assert all(result.game.top < result.game.goal for result in chance)
    assert min(middle(chance, "tiles"), middle(planned, "tiles")) >= 15
    assert middle(planned, "scares") >= 2
    if pace == "timed":
        assert 2 <= middle(chance, "minutes") <= 4
        assert middle(planned, "minutes") <= 15


@pytest.mark.parametrize("rule", RULES)
def test_a_beginner_gets_two_minutes(rule):
    assert middle(results("beginner", Mode("timed", rule), 21), "minutes") >= 2


def test_even_a_very_quick_planners_game_ends():
    assert play_out(BOTS["planner"]._replace(seconds=0.6), Mode(), 0).game.over


def test_the_command_prints_a_row_for_each_mode(capsys):
    assert main(["--games", "1", "--bot", "random"]) == 0
    assert capsys.readouterr().out.count("| 0 of 1 |") == 4
