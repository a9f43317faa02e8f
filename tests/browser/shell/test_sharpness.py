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
    drawnFrames.push({ fineness: canvas.width / canvas.clientWidth / devicePixelRatio, drawn });
    WebGL2RenderingContext.prototype.clear.call(gl, mask);
  };
}"""
PICTURE = "document.querySelector('.arcade-canvas').toDataURL()"
AT_REST = "(state.atRest ?? !state.animating)"
BOARDS = {"numbers": [3, 7, 1, 2, 4, 1, 2, 4, 1, 2], "merge": [0] * 36 + [2, 4, 2, 8, 16, 32]}
PAIRS = {"numbers": (0, 1), "merge": (36, 38)}


@pytest.mark.parametrize("route", BOARDS)
def test_a_move_is_sharp_and_leaves_nothing_stale(tab, silent, route):
    if not tab.python("from web.shell.three import graphics", "graphics.will_draw_in_software()"):
        pytest.skip("this browser has a GPU")
    tab.open(route).patch(cells=BOARDS[route])
    before = tab.until(AT_REST)
    tab.evaluate(WATCH)
    for cell in PAIRS[route]:
        tab.tap_point(before["points"][cell])
    tab.until(f"state.score > {before['score']} && {AT_REST}")
    frames, patched = tab.evaluate("drawnFrames.splice(0)"), tab.evaluate(PICTURE)
    assert len(frames) > 3
    assert min(frame["fineness"] for frame in frames) > 0.99
    assert min(frame["drawn"] for frame in frames if frame["drawn"]) < 0.25

    tab.evaluate("document.dispatchEvent(new Event('arcade-typeface'))")  # which redraws it all
    tab.wait_for("drawnFrames.some(({ drawn }) => drawn >= 1)")
    assert tab.evaluate(PICTURE) == patched
