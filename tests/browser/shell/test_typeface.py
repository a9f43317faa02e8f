"""The typeface: nothing waits for it, and nothing moves when it comes."""

from tests.players import number_match

IS_IN_USE = "[...document.fonts].some(({ family }) => family === 'Arcade')"
WATCH = """
window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
  .observe({ type: "layout-shift" });
const load = FontFace.prototype.load;
FontFace.prototype.load = function () { return (window.arrival = load.call(this)); };
window.painted = [];
const fill = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
  painted.push(Math.round(this.measureText(text).width));
  fill.call(this, text, ...place);
};
"""
AFTER_A_PAINT = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def holding_the_typeface(tab):
    held = []
    tab.page.add_init_script(WATCH)
    tab.page.route("**/*.woff2", lambda route: held.append(route))
    return held


def release(tab, route):
    tab.evaluate(AFTER_A_PAINT)
    tab.evaluate("shifted = 0")
    route.continue_()
    tab.evaluate(f"arrival.then(() => {AFTER_A_PAINT}).then(() => {AFTER_A_PAINT})")


def test_the_hub_paints_first_and_does_not_shift(new_tab):
    tab = new_tab()
    held = holding_the_typeface(tab)
    tab.page.route("**/pyodide.*", lambda route: None)  # the hub needs no Python
    # The last case makes the title's height depend on the face, as a word that wraps would.
    for width, is_matched in ((320, True), (390, True), (1280, True), (390, False)):
        tab.page.set_viewport_size({"width": width, "height": 800})
        with tab.page.expect_request("**/*.woff2"):
            tab.page.goto(tab.address, wait_until="domcontentloaded")
        tab.wait_for("performance.getEntriesByName('first-contentful-paint').length")
        if not is_matched:
            tab.page.add_style_tag(content="h1 { font-family: Arcade, serif; height: 9ch }")
        release(tab, held.pop())
        assert tab.evaluate("shifted") < 0.001
        assert tab.evaluate(IS_IN_USE) == is_matched
    tab.page.get_by_role("link", name="Heartline").click()
    tab.wait_for(IS_IN_USE)


def test_games_play_without_it_and_a_board_takes_it_up(new_tab):
    tab = new_tab(reduced_motion="reduce")
    held = holding_the_typeface(tab)
    tab.open("part-forge")
    assert not held
    assert tab.evaluate("getComputedStyle(document.body).fontFamily").startswith("system-ui")

    tab.open()
    held.pop().abort()
    tab.evaluate("arrival.catch(() => {})")
    tab.problems[:] = [problem for problem in tab.problems if "ERR_FAILED" not in problem]

    tab.open("numbers")
    number_match.move(tab)
    tab.wait_for("!getGameState().animating")
    frames, stand_in = tab.state()["framesDrawn"], tab.evaluate("painted.splice(0)")
    release(tab, held.pop())
    tab.wait_for(f"getGameState().framesDrawn > {frames}")
    assert tab.evaluate("painted") == [134] * 10 != stand_in  # each digit is 0.6 em wide
