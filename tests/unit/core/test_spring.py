import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.core import Spring


def path(spring, step):
    values = []
    while spring.step(step):
        values.append(spring.value)
        assert len(values) < 10_000
    return values


@given(st.floats(-100, 100), st.floats(5, 60), st.floats(0.2, 1), st.floats(0.004, 0.1))
def test_it_comes_to_rest_exactly_on_its_target(target, speed, damping, step):
    spring = Spring(0, speed, damping)
    spring.target = target
    path(spring, step)
    assert (spring.value, spring.moving) == (target, False)


@pytest.mark.parametrize("damping", [0.3, 1])
def test_the_path_does_not_depend_on_the_frame_rate(damping):
    slow, fast = Spring(0, 12, damping), Spring(0, 12, damping)
    slow.target = fast.target = 5
    slow.step(0.1)
    for _ in range(12):
        fast.step(0.1 / 12)
    assert 0 < slow.value == pytest.approx(fast.value)
    assert slow.velocity == pytest.approx(fast.velocity)


@pytest.mark.parametrize(("damping", "overshoots"), [(0.5, True), (1, False)])
def test_only_light_damping_overshoots(damping, overshoots):
    spring = Spring(0, damping=damping)
    spring.target = 1
    assert (max(path(spring, 1 / 60)) > 1) == overshoots


def test_a_spring_that_could_never_rest_is_refused():
    with pytest.raises(ValueError, match="damping"):
        Spring(damping=0)
