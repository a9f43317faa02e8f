from pylib import number_match as rules
from pylib.number_match import legal_moves


def tap_cell(hands, index):
    hands.tap_point(hands.state()["points"][index])


def pair(hands, first, second):
    """Tap two tiles, and wait for the board to change."""
    turn = hands.state()["turn"]
    tap_cell(hands, first)
    tap_cell(hands, second)
    return hands.until(f"state.turn > {turn}")


def hint(hands):
    hands.tap(".tools .hint")
    return hands.until("state.verdict && state.verdict !== 'thinking'")


def move(hands):
    if hands.state()["status"] == "won":
        hands.tap(".won .primary")
        hands.until("state.status === 'playing'")
    pair(hands, *hint(hands)["hint"])


def progress(state):
    return [state["deal"], state["cells"], state["turn"]]


def check(state):
    cells = state["cells"]
    moves = legal_moves(bytes(cells))
    assert len(cells) == len(state["points"]) <= 900
    assert all(any(cells[start : start + 9]) for start in range(0, len(cells), 9))
    assert state["status"] == ("playing" if moves else "stuck" if cells else "won")
    assert state["selected"] is None or cells[state["selected"]]
    assert state["hint"] is None or tuple(state["hint"]) in moves
    assert state["drawCalls"] <= 10


def screens(tab):
    yield "lesson"
    tab.button("Got it").click()
    move(tab)
    tab.open().open("numbers", "deal=12-K3F9Q")
    for _ in range(9):
        move(tab)
    tap_cell(tab, hint(tab)["hint"][0])
    tab.until("state.selected !== null && !state.animating")
    yield "playing"
    tab.tap(".open")
    yield "map"
    for page in ("Shapes", "Daily", "Unfinished", "More"):
        tab.tap(f"[data-tab={page.lower()}]")
        yield page
    tab.button("Close").click()
    tab.tap(".score")
    yield "scoring"
    tab.button("Close").click()
    tab.patch(cells=[1, 2, 1, 2, 5, 5])
    pair(tab, 4, 5)
    tab.until("!state.animating")
    yield "stuck"
    tab.patch(cells=[3, 7])
    pair(tab, 0, 1)
    tab.until("!state.animating")
    yield "won"


COMING_BACK = [rules.Tap(None)]
PROBE = "rules.Adviser().hint(state)"


def random_action(game, stream):
    moves = rules.legal_moves(game.cells)
    cells = [cell for move in moves if game.selected in {None, *move} for cell in move]
    tap = rules.Tap(stream.choice([cell for cell in cells if cell != game.selected] or [None]))
    others = [
        rules.Tap(stream.below(60)),
        rules.Rewind(stream.below(9)),
        rules.OpenDeal(stream.choice([rules.level_deal(6, 5), "2027-03-14"])),
        rules.PlayLevel(stream.below(3), stream.bits()),
        rules.PlayShape(stream.choice([*rules.SHAPES]), stream.bits()),
        rules.NewGame(stream.bits()),
        rules.SetDay(740_000 + stream.below(100)),
        *rules.Command,
    ]
    return stream.weighted(
        [tap if moves else rules.Command.ADD_ROWS, stream.choice(others)], [5, 1]
    )
