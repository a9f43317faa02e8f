"""How the shared tests play this game."""

from pylib import lanterns as rules


def random_action(game, stream):
    return stream.choice([rules.NextLevel(), *map(rules.Tap, rules.CELLS)])


def move(hands):
    """One real move that is saved, from any state, with a wait for its result."""
    before = hands.state()
    hands.tap(".board button" if before["dark"] else "[data-ref=next]")
    hands.until(f"JSON.stringify(state.dark) !== JSON.stringify({before['dark']})")


def progress(state):
    """What `move` changes, and a reload must not."""
    return state["level"], state["dark"]


def check(state):
    assert set(state["dark"]) <= set(rules.CELLS)


def screens(tab):
    yield "playing"
