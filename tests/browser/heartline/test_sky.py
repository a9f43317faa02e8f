from playwright.sync_api import expect

# Notes how many copies each draw call makes, and starts a new list with each frame.
WATCH_DRAWING = """
window.sky = { frames: 0, copies: [] };
const gl = WebGL2RenderingContext.prototype;
const watch = (name, note) => {
  const real = gl[name];
  gl[name] = function (...given) { note(given); return real.apply(this, given); };
};
watch("clear", () => { sky.frames++; sky.copies = []; });
for (const name of ["drawArrays", "drawElements"]) {
  watch(name, () => sky.copies.push(1));
  watch(name + "Instanced", (given) => sky.copies.push(given.at(-1)));
}
"""
NAME_THE_RENDERER = """{
  const gl = WebGL2RenderingContext.prototype, real = gl.getParameter;
  gl.getParameter = function (name) { return name === 0x9246 ? "%s" : real.call(this, name); };
}"""
# How far each cutout moves in one of its steps, and how many pixels it has for each on the screen.
CUTOUTS = """[...document.querySelectorAll(".cutout")].map((cutout) => {
  const [rise] = cutout.getAnimations(), { duration } = rise.effect.getTiming();
  const [steps] = rise.effect.getKeyframes()[0].easing.match(/\\d+/);
  const { data } = cutout.getContext("2d").getImageData(0, 0, cutout.width, cutout.height);
  const opacities = data.filter((_, index) => index % 4 === 3);
  return {
    step: (innerHeight + cutout.clientHeight) / steps,
    rate: (1000 * steps) / duration,
    fineness: cutout.width / cutout.clientWidth / devicePixelRatio,
    shades: new Set(opacities).size,
    isClipped: opacities.some((opacity, index) => opacity && index % cutout.width === 0),
  };
})"""
REFUSE_WEBGL = """
const real = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.startsWith("webgl") ? null : real.call(this, kind, ...rest);
};
"""
# Resizes and media changes arrive with the browser's own frames, which the test's clock lacks.
AFTER_A_REAL_FRAME = """async () => {
  for (const _ of [1, 2]) await new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body);
  });
}"""
SMALL_DESKTOP = {"width": 720, "height": 640}


def expect_moving(tab):
    tab.wait_for(f"sky.frames >= {tab.evaluate('sky.frames') + 3}")


def expect_resting(tab):
    tab.evaluate(AFTER_A_REAL_FRAME)
    tab.page.clock.run_for(500)  # a frame may have been asked for already
    before = tab.evaluate("sky.frames")
    tab.page.clock.run_for(2000)
    assert tab.evaluate("sky.frames") == before


def test_the_sky_is_instanced_and_moves_only_while_it_is_wanted(new_tab):
    tab = new_tab(viewport=SMALL_DESKTOP)
    tab.page.clock.install()
    tab.page.add_init_script(WATCH_DRAWING)
    tab.page.add_init_script(NAME_THE_RENDERER % "A graphics card")
    tab.open("heartline")
    expect_moving(tab)
    assert sorted(tab.evaluate("sky.copies")) == [2, 9, 36]
    assert tab.page.locator(".arcade-canvas").bounding_box() == {"x": 0, "y": 0, **SMALL_DESKTOP}

    tab.set_hidden(True)
    expect_resting(tab)
    tab.set_hidden(False)
    expect_moving(tab)

    tab.page.emulate_media(reduced_motion="reduce")
    expect_resting(tab)
    tab.page.emulate_media(reduced_motion="no-preference")
    expect_moving(tab)

    tab.evaluate("""window.loss = document.querySelector(".arcade-canvas")
      .getContext("webgl2").getExtension("WEBGL_lose_context"), loss.loseContext()""")
    expect(tab.page.locator("#arcade-stage")).to_have_attribute("data-webgl", "off")
    tab.evaluate("loss.restoreContext()")
    expect_moving(tab)

    tab.open()
    expect_resting(tab)

    tab.page.emulate_media(reduced_motion="reduce")
    tab.evaluate("sky.copies = []")
    tab.open("heartline").wait_for("sky.copies.length === 3")
    expect_resting(tab)


def test_without_a_gpu_sharp_cutouts_drift_and_nothing_is_drawn_again(new_tab):
    tab = new_tab(viewport=SMALL_DESKTOP, device_scale_factor=2)
    tab.page.clock.install()
    tab.page.add_init_script(WATCH_DRAWING)
    tab.page.add_init_script(NAME_THE_RENDERER % "SwiftShader")
    tab.open("heartline")
    expect(tab.page.locator(".cutout")).to_have_count(45)
    for cutout in tab.evaluate(CUTOUTS):
        assert cutout["step"] < 1
        assert cutout["rate"] == 15
        assert cutout["fineness"] > 0.98
        assert cutout["shades"] > 2  # so it is not blank, and its edge is antialiased
        assert not cutout["isClipped"]
    expect_resting(tab)

    tab.page.emulate_media(reduced_motion="reduce")
    tab.wait_for("document.querySelector('.sky').getAnimations({ subtree: true }).length === 0")
    tops = tab.page.locator(".cutout").evaluate_all(
        "(all) => all.map((one) => one.getBoundingClientRect().top)"
    )
    assert min(tops) < 50 < SMALL_DESKTOP["height"] - 50 < max(tops)


def test_without_webgl_the_chat_still_opens(new_tab):
    tab = new_tab(viewport=SMALL_DESKTOP)
    tab.page.add_init_script(REFUSE_WEBGL)
    tab.open("heartline")
    expect(tab.page.locator("#arcade-stage")).to_have_attribute("data-webgl", "off")
    tab.tap("[data-profile=luna]")
    expect(tab.page.get_by_role("textbox", name="Message")).to_be_visible()
