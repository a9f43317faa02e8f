import pytest

from tests.players.merge_numbers import check
from tests.unit.merge_numbers.boards import cell, cells_of


class Mouse:
    def __init__(self, page):
        self._mouse = page.mouse

    def down(self, point):
        self._mouse.move(*point)
        self._mouse.down()

    def move(self, point):
        self._mouse.move(*point, steps=2)

    def up(self):
        self._mouse.up()


class Fingers:
    """Real touches, sent the way a screen sends them."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._points = {}

    def down(self, point, finger=0):
        self._points[finger] = point
        self._send("touchStart", self._points)

    def move(self, point, finger=0):
        self._points[finger] = point
        self._send("touchMove", self._points)

    def up(self, finger=0):
        self._send("touchEnd", {finger: self._points.pop(finger)})

    def cancel(self):
        self._points = {}
        self._send("touchCancel", {})

    def close(self):
        if self._points:
            self.cancel()
        self._session.detach()

    def _send(self, kind, points):
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


class Table:
    """The open game, with places given as (column, height)."""

    def __init__(self, tab):
        self.tab = tab

    def lay(self, *columns, **changes):
        self.tab.patch(cells=cells_of(*columns), secondsToNextRow=900, **changes)

    def point(self, place):
        return self.tab.state()["points"][cell(*place)]

    def hold(self, pointer, source, over):
        points = self.tab.state()["points"]
        pointer.down(points[cell(*source)])
        pointer.move(points[cell(*over)])

    def drag(self, pointer, source, target):
        self.hold(pointer, source, target)
        pointer.up()

    def restart(self, *choices):
        self.tab.button("Restart").click()
        dialog = self.tab.page.get_by_role("dialog")
        for choice in choices:
            dialog.get_by_role("radio", name=choice).check()
        dialog.get_by_role("button", name="Restart").click()

    def at_rest(self):
        """Wait until nothing is held or moving. Each tile must be drawn once, in its cell."""
        state = self.tab.until("state.atRest && state.held === null")
        check(state)
        laid = zip(state["points"], state["cells"], strict=True)
        wanted = [(*map(round, point), value, 1) for point, value in laid if value]
        drawn = [(*map(round, t["point"]), t["value"], t["scale"]) for t in state["drawn"]]
        assert sorted(drawn) == sorted(wanted)
        return state


@pytest.fixture
def table(tab):
    tab.page.set_viewport_size({"width": 320, "height": 568})
    # The music takes a while to render, and has tests of its own.
    tab.evaluate("localStorage['pocket-arcade:settings:merge:music'] = 'off'")
    tab.open("merge").patch(secondsToNextRow=900)
    return Table(tab)


@pytest.fixture
def mouse(tab):
    return Mouse(tab.page)


@pytest.fixture
def fingers(tab):
    fingers = Fingers(tab.page)
    yield fingers
    fingers.close()


@pytest.fixture(params=["mouse", "fingers"])
def pointer(request):
    return request.getfixturevalue(request.param)
