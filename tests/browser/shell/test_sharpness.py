"""Without a GPU, a board in motion keeps all its pixels and draws only what changes."""

import pytest

# For each frame, notes the canvas's share of the screen's pixels, and the share that was drawn.
WATCH = """() => {
  const canvas = document.querySelector(".arcade-canvas"), gl = canvas.getContext("webgl2");
  window.drawnFrames = [];
  gl.clear = (mask) => {
    const [, , width, height] = gl.getParameter(gl.SCISSOR_BOX);
    const share = (width * height) / (canvas.width * canvas.height);
    const drawn = gl.isEnabled(gl.SCISSOR_TEST) ? share : 1;
    const fineness = canvas.width / canvas.clientWidth / devicePixelRatio;
    if (mask & gl.COLOR_BUFFER_BIT) drawnFrames.push({ fineness, drawn });
    WebGL2RenderingContext.prototype.clear.call(gl, mask);
  };
}"""
PICTURE = "document.querySelector('.arcade-canvas').toDataURL()"
AT_REST = "(state.atRest ?? !state.animating)"
# The first tile of each pair has neighbours on its left and below, which its patch cuts through.
BOARDS = {
    "numbers": [1, 2, 4, 3, 7, 1, 2, 4, 1, 2, 5, 1, 2, 4],
    "merge": [0] * 30 + [4, 8, 2, 2, 16, 32] + [16, 32, 64, 128, 4, 8],
}
PAIRS = {"numbers": (3, 4), "merge": (32, 33)}


def assert_nothing_is_stale(tab):
    patched = tab.evaluate(PICTURE)
    tab.evaluate("drawnFrames.length = 0")
    tab.evaluate("document.dispatchEvent(new Event('arcade-typeface'))")  # which redraws it all
    tab.wait_for("drawnFrames.some(({ drawn }) => drawn >= 1)")
    assert tab.evaluate(PICTURE) == patched


@pytest.mark.parametrize("route", BOARDS)
def test_a_move_is_sharp_and_leaves_nothing_stale(tab, silent, route):
    if not tab.python("from web.shell.three import graphics", "graphics.will_draw_in_software()"):
        pytest.skip("this browser has a GPU")
    tab.open(route).patch(cells=BOARDS[route])
    before = tab.until(AT_REST)
    first, second = (before["points"][cell] for cell in PAIRS[route])
    tab.evaluate(WATCH)
    tab.tap_point(first)
    tab.until(f"drawnFrames.length && {AT_REST}")
    assert_nothing_is_stale(tab)

    tab.tap_point(second)
    tab.until(f"state.score > {before['score']} && {AT_REST}")
    frames = tab.evaluate("drawnFrames")
    assert len(frames) > 4
    assert min(frame["fineness"] for frame in frames) > 0.99
    assert min(frame["drawn"] for frame in frames if frame["drawn"]) < 0.25
    assert_nothing_is_stale(tab)
