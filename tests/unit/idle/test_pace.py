from pylib.idle import CONFIG
from tools.bots.idle.players import check_in, play_actively
from tools.bots.idle.targets import active_targets, check_in_targets


def test_the_first_hour_keeps_its_pace():
    targets = active_targets(play_actively(CONFIG, seed=1))
    assert not [target for target in targets if not target.met]


def test_a_week_of_checking_in_keeps_its_pace():
    targets = check_in_targets(*check_in(CONFIG, seed=1))
    assert not [target for target in targets if not target.met]
