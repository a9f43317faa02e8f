"""One seed and the first week. `build.py pace` plays several, and a whole year."""

from pylib.idle import CONFIG
from tools.bots.idle import targets
from tools.bots.idle.players import Obvious, Planner, check_in, stay


def missed(measured):
    return [target for target in measured if not target.met]


def test_the_first_hour_keeps_its_pace():
    obvious, planner = stay(Obvious(CONFIG, seed=1)), stay(Planner(CONFIG, seed=1))
    assert not missed(targets.first_hour_targets(obvious, 30))
    assert not missed(
        [*targets.first_hour_targets(planner, 20), targets.first_craft_target(planner)]
    )


def test_the_obvious_player_meets_no_wall_and_a_planner_is_faster():
    obvious = check_in(Obvious(CONFIG, seed=1), days=45)
    assert not missed(targets.week_targets(obvious, 11) + targets.month_targets(obvious))
    planner = check_in(Planner(CONFIG, seed=1), days=11)
    assert not missed(targets.week_targets(planner, 9) + targets.planning_targets(planner, obvious))
