from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from pylib.core import RandomStream


def test_the_sequence_is_fixed_for_good():
    stream = RandomStream.from_text("2027-03-14")
    assert [stream.below(1000) for _ in range(4)] + stream.shuffled(range(5)) == [
        40,
        501,
        917,
        918,
        1,
        3,
        0,
        2,
        4,
    ]


@given(st.integers(0, 2**32 - 1))
def test_a_stream_resumes_from_its_state(seed):
    stream = RandomStream(seed)
    stream.bits()
    assert RandomStream(stream.state).fraction() == stream.fraction()


def test_draws_follow_their_weights():
    stream = RandomStream(1)
    counts = Counter(stream.weighted("abcd", [1, 0, 3, 0]) for _ in range(8000))
    assert set(counts) == {"a", "c"}
    assert 1850 < counts["a"] < 2150


def test_every_order_is_about_as_likely():
    stream = RandomStream(2)
    counts = Counter("".join(stream.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
