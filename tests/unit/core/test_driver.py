from typing import NamedTuple

import pytest

from pylib.core import Rules, SaveFormat, Step
from pylib.core.driver import Driver
from pylib.core.rules import Erased, Moment


class Add(NamedTuple):
    amount: int
    saves: bool = True


class Wipe(NamedTuple):
    pass


class Tally(Rules):
    actions = Add | Wipe
    formats = (SaveFormat("tally", int, lambda field: field.integer()),)

    def start(self, seed):
        return 1000

    def apply(self, state, action):
        if isinstance(action, Wipe):
            return Step(1000, (Erased(),))
        return Step(state + action.amount, (action.amount,), action.amount != 0, action.saves)

    def describe(self, state):
        return {}

    def passing(self, state, moment, action):
        return Add(int(moment.seconds), saves=False) if moment.seconds else None


class Table:
    """The driver's devices, which note what is asked of them."""

    def __init__(self, seconds=0, **entries):
        self.entries, self.log, self.verdict = entries, [], "stored"
        self.driver = Driver(Tally(), self, lambda: Moment(0, 0, seconds), self.show, seed=0)

    def change(self, changes):
        self.log.append("save")
        self.entries = {name: text for name, text in (self.entries | changes).items() if text}
        return self.verdict

    def set_aside(self, name, error):
        self.log.append(f"set aside {name}")

    def show(self, before, step):
        self.log.append((before, step.state, step.events))


def test_time_passes_first_and_the_turn_is_saved_before_it_is_shown():
    table = Table(seconds=5)
    assert table.driver.play(Add(1)).events == (1,)
    assert table.log == ["save", (1000, 1006, (5, 1))]
    assert Table(**table.entries).driver.state == 1006


def test_a_tick_and_a_refused_action_wait_for_the_save_on_hiding():
    table = Table(seconds=5)
    table.driver.tick()
    table.driver.play(Add(0))
    assert "save" not in table.log
    table.driver.hide()
    assert Table(**table.entries).driver.state == 1015


def test_a_refused_save_is_tried_again_and_a_stored_one_is_not():
    table = Table()
    table.verdict = "refused"
    table.driver.play(Add(1))
    table.verdict = "stored"
    for _ in range(2):
        table.driver.save()
    assert table.log.count("save") == 2


def test_an_action_that_holds_a_list_is_told_to_use_a_tuple():
    with pytest.raises(TypeError, match="use a tuple"):
        Tally().to_json(Add([1]))


def test_erasing_leaves_nothing_even_after_hiding():
    table = Table(tally="junk", other="1")
    assert table.log == ["set aside tally"]
    table.driver.play(Wipe())
    table.driver.hide()
    assert table.entries == {}
