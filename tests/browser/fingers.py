"""Taps that come as quickly as a finger's."""


def taps(tab, *points, gap=0.12):
    """With the times that a finger would have, however busy the machine is."""
    session = tab.page.context.new_cdp_session(tab.page)
    start = tab.evaluate("(performance.timeOrigin + performance.now()) / 1000")
    for number, (x, y) in enumerate(points):
        for kind, touches in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": touches, "timestamp": start + number * gap}
            session.send("Input.dispatchTouchEvent", event)
    session.detach()
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def double_tap(tab, control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    taps(tab, *[(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)] * 2)
