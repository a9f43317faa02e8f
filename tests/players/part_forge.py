from pylib import part_forge as rules

# Parts can overlap, as when a short window has pushed them to one edge. Tap what shows of one.
EXPOSED_POINTS = """[...document.querySelectorAll("[aria-label$='level %d'][data-part-id]")]
  .map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect(), shares = [0.5, 0.2, 0.8];
    return shares
      .flatMap((across) => shares.map((down) => [x + across * width, y + down * height]))
      .find((point) => part.contains(document.elementFromPoint(...point)));
  })
  .filter(Boolean)"""


def move(hands):
    """Only BEST is saved, so merge until it rises."""
    best = hands.state()["best"]
    while hands.state()["best"] == best:
        merge(hands)


def merge(hands):
    """Merge two parts of the highest level, adding more until two are in reach."""
    state = hands.state()
    while len(points := hands.evaluate(EXPOSED_POINTS % (state["nextLevel"] + 1))) < 2:
        hands.tap(".add")
        state = hands.until(f"state.parts.length > {len(state['parts'])}")
    hands.tap_point(points[-2])
    # The selected part has come to the front, and may cover the point that was found.
    others = EXPOSED_POINTS.replace("[data-part-id]", "[aria-pressed=false]")
    if not (points := hands.evaluate(others % (state["nextLevel"] + 1))):
        hands.tap_point(hands.evaluate(EXPOSED_POINTS % (state["nextLevel"] + 1))[0])
        hands.tap(".add")
        return
    hands.tap_point(points[-1])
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
    tab.tap("[data-part-id]:last-child")
    yield "playing"


def random_action(game, stream):
    board = rules.Board(stream.choice([298, 370]), stream.choice([281, 600]), 62)
    tap = rules.Tap(stream.choice([None, *(part.id for part in game.parts)]))
    actions = [tap, rules.AddPart(), rules.Resize(board), rules.Reset(), rules.Deal(board, 7)]
    return stream.weighted(actions, [60, 20, 3, 1, 1])
