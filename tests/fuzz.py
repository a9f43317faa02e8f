"""Hypothesis strategies that damage a real save in the ways that matter to a loader."""

import json

from hypothesis import strategies as st

NUMBERS = [-1, 0, 1, 2, 7, 10, 901, 2**31, 2**53, 10**40, 0.5, 1e300, -1e300]
TEXTS = ["", "0", "-1", "NaN", "Infinity", "1e999999999999", "<img src=x>", "\ud800", "x" * 5000]
odd_values = st.recursive(
    st.sampled_from([None, True, False, *NUMBERS, *TEXTS]) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=4,
)


@st.composite
def mutations(draw, text):
    """The save with one to three values replaced, nudged, swapped, doubled or removed."""
    save = json.loads(text)
    for _ in range(draw(st.integers(1, 3))):
        _mutate(draw, *_pick(draw, save))
        if "state" not in save:
            break
    return json.dumps(save)


def _pick(draw, save):
    """Walk down from the top, so that one long list does not crowd out every other field."""
    parent, key = save, "state"
    while isinstance(parent[key], dict | list) and parent[key] and draw(st.integers(0, 7)) < 7:
        parent = parent[key]
        key = draw(st.sampled_from(_keys(parent)))
    return parent, key


def _keys(container):
    return list(container) if isinstance(container, dict) else range(len(container))


def _mutate(draw, parent, key):
    value = parent[key]
    kind = draw(st.sampled_from(["nudge", "swap", "replace", "remove"]))
    if kind == "remove":
        del parent[key]
    elif kind == "swap":
        other = draw(st.sampled_from(_keys(parent)))
        parent[key], parent[other] = parent[other], value
    elif kind == "nudge" and type(value) in {int, float}:
        parent[key] = draw(st.sampled_from([value + 1, value - 1, value * 2, *NUMBERS]))
    elif kind == "nudge" and isinstance(value, list | str):
        parent[key] = draw(st.sampled_from([value * 2, value[1:], value[:-1], value[::-1]]))
    else:
        parent[key] = draw(odd_values)
