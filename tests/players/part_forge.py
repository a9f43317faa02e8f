def move(hands):
    """Only BEST is saved, so merge until it rises."""
    best = hands.state()["best"]
    while hands.state()["best"] == best:
        merge(hands)


def merge(hands):
    """Merge two parts. With only one of the highest level, add its twin first."""
    state = hands.state()
    if state["nextLevel"]:
        hands.tap(".add")
        state = hands.until(f"state.parts.length > {len(state['parts'])}")
    *_, first, second = (part for part in state["parts"] if part["level"] == state["nextLevel"])
    for part in (first, second):
        hands.tap(f"[data-part-id='{part['id']}']")
    hands.until(f"state.score > {state['score']}")


def progress(state):
    return state["best"]


def check(state):
    ids = [part["id"] for part in state["parts"]]
    assert len(ids) == len(set(ids))
    assert state["selectedId"] in {None, *ids}
    assert 0 <= state["nextLevel"] <= 7
    assert 1 <= state["best"] <= 8


def screens(tab):
    yield "start"
    for _ in range(4):
        move(tab)
    for _ in range(2):
        tab.button("Add part").click()
    tab.tap("[data-part-id]")
    yield "playing"
