from pylib import merge_numbers as rules

COLUMNS, ROWS = 6, 7
LATE_GAME = [
    *(0, 0, 0, 0, 0, 0),
    *(0, 0, 4, 0, 0, 0),
    *(0, 2, 64, 0, 0, 8),
    *(16, 8, 256, 0, 1, 32),
    *(2, 128, 16, 4, 512, 2),
    *(4, 32, 1, 8, 16, 4),
    *(1, 4, 2, 1, 8, 2),
]
_WIN_CARD = "document.querySelector('.merge .result[open]') !== null"


def move(hands):
    """Drag the highest tile that has an equal onto it, with the next row held off."""
    if hands.state()["status"] == "over":
        hands.wait_for("document.querySelector('.merge dialog[open]') !== null")
        hands.tap(".merge dialog [data-ref=yes]")
    elif hands.state()["status"] == "paused":
        hands.until("state.atRest")  # a win's card follows its last merge
        hands.tap(f"[data-ref={'go-on' if hands.evaluate(_WIN_CARD) else 'resume'}]")
    hands.until("state.status === 'playing'")
    state = hands.evaluate("setGameState({ secondsToNextRow: 600 })")
    cells = state["cells"]
    source = next(cell for cell, value in enumerate(cells) if value and cells.count(value) > 1)
    target = cells.index(cells[source], source + 1)
    hands.drag(state["points"][source], state["points"][target])
    hands.until(f"state.score > {state['score']}")


def progress(state):
    return state["score"]


def check(state):
    cells = state["cells"]
    assert len(cells) == len(state["points"]) == COLUMNS * ROWS
    assert all(below or not above for above, below in zip(cells, cells[COLUMNS:], strict=False))
    assert state["score"] <= state["best"]
    assert state["drawCalls"] <= 10
    for cell in (state["selected"], state["held"]):
        assert cell is None or (cells[cell] and state["status"] == "playing")
    if state["atRest"]:
        assert sorted(tile["value"] for tile in state["drawn"]) == sorted(filter(None, cells))


def screens(tab):
    tab.patch(secondsToNextRow=600)
    yield "start"
    tab.patch(cells=LATE_GAME, score=4218)
    tab.until("state.atRest")
    yield "playing"
    tab.button("Pause").click()
    yield "paused"
    tab.button("Daily").click()
    tab.button("Restart").click()
    yield "restart"
    tab.page.get_by_label("Relaxed").check()
    tab.tap(".merge dialog [data-ref=yes]")
    tab.patch(cells=LATE_GAME, score=5120)
    tab.button("Next row").click()
    tab.until("state.atRest")
    yield "full column"
    tab.button("Next row").press("Enter")  # a second tap so soon would be dropped
    tab.page.get_by_role("dialog", name="Game Over").wait_for()
    yield "game over"
    state = tab.patch(cells=[0] * 38 + [1024, 1024, 2, 2])
    tab.drag(state["points"][38], state["points"][39])
    tab.button("Keep going").wait_for()
    yield "won"


COMING_BACK = [rules.Pause(False)]


def random_action(session, stream):
    mode = stream.choice(["timed", "relaxed"]), stream.choice(["double", "plus-one"])
    restart = rules.Restart(stream.bits(), *mode)
    if session.status != "playing" and stream.below(2):
        return rules.Pause(False) if session.paused else restart
    wild = rules.Drop(stream.below(44) - 1, stream.below(44) - 1)
    drop = stream.choice(rules.legal_drops(session.game) or [wild])
    wait = rules.Wait(stream.uniform(0, 4))
    actions = [drop, wait, wild, rules.NextRow(), rules.Undo(), rules.Pause(), restart]
    switches = [
        rules.PlayDaily(740_000 + stream.below(3), mode[0]),
        rules.OpenChallenge(f"{mode[0]}_{mode[1]}_{stream.below(99)}_0000000{stream.below(3)}"),
        rules.Retry(),
        rules.PlayOwn(stream.bits()),
        rules.Continue(stream.below(3)),
    ]
    return stream.weighted([*actions, stream.choice(switches)], [40, 20, 5, 8, 6, 2, 2, 5])
