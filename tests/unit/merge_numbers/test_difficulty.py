"""The marks that the tuning must meet. `build.py merge-bots` measures them on more games."""

from statistics import median

import pytest

from pylib.merge_numbers.state import RULES, Mode
from tools.bots.merge_numbers import BOTS, main, play_out


def results(name, mode, games):
    played = [play_out(BOTS[name], mode, seed) for seed in range(games)]
    assert all(result.game.over for result in played)
    return played


@pytest.mark.parametrize("rule", RULES)
def test_planning_scores_three_times_chance_when_relaxed(rule):
    chance, planning = (
        median(result.game.score for result in results(name, Mode("relaxed", rule), 5))
        for name in ("random", "planning")
    )
    assert planning >= 3 * chance


@pytest.mark.parametrize("name", BOTS)
def test_a_timed_game_lasts_three_to_eight_minutes(name):
    assert 3 <= median(result.minutes for result in results(name, Mode(), 3)) <= 8


def test_the_command_prints_a_row_for_each_bot_and_mode(capsys):
    assert main(["--games", "1"]) == 0
    assert capsys.readouterr().out.count("| 1 of 1 |") == 4 * len(BOTS)
